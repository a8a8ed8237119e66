#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace pile::exec {

// Threads that start when first needed and then wait for the next job.
class ThreadPool {
 public:
  ~ThreadPool();

  // See Context::InParallel. One job at a time.
  void Run(int workers, const std::function<void(int)>& work);

 private:
  void Serve(int worker, uint64_t last_job);
  void Work(int worker);

  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable finished_;
  std::vector<std::thread> threads_;  // worker i runs on threads_[i - 1]
  const std::function<void(int)>* work_ = nullptr;
  uint64_t job_ = 0;
  int workers_ = 0;
  int running_ = 0;
  bool closing_ = false;
  std::exception_ptr failure_;
};

// How many processors this process may run on.
int UsableProcessors();

}  // namespace pile::exec
