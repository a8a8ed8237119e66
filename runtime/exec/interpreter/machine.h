#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "compiler/ir/bag_pool.h"
#include "compiler/ir/fault.h"
#include "runtime/exec/function_ref.h"
#include "runtime/exec/interpreter/frame.h"

namespace pile::exec {

// What a running kernel uses of the world around it.
struct Services {
  Budget& budget;
  ir::BagPool& bags;
  Oracle* oracle = nullptr;
  std::function<void()> on_tick;  // called after each tick of the budget; may throw
};

// A piece of a list for several rows at once: at most a plan's width of items, never none.
struct Items {
  const uint32_t* rows;  // whose each item is; ascending
  const int64_t* values;
  size_t count;
};

// Who walks a list, and what it needs of the order of the pieces.
struct Consumer {
  enum class Order {
    kRowByRow,  // a row's items in order, and all of them before the next row's
    kAny,
    // A row's items in order. Nothing that could fault, ask or take long is computed for a row
    // that `wants` no more, though harmless items may still arrive for it.
    kLazy,
  };

  Order order;
  FunctionRef<void(Items)> take;
  FunctionRef<bool(uint32_t)> wants = {};
};

// Evaluates the steps of a plan over frames, one operation on a column at a time.
//
// Arithmetic is first tried on every row, needed or not, which takes vector instructions and no
// masks. Only if that meets a fault, or the step is not arithmetic, are just the selected rows
// computed; then a fault is real, and is thrown.
class Machine {
 public:
  // Keeps a frame open for as long as it lives.
  class Entry {
   public:
    // The frame of the inputs.
    Entry(Machine& machine, const Column* inputs, size_t count);
    Entry(Machine& machine, Frame& parent, Selection sources, int32_t first_var,
          std::span<const Column> values);
    Entry(const Entry&) = delete;
    ~Entry() { --machine_.depth_; }

    Frame& frame() const { return frame_; }

   private:
    Machine& machine_;
    Frame& frame_;
  };

  Machine(const Plan& plan, Services services);

  // A column that is right in the selected rows. For a list it holds handles of BuiltLists.
  Column Evaluate(int step, Frame& frame, Selection rows);
  void Stream(int list, Frame& frame, Selection rows, const Consumer& consumer);
  // Makes every stream end at once, until the next frame of inputs is opened.
  void Stop() { stopped_ = true; }
  bool stopped() const { return stopped_; }
  bool has_ticked() const { return has_ticked_; }

  // The results of these two live in the scratch arena.
  Selection Where(Column condition, bool holds, Selection rows);
  // The values of the steps in the selected rows, with no gaps.
  Batch Pack(std::span<const int> steps, Frame& frame, Selection rows);
  Arena& scratch() { return scratch_; }
  const Services& services() const { return services_; }

 private:
  // machine.cpp
  Frame& NextFrame();
  void Spend(size_t rows);
  [[noreturn]] void Fail(ir::FaultKind kind, const Step& step, const Frame& frame, uint32_t row);
  template <typename Test>
  Selection Filter(Selection rows, Test test);

  // values.cpp
  bool Speculate(int step, Frame& frame);
  void TryEveryRow(int step, Frame& frame);
  void TryArithmetic(const Step& step, Frame& frame, Cell& cell);
  void TrySelect(const Step& step, Frame& frame, Cell& cell);
  void EvaluateOperands(int step, Frame& frame, Selection rows);
  void Compute(int step, Frame& frame, Selection rows, int64_t* out);
  void ComputeArithmetic(const Step& step, Frame& frame, Selection rows, int64_t* out);
  void ComputeSelect(const Step& step, Frame& frame, Selection rows, int64_t* out);
  void Ask(const Step& step, Frame& frame, Selection rows, int64_t* out);

  // streams.cpp
  void StreamUnbuilt(const Step& list, Frame& frame, Selection rows, const Consumer& consumer);
  template <typename RunOf>
  void StreamRuns(Selection rows, const Consumer& consumer, RunOf run_of);
  void StreamLiteral(const Step& list, Frame& frame, Selection rows, const Consumer& consumer);
  void StreamSelect(const Step& list, Frame& frame, Selection rows, const Consumer& consumer);
  void StreamFor(const Step& list, Frame& frame, Selection rows, const Consumer& consumer);
  void StreamMoves(const Step& list, Frame& frame, Selection rows, const Consumer& consumer);
  void StreamBody(int body, Frame& inner, const Consumer& consumer);
  void StreamInWaves(int body, Frame& inner, const Consumer& consumer);
  bool SpeculateList(int list, Frame& frame);
  Selection StillWanted(Selection rows, const Consumer& consumer);

  // list_uses.cpp
  void UseList(const Step& step, Frame& frame, Selection rows, int64_t* out);
  void Length(const Step& step, Frame& frame, Selection rows, int64_t* out);
  void ItemAt(const Step& step, Frame& frame, Selection rows, int64_t* out);
  void Fold(const Step& step, Frame& frame, Selection rows, int64_t* out);
  void Contains(const Step& step, Frame& frame, Selection rows, int64_t* out);
  void Search(int list, Frame& frame, Selection rows, Column key, bool equal, int64_t* out);

  // list_building.cpp
  void Build(const Step& list, Frame& frame, Selection rows, int64_t* out);
  void Collect(const Step& list, FunctionRef<void(const Consumer&)> stream, Consumer::Order order,
               Frame& frame, Selection rows, int64_t* out);
  void RefuseLongRange(const Step& list, Frame& frame, Selection rows);
  void JoinDistinct(const Step& list, Frame& frame, Selection rows, int64_t* out);

  const Plan& plan_;
  Services services_;
  Arena scratch_;
  std::vector<std::unique_ptr<Frame>> frames_;  // the constants, the inputs, then by nesting
  size_t depth_ = 0;
  uint32_t row_needing_constants_ = 0;  // the input row to blame if a constant faults
  size_t work_ = 0;                     // since the budget was last ticked
  bool has_ticked_ = false;
  bool stopped_ = false;
};

template <typename Test>
Selection Machine::Filter(Selection rows, Test test) {
  auto* kept = scratch_.New<uint32_t>(rows.size());
  size_t count = 0;
  for (const uint32_t row : rows) {
    kept[count] = row;
    count += test(row) ? 1 : 0;
  }
  return {kept, count};
}

}  // namespace pile::exec
