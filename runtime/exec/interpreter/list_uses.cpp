// The operations that turn a list into an integer.

#include <algorithm>

#include "compiler/ir/arithmetic.h"
#include "runtime/exec/bags.h"
#include "runtime/exec/built_list.h"
#include "runtime/exec/interpreter/machine.h"

namespace pile::exec {
namespace {

using ir::FaultKind;
using ir::Op;
using Order = Consumer::Order;

// Folds each item into its row's result. Returns the index of the item that faults, or the count.
template <Op kOp>
size_t FoldItems(Items items, int64_t* results) {
  for (size_t i = 0; i < items.count;) {
    const uint32_t row = items.rows[i];
    int64_t result = results[row];
    for (; i < items.count && items.rows[i] == row; ++i) {
      if (ir::Apply(kOp, result, items.values[i], result) != FaultKind::kNone) return i;
    }
    results[row] = result;
  }
  return items.count;
}

auto FolderOf(Op op) {
  switch (op) {
    case Op::kAdd:
      return FoldItems<Op::kAdd>;
    case Op::kMul:
      return FoldItems<Op::kMul>;
    case Op::kMin:
      return FoldItems<Op::kMin>;
    case Op::kMax:
      return FoldItems<Op::kMax>;
    case Op::kGcd:
      return FoldItems<Op::kGcd>;
    default:
      return FoldItems<Op::kXor>;
  }
}

}  // namespace

void Machine::UseList(const Step& step, Frame& frame, Selection rows, int64_t* out) {
  static constexpr int64_t kZero = 0;
  switch (step.op) {
    case Op::kLen:
      return Length(step, frame, rows, out);
    case Op::kIndex:
      return ItemAt(step, frame, rows, out);
    case Op::kFold:
      return Fold(step, frame, rows, out);
    case Op::kContains:
      return Contains(step, frame, rows, out);
    case Op::kAny:
      return Search(step.operands[0], frame, rows, Column::Uniform(&kZero), false, out);
    case Op::kAll:
      Search(step.operands[0], frame, rows, Column::Uniform(&kZero), true, out);
      for (const uint32_t row : rows) out[row] ^= 1;
      return;
    default:
      break;
  }
  const Column first = Evaluate(step.operands.front(), frame, rows);
  const Column second = Evaluate(step.operands.back(), frame, rows);
  for (const uint32_t row : rows) {
    const std::span<const int64_t> items = BuiltList(first[row]).items();
    out[row] = step.op == Op::kMakeBag ? InternBag(services_.bags, services_.budget, items)
                                       : std::ranges::equal(items, BuiltList(second[row]).items());
  }
}

void Machine::Length(const Step& step, Frame& frame, Selection rows, int64_t* out) {
  const Step& list = plan_[step.operands[0]];
  if (list.op == Op::kRange) {
    const Column first = Evaluate(list.operands[0], frame, rows);
    const Column last = Evaluate(list.operands[1], frame, rows);
    for (const uint32_t row : rows) {
      const __int128_t length = std::max<__int128_t>(0, __int128_t{last[row]} - first[row] + 1);
      if (length > INT64_MAX) Fail(FaultKind::kOverflow, step, frame, row);
      out[row] = static_cast<int64_t>(length);
    }
  } else if (list.is_built) {
    const Column handles = Evaluate(step.operands[0], frame, rows);
    for (const uint32_t row : rows) out[row] = std::ssize(BuiltList(handles[row]).items());
  } else {
    for (const uint32_t row : rows) out[row] = 0;
    const auto count = [out](Items items) {
      for (size_t i = 0; i < items.count; ++i) ++out[items.rows[i]];
    };
    Stream(step.operands[0], frame, rows, {Order::kAny, count});
  }
}

void Machine::ItemAt(const Step& step, Frame& frame, Selection rows, int64_t* out) {
  const Step& list = plan_[step.operands[0]];
  const Column index = Evaluate(step.operands[1], frame, rows);
  if (list.op == Op::kRange) {
    const Column first = Evaluate(list.operands[0], frame, rows);
    const Column last = Evaluate(list.operands[1], frame, rows);
    for (const uint32_t row : rows) {
      if (index[row] < 0 || __builtin_add_overflow(first[row], index[row], &out[row]) ||
          out[row] > last[row]) {
        Fail(FaultKind::kBadIndex, step, frame, row);
      }
    }
    return;
  }
  const Column handles = Evaluate(step.operands[0], frame, rows);
  for (const uint32_t row : rows) {
    const std::span<const int64_t> items = BuiltList(handles[row]).items();
    if (index[row] < 0 || index[row] >= std::ssize(items)) {
      Fail(FaultKind::kBadIndex, step, frame, row);
    }
    out[row] = items[index[row]];
  }
}

void Machine::Fold(const Step& step, Frame& frame, Selection rows, int64_t* out) {
  const auto op = static_cast<Op>(step.immediate);
  const bool needs_an_item = op == Op::kMin || op == Op::kMax;
  auto* has_item = scratch_.New<bool>(frame.count);
  for (const uint32_t row : rows) {
    out[row] = ir::FoldStart(op);
    has_item[row] = !needs_an_item;
  }
  const auto fold = [&, folder = FolderOf(op)](Items items) {
    const size_t done = folder(items, out);
    if (done < items.count) Fail(FaultKind::kOverflow, step, frame, items.rows[done]);
    for (size_t i = 0; needs_an_item && i < items.count; ++i) has_item[items.rows[i]] = true;
  };
  // Whether a partial result overflows depends on the order.
  const Order order = needs_an_item || op == Op::kXor ? Order::kAny : Order::kRowByRow;
  Stream(step.operands[0], frame, rows, {order, fold});
  for (const uint32_t row : rows) {
    if (!has_item[row]) Fail(FaultKind::kEmptyList, step, frame, row);
  }
}

void Machine::Contains(const Step& step, Frame& frame, Selection rows, int64_t* out) {
  const Column key = Evaluate(step.operands[1], frame, rows);
  if (!plan_[step.operands[0]].ascending) {
    return Search(step.operands[0], frame, rows, key, true, out);
  }
  const Column handles = Evaluate(step.operands[0], frame, rows);
  for (const uint32_t row : rows) {
    out[row] = std::ranges::binary_search(BuiltList(handles[row]).items(), key[row]);
  }
}

// Whether the list has an item that is equal to the key, or else one that is not.
void Machine::Search(int list, Frame& frame, Selection rows, Column key, bool equal, int64_t* out) {
  for (const uint32_t row : rows) out[row] = 0;
  const auto look = [=](Items items) {
    for (size_t i = 0; i < items.count; ++i) {
      const uint32_t row = items.rows[i];
      if ((items.values[i] == key[row]) == equal) out[row] = 1;
    }
  };
  const auto not_found = [out](uint32_t row) { return out[row] == 0; };
  Stream(list, frame, rows, {Order::kLazy, look, not_found});
}

}  // namespace pile::exec
