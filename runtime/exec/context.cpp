#include "runtime/exec/context.h"

#include <cassert>
#include <utility>

#include "runtime/exec/interpreter/interpreter.h"
#include "runtime/exec/thread_pool.h"

namespace pile::exec {

struct Context::State {
  Executor executor;
  int threads;
  ThreadPool pool;
};

Context::Context(Options options)
    : budget_(std::move(options.limits)), state_(std::make_unique<State>()) {
  state_->executor = options.executor;
  state_->threads = options.threads > 0 ? options.threads : UsableProcessors();
}

Context::~Context() = default;

std::unique_ptr<Kernel> Context::Compile(const ir::Module& module, const ir::Routine& routine,
                                         const KernelOptions& options) {
  return std::make_unique<Interpreter>(
      std::make_shared<Plan>(module, routine, options.input_ranges),
      Services{budget_, bags_, options.oracle});
}

void Context::InParallel(int workers, const std::function<void(int)>& work) {
  assert(workers <= threads());
  if (workers == 1) work(0);
  if (workers > 1) state_->pool.Run(workers, work);
}

int Context::threads() const { return state_->threads; }

int Context::compiled_routines() const { return 0; }

}  // namespace pile::exec
