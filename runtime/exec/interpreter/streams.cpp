// How the machine walks a list without building it.

#include <algorithm>
#include <utility>

#include "runtime/exec/built_list.h"
#include "runtime/exec/interpreter/machine.h"

namespace pile::exec {
namespace {

using ir::Op;
using Order = Consumer::Order;

// A lazy consumer often stops at once, so each row first gets few items, then twice as many.
constexpr uint64_t kFirstQuota = 4;

// The items of one row that are still to come: the numbers from `next` to `last`, or, if there
// is a table, its items at those indexes.
struct Run {
  int64_t next;
  int64_t last;
  const int64_t* table = nullptr;

  bool empty() const { return next > last; }

  // Moves up to `most` items to `out`, and returns how many. The run is not empty.
  size_t Take(size_t most, int64_t* out) {
    const uint64_t after_next = static_cast<uint64_t>(last) - static_cast<uint64_t>(next);
    const int64_t first = next;
    const size_t count = after_next < most ? after_next + 1 : most;
    if (table != nullptr) {
      std::copy_n(table + first, count, out);
    } else {
      for (size_t i = 0; i < count; ++i) out[i] = first + static_cast<int64_t>(i);
    }
    *this = after_next < most ? Run{1, 0} : Run{first + static_cast<int64_t>(count), last, table};
    return count;
  }
};

}  // namespace

void Machine::Stream(int list, Frame& frame, Selection rows, const Consumer& consumer) {
  const Step& step = plan_[list];
  if (rows.empty() || stopped_ || step.is_empty_list()) return;
  const Arena::Scope scope(scratch_);
  const bool must_walk = consumer.order == Order::kLazy && step.has_lazy_items() &&
                         frames_.front()->CellOf(list).state != Cell::State::kComplete;
  if (!step.is_built || must_walk) return StreamUnbuilt(step, frame, rows, consumer);
  const Column handles = Evaluate(list, frame, rows);
  StreamRuns(rows, consumer, [handles](uint32_t row) {
    const std::span<const int64_t> items = BuiltList(handles[row]).items();
    return Run{0, std::ssize(items) - 1, items.data()};
  });
}

void Machine::StreamUnbuilt(const Step& list, Frame& frame, Selection rows,
                            const Consumer& consumer) {
  const bool has_parts = list.op == Op::kConcat || list.op == Op::kForMoves;
  if (has_parts && consumer.order == Order::kRowByRow && rows.size() > 1) {
    for (size_t i = 0; i < rows.size() && !stopped_; ++i) {
      const Arena::Scope scope(scratch_);
      StreamUnbuilt(list, frame, rows.subspan(i, 1), consumer);
    }
    return;
  }
  switch (list.op) {
    case Op::kRange: {
      const Column first = Evaluate(list.operands[0], frame, rows);
      const Column last = Evaluate(list.operands[1], frame, rows);
      return StreamRuns(rows, consumer, [&](uint32_t row) { return Run{first[row], last[row]}; });
    }
    case Op::kConcat:
      for (const int part : list.operands) {
        const Arena::Scope scope(scratch_);
        Stream(part, frame, StillWanted(rows, consumer), consumer);
      }
      return;
    case Op::kSelect:
      return StreamSelect(list, frame, rows, consumer);
    case Op::kFor:
      return StreamFor(list, frame, rows, consumer);
    case Op::kForMoves:
      return StreamMoves(list, frame, rows, consumer);
    default:
      return StreamLiteral(list, frame, rows, consumer);
  }
}

template <typename RunOf>
void Machine::StreamRuns(Selection rows, const Consumer& consumer, RunOf run_of) {
  auto* runs = scratch_.New<Run>(rows.size());
  size_t width = 0;
  for (size_t i = 0; i < rows.size(); ++i) {
    const Run run = runs[i] = run_of(rows[i]);
    const uint64_t after_first = static_cast<uint64_t>(run.last) - static_cast<uint64_t>(run.next);
    if (!run.empty()) width += std::min<uint64_t>(after_first, kBatch) + 1;
  }
  width = std::min(width, plan_.width());
  auto* owners = scratch_.New<uint32_t>(width);
  auto* values = scratch_.New<int64_t>(width);
  size_t count = 0;
  const auto flush = [&] {
    Spend(count);
    consumer.take({owners, values, std::exchange(count, 0)});
  };
  const bool lazy = consumer.order == Order::kLazy;
  for (uint64_t quota = lazy ? kFirstQuota : UINT64_MAX;;
       quota = std::min(2 * quota, uint64_t{kBatch})) {
    bool more = false;
    for (size_t i = 0; i < rows.size(); ++i) {
      if (runs[i].empty() || (lazy && !consumer.wants(rows[i]))) continue;
      for (uint64_t left = quota; left > 0 && !runs[i].empty();) {
        const size_t taken = runs[i].Take(std::min<uint64_t>(left, width - count), values + count);
        std::fill_n(owners + count, taken, rows[i]);
        count += taken;
        left -= taken;
        if (count == width) flush();
        if (stopped_) return;
      }
      more |= !runs[i].empty();
    }
    if (count > 0) flush();
    if (!more) return;
  }
}

// List, or Wrap, whose items are handles.
void Machine::StreamLiteral(const Step& list, Frame& frame, Selection rows,
                            const Consumer& consumer) {
  const size_t length = list.operands.size();
  if (consumer.order != Order::kRowByRow || length == 1) {
    for (const int& item : list.operands) {
      const Arena::Scope scope(scratch_);
      const Selection wanted = StillWanted(rows, consumer);
      if (wanted.empty()) return;
      consumer.take({wanted.data(), Pack({&item, 1}, frame, wanted).columns[0], wanted.size()});
    }
    return;
  }
  auto* table = scratch_.New<int64_t>(rows.size() * length);
  for (size_t item = 0; item < length; ++item) {
    const Column values = Evaluate(list.operands[item], frame, rows);
    for (size_t i = 0; i < rows.size(); ++i) table[i * length + item] = values[rows[i]];
  }
  StreamRuns(rows, consumer, [table, length](uint32_t) mutable {
    return Run{0, static_cast<int64_t>(length) - 1, std::exchange(table, table + length)};
  });
}

void Machine::StreamSelect(const Step& list, Frame& frame, Selection rows,
                           const Consumer& consumer) {
  const Column condition = Evaluate(list.operands[0], frame, rows);
  const int sides[] = {list.operands[2], list.operands[1]};
  const bool is_filter = plan_[sides[0]].is_empty_list() || plan_[sides[1]].is_empty_list();
  if (is_filter || consumer.order != Order::kRowByRow) {
    for (const bool holds : {true, false}) {
      if (plan_[sides[holds]].is_empty_list()) continue;
      Stream(sides[holds], frame, Where(condition, holds, rows), consumer);
    }
    return;
  }
  for (auto begin = rows.begin(); begin != rows.end();) {
    const bool holds = condition[*begin] != 0;
    const auto end = std::find_if(begin, rows.end(),
                                  [&](uint32_t row) { return (condition[row] != 0) != holds; });
    Stream(sides[holds], frame, {begin, end}, consumer);
    begin = end;
  }
}

void Machine::StreamFor(const Step& list, Frame& frame, Selection rows, const Consumer& consumer) {
  const auto run_body = [&](Items items) {
    const Column values{items.values};
    const Entry inner(*this, frame, {items.rows, items.count}, static_cast<int32_t>(list.immediate),
                      {&values, 1});
    StreamBody(list.operands[1], inner.frame(), consumer);
  };
  Stream(list.operands[0], frame, rows, {consumer.order, run_body, consumer.wants});
}

void Machine::StreamMoves(const Step& list, Frame& frame, Selection rows,
                          const Consumer& consumer) {
  const Batch positions = Pack(std::span(list.operands).subspan(1), frame, rows);
  services_.oracle->EachMove(positions, [&](const Rows& moves) {
    const size_t variables = moves.values.columns.size();
    for (size_t begin = 0; begin < moves.values.count; begin += plan_.width()) {
      const Arena::Scope scope(scratch_);
      const size_t count = std::min(plan_.width(), moves.values.count - begin);
      auto* sources = scratch_.New<uint32_t>(count);
      for (size_t i = 0; i < count; ++i) sources[i] = rows[moves.sources[begin + i]];
      auto* columns = scratch_.New<Column>(variables);
      for (size_t i = 0; i < variables; ++i) columns[i] = {moves.values.columns[i] + begin};
      const Entry inner(*this, frame, {sources, count}, static_cast<int32_t>(list.immediate),
                        {columns, variables});
      StreamBody(list.operands[0], inner.frame(), consumer);
    }
  });
}

// Hands the body's items for every row of `inner` to a consumer that knows the outer rows.
void Machine::StreamBody(int body, Frame& inner, const Consumer& consumer) {
  const auto take = [&](Items items) {
    if (items.rows == kEveryRow.data()) {
      return consumer.take({inner.sources, items.values, items.count});
    }
    const Arena::Scope scope(scratch_);
    auto* owners = scratch_.New<uint32_t>(items.count);
    for (size_t i = 0; i < items.count; ++i) owners[i] = inner.sources[items.rows[i]];
    consumer.take({owners, items.values, items.count});
  };
  if (consumer.order != Order::kLazy) {
    Stream(body, inner, inner.all(), {consumer.order, take});
  } else if (SpeculateList(body, inner)) {
    Stream(body, inner, inner.all(), {Order::kRowByRow, take});
  } else {
    const auto wants = [&](uint32_t row) { return consumer.wants(inner.sources[row]); };
    StreamInWaves(body, inner, {Order::kLazy, take, wants});
  }
}

// First the first item of every outer row, then the second of those that still want one, and so on.
void Machine::StreamInWaves(int body, Frame& inner, const Consumer& consumer) {
  const Arena::Scope scope(scratch_);
  const auto follows = [&](uint32_t row) {
    return row > 0 && row < inner.count && inner.sources[row] == inner.sources[row - 1];
  };
  auto* wave = scratch_.New<uint32_t>(inner.count);
  size_t count = 0;
  for (const uint32_t row : inner.all()) {
    if (!follows(row) && consumer.wants(row)) wave[count++] = row;
  }
  while (count > 0) {
    Stream(body, inner, {wave, count}, consumer);
    for (const uint32_t row : Selection(wave, std::exchange(count, 0))) {
      if (follows(row + 1) && consumer.wants(row)) wave[count++] = row + 1;
    }
  }
}

// Whether the list is short, and all that it needs is now complete.
bool Machine::SpeculateList(int list, Frame& frame) {
  const Step& step = plan_[list];
  if (step.op == Op::kSelect) {
    const auto is_literal = [&](int side) {
      return plan_[side].op == Op::kList && SpeculateList(side, frame);
    };
    return Speculate(step.operands[0], frame) && is_literal(step.operands[1]) &&
           is_literal(step.operands[2]);
  }
  return step.op == Op::kList &&
         std::ranges::all_of(step.operands, [&](int item) { return Speculate(item, frame); });
}

Selection Machine::StillWanted(Selection rows, const Consumer& consumer) {
  return consumer.order == Order::kLazy ? Filter(rows, consumer.wants) : rows;
}

}  // namespace pile::exec
