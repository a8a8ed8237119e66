// The lists that must exist as a whole: to be indexed, sorted or compared.

#include <vector>

#include "compiler/ir/divisors.h"
#include "runtime/exec/built_list.h"
#include "runtime/exec/interpreter/machine.h"

namespace pile::exec {

using ir::Op;

// Gives each selected row the handle of its list, which lives as long as the frame's batch.
void Machine::Build(const Step& list, Frame& frame, Selection rows, int64_t* out) {
  if (list.op == Op::kJoinDistinct) return JoinDistinct(list, frame, rows, out);
  if (list.op == Op::kDistinct) {
    const int source = list.operands[0];
    const auto stream = [&](const Consumer& to) { Stream(source, frame, rows, to); };
    Collect(plan_[source], stream, Consumer::Order::kAny, frame, rows, out);
    for (const uint32_t row : rows) {
      const BuiltList built(out[row]);
      built.Resize(SortDistinct(built.items()).size());
    }
  } else if (list.op == Op::kBag) {
    const Column bags = Evaluate(list.operands[0], frame, rows);
    for (const uint32_t row : rows) {
      out[row] = BuiltList::Copy(frame.arena, services_.bags[bags[row]]).handle();
    }
  } else if (ir::ListsDivisors(list.op)) {
    const Column numbers = Evaluate(list.operands[0], frame, rows);
    std::vector<int64_t> divisors;
    for (const uint32_t row : rows) {
      ir::ListDivisors(list.op, numbers[row], divisors, [this] { Spend(1); });
      out[row] = BuiltList::Copy(frame.arena, divisors).handle();
    }
  } else if (list.op == Op::kWithout) {
    const Batch operands = Pack(list.operands, frame, rows);
    const std::span indexes(scratch_.New<int64_t>(list.operands.size()), list.operands.size() - 1);
    for (size_t i = 0; i < rows.size(); ++i) {
      for (size_t k = 0; k < indexes.size(); ++k) indexes[k] = operands.columns[k + 1][i];
      out[rows[i]] = BuiltList(operands.columns[0][i]).Without(frame.arena, indexes).handle();
    }
  } else {
    const auto stream = [&](const Consumer& to) { StreamUnbuilt(list, frame, rows, to); };
    Collect(list, stream, Consumer::Order::kRowByRow, frame, rows, out);
  }
}

// The lengths are not known beforehand, so the pieces are kept and then dealt out to their rows.
void Machine::Collect(const Step& list, FunctionRef<void(const Consumer&)> stream,
                      Consumer::Order order, Frame& frame, Selection rows, int64_t* out) {
  int64_t* lengths = out;
  for (const uint32_t row : rows) lengths[row] = 0;
  Arena storage(services_.budget);
  std::vector<Items> pieces;
  const auto keep = [&](Items items) {
    auto* owners = storage.New<uint32_t>(items.count);
    auto* values = storage.New<int64_t>(items.count);
    for (size_t i = 0; i < items.count; ++i) {
      owners[i] = items.rows[i];
      values[i] = items.values[i];
      if (++lengths[owners[i]] > ir::kMaxListLength) {
        Fail(ir::FaultKind::kListTooLong, list, frame, owners[i]);
      }
    }
    pieces.push_back({owners, values, items.count});
  };
  RefuseLongRange(list, frame, rows);
  stream({order, keep});
  for (const uint32_t row : rows) out[row] = BuiltList(frame.arena, lengths[row]).handle();
  for (const Items& piece : pieces) {
    for (size_t i = 0; i < piece.count; ++i) BuiltList(out[piece.rows[i]]).Append(piece.values[i]);
  }
}

// Spares filling the memory first.
void Machine::RefuseLongRange(const Step& list, Frame& frame, Selection rows) {
  if (list.op != Op::kRange) return;
  const Column first = Evaluate(list.operands[0], frame, rows);
  const Column last = Evaluate(list.operands[1], frame, rows);
  for (const uint32_t row : rows) {
    if (__int128_t{last[row]} - first[row] >= ir::kMaxListLength) {
      Fail(ir::FaultKind::kListTooLong, list, frame, row);
    }
  }
}

void Machine::JoinDistinct(const Step& list, Frame& frame, Selection rows, int64_t* out) {
  std::vector<ListSet> sets;
  sets.reserve(rows.size());
  Arena storage(services_.budget);
  for (const uint32_t row : rows) {
    out[row] = std::ssize(sets);
    sets.emplace_back(storage);
  }
  const auto keep = [&](Items items) {
    for (size_t i = 0; i < items.count; ++i) {
      sets[out[items.rows[i]]].Insert(BuiltList(items.values[i]).items());
    }
  };
  Stream(list.operands[0], frame, rows, {Consumer::Order::kAny, keep});
  for (const uint32_t row : rows) out[row] = sets[out[row]].Join(frame.arena).handle();
}

}  // namespace pile::exec
