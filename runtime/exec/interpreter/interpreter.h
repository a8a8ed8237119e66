#pragma once

#include <memory>

#include "runtime/exec/interpreter/machine.h"
#include "runtime/exec/kernel.h"

namespace pile::exec {

// The kernel that needs no compiling: it cuts its input into frames for a Machine.
class Interpreter final : public Kernel {
 public:
  Interpreter(std::shared_ptr<const Plan> plan, Services services);

  void Map(Batch inputs, std::span<int64_t* const> outputs) override;
  void MapRun(std::span<const int64_t> first, int axis, size_t count,
              std::span<int32_t* const> outputs) override;
  bool Expand(Batch inputs, const std::function<bool(const Rows&)>& visit) override;
  std::unique_ptr<Kernel> Clone() const override;

 private:
  // Where the rows of one branch go.
  struct Target {
    int branch;
    size_t first_input;
    const std::function<bool(const Rows&)>& visit;
  };

  const Column* InputsFrom(Batch inputs, size_t begin);
  template <typename T>
  void WriteOutputs(Frame& frame, std::span<T* const> outputs, size_t begin);
  void RunClauses(const Target& target, size_t first_clause, Frame& frame);
  void RunLoop(const Target& target, size_t clause, Frame& frame, Selection rows);
  void Emit(const Target& target, Frame& frame, Selection rows);

  std::shared_ptr<const Plan> plan_;
  Machine machine_;
  std::vector<Column> inputs_;
};

}  // namespace pile::exec
