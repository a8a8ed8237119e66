// How the machine finds the value of a step: ahead of need, from an outer frame, or row by row.

#include <algorithm>

#include "compiler/ir/arithmetic.h"
#include "runtime/exec/interpreter/machine.h"

namespace pile::exec {
namespace {

using ir::Op;
using State = Cell::State;

void Complete(Cell& cell, Column column) {
  cell.column = column;
  cell.state = State::kComplete;
}

// A complete column of the parent frame, as `frame` sees it.
Column Inherit(Column outer, Frame& frame) {
  const Selection sources(frame.sources, frame.count);
  if (outer.uniform()) return outer;
  if (sources.front() == sources.back()) return Column::Uniform(outer.data + sources.front());
  auto* values = frame.arena.New<int64_t>(frame.count);
  for (size_t row = 0; row < sources.size(); ++row) values[row] = outer.data[sources[row]];
  return {values};
}

// Ends at the first difference, so it costs little when there is one.
bool IsSameThroughout(Column column, size_t count) {
  return column.uniform() || std::equal(column.data + 1, column.data + count, column.data);
}

Selection SourcesOf(const Frame& frame, Selection rows, Arena& scratch) {
  auto* sources = scratch.New<uint32_t>(rows.size());
  std::ranges::transform(rows, sources, [&](uint32_t row) { return frame.sources[row]; });
  return {sources, std::unique(sources, sources + rows.size())};
}

}  // namespace

Column Machine::Evaluate(int step, Frame& frame, Selection rows) {
  Cell& cell = frame.CellOf(step);
  if (rows.empty() || Speculate(step, frame)) return cell.column;
  const Arena::Scope scope(scratch_);
  if (cell.known != nullptr) rows = Filter(rows, [&](uint32_t row) { return !cell.known[row]; });
  if (rows.empty()) return cell.column;

  EvaluateOperands(step, frame, rows);
  if (cell.state == State::kWaiting) TryEveryRow(step, frame);
  if (cell.state == State::kComplete) return cell.column;

  if (cell.known == nullptr) {
    cell.partial = frame.arena.New<int64_t>(frame.count);
    cell.known = frame.arena.New<uint8_t>(frame.count);
    std::fill_n(cell.known, frame.count, 0);
    cell.column = {cell.partial};
  }
  Compute(step, frame, rows, cell.partial);
  for (const uint32_t row : rows) cell.known[row] = 1;
  cell.known_count += rows.size();
  if (cell.known_count == frame.count) cell.state = State::kComplete;
  return cell.column;
}

// Whether the step is complete, or could be made so with no effect that anyone can see.
bool Machine::Speculate(int step, Frame& frame) {
  const Cell& cell = frame.CellOf(step);
  if (cell.state == State::kUntried) TryEveryRow(step, frame);
  return cell.state == State::kComplete;
}

void Machine::TryEveryRow(int number, Frame& frame) {
  const Step& step = plan_[number];
  Cell& cell = frame.CellOf(number);
  cell.state = State::kWaiting;
  if (step.op == Op::kConst || step.is_table) {
    Complete(cell, Column::Uniform(&step.immediate));
  } else if (!frame.IsHomeOf(step)) {
    if (!Speculate(number, *frame.parent)) return;
    Complete(cell, Inherit(frame.parent->CellOf(number).column, frame));
  } else if (step.op == Op::kSlot) {
    Complete(cell, frame.columns[step.immediate]);
  } else if (step.op == Op::kVar) {
    Complete(cell, frame.columns[step.immediate - frame.first_var]);
  } else if (ir::IsArithmetic(step.op)) {
    TryArithmetic(step, frame, cell);
  } else if (step.op == Op::kSelect && step.type == ir::Type::kInt) {
    TrySelect(step, frame, cell);
  }
}

void Machine::TryArithmetic(const Step& step, Frame& frame, Cell& cell) {
  if (!Speculate(step.operands.front(), frame) || !Speculate(step.operands.back(), frame)) return;
  const Column a = frame.CellOf(step.operands.front()).column;
  const Column b = frame.CellOf(step.operands.back()).column;
  const size_t count = a.uniform() && b.uniform() ? 1 : frame.count;
  auto* values = frame.arena.New<int64_t>(count);
  if (ApplyToColumns(step.op, a, b, count, step.proved_safe, values)) {
    Complete(cell, count == 1 ? Column::Uniform(values) : Column{values});
  } else {
    cell.state = State::kFaulty;
  }
}

void Machine::TrySelect(const Step& step, Frame& frame, Cell& cell) {
  const auto column = [&](int operand) { return frame.CellOf(step.operands[operand]).column; };
  if (!Speculate(step.operands[0], frame)) return;
  if (IsSameThroughout(column(0), frame.count)) {
    const int chosen = column(0)[0] != 0 ? 1 : 2;
    if (Speculate(step.operands[chosen], frame)) Complete(cell, column(chosen));
  } else if (Speculate(step.operands[1], frame) && Speculate(step.operands[2], frame)) {
    auto* values = frame.arena.New<int64_t>(frame.count);
    SelectColumns(column(0), column(1), column(2), frame.count, values);
    Complete(cell, {values});
  }
}

// Evaluates what the step is sure to need, since it may then turn out complete.
void Machine::EvaluateOperands(int number, Frame& frame, Selection rows) {
  const Step& step = plan_[number];
  if (!frame.IsHomeOf(step)) {
    if (frame.first_var == kInputsVar) row_needing_constants_ = rows.front();
    Evaluate(number, *frame.parent, SourcesOf(frame, rows, scratch_));
  } else if (ir::IsArithmetic(step.op)) {
    for (const int operand : step.operands) Evaluate(operand, frame, rows);
  } else if (step.op == Op::kSelect && step.type == ir::Type::kInt) {
    Evaluate(step.operands[0], frame, rows);
  }
}

void Machine::Compute(int number, Frame& frame, Selection rows, int64_t* out) {
  const Step& step = plan_[number];
  if (!frame.IsHomeOf(step)) {
    const Column outer = frame.parent->CellOf(number).column;
    for (const uint32_t row : rows) out[row] = outer[frame.sources[row]];
  } else if (ir::IsArithmetic(step.op)) {
    ComputeArithmetic(step, frame, rows, out);
  } else if (step.op == Op::kSelect) {
    ComputeSelect(step, frame, rows, out);
  } else if (step.op == Op::kFail) {
    Fail(static_cast<ir::FaultKind>(step.immediate), step, frame, rows.front());
  } else if (step.type != ir::Type::kInt) {
    Build(step, frame, rows, out);
  } else if (ir::IsQuestion(step.op)) {
    Ask(step, frame, rows, out);
  } else {
    UseList(step, frame, rows, out);
  }
}

void Machine::ComputeArithmetic(const Step& step, Frame& frame, Selection rows, int64_t* out) {
  const Column a = frame.CellOf(step.operands.front()).column;
  const Column b = frame.CellOf(step.operands.back()).column;
  for (const uint32_t row : rows) {
    const ir::FaultKind fault = ir::Apply(step.op, a[row], b[row], out[row]);
    if (fault != ir::FaultKind::kNone) Fail(fault, step, frame, row);
  }
}

void Machine::ComputeSelect(const Step& step, Frame& frame, Selection rows, int64_t* out) {
  const Column condition = Evaluate(step.operands[0], frame, rows);
  for (const bool holds : {true, false}) {
    const Selection side = Where(condition, holds, rows);
    const Column values = Evaluate(step.operands[holds ? 1 : 2], frame, side);
    for (const uint32_t row : side) out[row] = values[row];
  }
}

void Machine::Ask(const Step& step, Frame& frame, Selection rows, int64_t* out) {
  auto* answers = scratch_.New<int64_t>(rows.size());
  services_.oracle->Answer(step.op, Pack(step.operands, frame, rows), answers);
  for (size_t i = 0; i < rows.size(); ++i) {
    if (step.op == Op::kLevel && answers[i] < 0) {
      Fail(ir::FaultKind::kLevelOfDraw, step, frame, rows[i]);
    }
    out[rows[i]] = answers[i];
  }
}

}  // namespace pile::exec
