#pragma once

#include <memory>
#include <vector>

#include "runtime/exec/compiled/host.h"
#include "runtime/exec/compiled/shared_routine.h"
#include "runtime/exec/interpreter/interpreter.h"

namespace pile::exec {

// Runs machine code, which it compiles when an entry point is first called.
class CompiledKernel final : public Kernel {
 public:
  CompiledKernel(std::shared_ptr<SharedRoutine> routine, Budget& budget, ir::BagPool& bags);

  void Map(Batch inputs, std::span<int64_t* const> outputs) override;
  void MapRun(std::span<const int64_t> first, int axis, size_t count,
              std::span<int32_t* const> outputs) override;
  bool Expand(Batch inputs, const std::function<bool(const Rows&)>& visit) override;
  std::unique_ptr<Kernel> Clone() const override;

 private:
  // Null if the routine is too large to compile.
  Host* HostOf(EntryPoint point);
  // Has the interpreter throw the fault that machine code met in one of these rows.
  [[noreturn]] void ExplainFault(Batch inputs, size_t begin, size_t rows);

  std::shared_ptr<SharedRoutine> routine_;
  Budget& budget_;
  ir::BagPool& bags_;
  Interpreter interpreter_;
  std::vector<std::unique_ptr<Host>> hosts_;  // by entry point
};

}  // namespace pile::exec
