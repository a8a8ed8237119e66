#include "runtime/exec/compiled/shared_routine.h"

#include <utility>

namespace pile::exec {

SharedRoutine::SharedRoutine(Jit& jit, const ir::Module& module, std::shared_ptr<const Plan> plan,
                             analysis::Box input_ranges)
    : jit_(jit),
      module_(module),
      plan_(std::move(plan)),
      input_ranges_(std::move(input_ranges)),
      uses_(EntryPoint::Count(*plan_)),
      codes_(uses_.size()) {}

const abi::Code& SharedRoutine::CodeOf(EntryPoint point) {
  Use& use = UseOf(point);
  if (use.code != nullptr) return *use.code;
  const std::lock_guard lock(mutex_);
  abi::Code& code = codes_[point.index()];
  if (use.code == nullptr) {
    code = jit_.Compile({module_, *plan_, input_ranges_, point.entry, point.axis});
    if (code.run != nullptr && !std::exchange(counted_, true)) jit_.CountRoutine();
    use.code = &code;
  }
  return code;
}

}  // namespace pile::exec
