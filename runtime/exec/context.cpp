#include "runtime/exec/context.h"

#include <cassert>
#include <utility>

#include "compiler/messages/exec.h"
#include "runtime/exec/compiled/adaptive_kernel.h"
#include "runtime/exec/interpreter/interpreter.h"
#include "runtime/exec/thread_pool.h"

namespace pile::exec {

struct Context::State {
  Executor executor;
  int threads;
  ThreadPool pool;
  Jit jit;
};

Context::Context(Options options)
    : budget_(std::move(options.limits)), state_(std::make_unique<State>()) {
  state_->executor = options.executor;
  state_->threads = options.threads > 0 ? options.threads : UsableProcessors();
}

Context::~Context() = default;

std::unique_ptr<Kernel> Context::Compile(const ir::Module& module, const ir::Routine& routine,
                                         const KernelOptions& options) {
  const Executor executor = state_->executor;
  if (executor == Executor::kJit && !Jit::IsBuilt()) throw NoJit(msg::kJitNotBuilt);
  auto plan = std::make_shared<const Plan>(module, routine, options.input_ranges);
  if (executor == Executor::kInterpreter || plan->has_questions() || !Jit::IsBuilt()) {
    return std::make_unique<Interpreter>(std::move(plan), Services{budget_, bags_, options.oracle});
  }
  auto shared =
      std::make_shared<SharedRoutine>(state_->jit, module, std::move(plan), options.input_ranges);
  if (executor == Executor::kJit) {
    return std::make_unique<CompiledKernel>(std::move(shared), budget_, bags_);
  }
  return std::make_unique<AdaptiveKernel>(std::move(shared), budget_, bags_);
}

void Context::InParallel(int workers, const std::function<void(int)>& work) {
  assert(workers <= threads());
  if (workers == 1) work(0);
  if (workers > 1) state_->pool.Run(workers, work);
}

int Context::threads() const { return state_->threads; }

int Context::compiled_routines() const { return state_->jit.routines(); }

}  // namespace pile::exec
