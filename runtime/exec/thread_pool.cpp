#include "runtime/exec/thread_pool.h"

#include <sched.h>

#include <algorithm>
#include <cassert>
#include <utility>

namespace pile::exec {

ThreadPool::~ThreadPool() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  posted_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void ThreadPool::Run(int workers, const std::function<void(int)>& work) {
  {
    const std::lock_guard lock(mutex_);
    assert(running_ == 0);
    for (int worker = static_cast<int>(threads_.size()) + 1; worker < workers; ++worker) {
      threads_.emplace_back(&ThreadPool::Serve, this, worker, job_);
    }
    work_ = &work;
    workers_ = running_ = workers;
    ++job_;
  }
  posted_.notify_all();
  Work(0);
  std::unique_lock lock(mutex_);
  finished_.wait(lock, [this] { return running_ == 0; });
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::Serve(int worker, uint64_t last_job) {
  for (;;) {
    {
      std::unique_lock lock(mutex_);
      posted_.wait(lock, [&] { return closing_ || (job_ != last_job && worker < workers_); });
      if (closing_) return;
      last_job = job_;
    }
    Work(worker);
  }
}

void ThreadPool::Work(int worker) {
  std::exception_ptr failure;
  try {
    (*work_)(worker);
  } catch (...) {
    failure = std::current_exception();
  }
  const std::lock_guard lock(mutex_);
  if (!failure_) failure_ = std::exchange(failure, nullptr);
  if (--running_ == 0) finished_.notify_one();
}

int UsableProcessors() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace pile::exec
