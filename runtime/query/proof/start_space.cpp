#include "runtime/query/proof/start_space.h"

#include <algorithm>

#include "runtime/query/start_rows.h"

namespace pile::query::proof {

StartSpace::StartSpace(const Inquiry& inquiry, int64_t steps)
    : module_(inquiry.module),
      task_(inquiry.task),
      effort_(inquiry.context.budget(), steps),
      region_(effort_),
      evaluator_(inquiry.module, task_.game, region_),
      params_(task_.loops.size()) {}

Cell StartSpace::Everything() const {
  Cell cell(task_.loops.size());
  if (task_.starts.size() > 1) cell.push_back({Term(), std::ssize(task_.starts) - 1});
  return cell;
}

void StartSpace::Each(std::span<const Cell> cells, const Visit& visit) {
  for (const Cell& cell : cells) {
    region_.Explore(cell, [&] {
      EnterLoop(0, evaluator_.At({}, task_.text), visit);
      return true;
    });
  }
}

void StartSpace::Keep(std::vector<Cell>& cells) {
  effort_.Hold(sizeof(Cell) + region_.cell().size() * sizeof(Axis));
  cells.push_back(region_.cell());
}

void StartSpace::EnterLoop(size_t index, const Scope& outer, const Visit& visit) {
  if (index == task_.loops.size()) return EnterStart(outer, visit);
  const ir::Loop& loop = task_.loops[index];
  std::optional<Term> value =
      ValueOf(loop, Term::OfAxis(static_cast<int>(index)), evaluator_.At({}, loop.text, &outer));
  if (!value) return;
  params_[index] = *std::move(value);
  EnterLoop(index + 1, evaluator_.With(outer, loop.var, {&params_[index], 1}), visit);
}

void StartSpace::EnterStart(const Scope& outer, const Visit& visit) {
  const Term axis = task_.starts.size() > 1 ? Term::OfAxis(region_.axis_count() - 1) : Term();
  const int64_t which = *region_.Pin(axis).constant().AsInt64();
  try {
    const std::vector<Term> slots = evaluator_.Integers(task_.starts[which], outer);
    visit({params_, which, evaluator_.At(slots, task_.text, &outer)});
  } catch (Flaw& flaw) {
    const Point first = *FirstPoint(region_.cell());
    if (std::ranges::all_of(params_,
                            [&](const Term& x) { return x.At(first).AsInt64().has_value(); })) {
      flaw.params = ValuesAt(params_, first, task_.start_span);
    }
    throw;
  }
}

// Nothing where the axis lies outside the loop's list.
std::optional<Term> StartSpace::ValueOf(const ir::Loop& loop, const Term& axis,
                                        const Scope& scope) {
  if (!IsRange(module_, loop)) {
    if (!region_.LessEq({}, axis)) return std::nullopt;
    if (region_.LessEq(evaluator_.Length(loop.list, scope), axis)) return std::nullopt;
    return evaluator_.ItemAt(loop.list, axis, scope);
  }
  const std::vector<Term> ends = evaluator_.Integers(
      loop.open ? std::span(&loop.list, 1) : module_[loop.list].operands, scope);
  const bool inside = region_.LessEq(ends[0], axis) && (loop.open || region_.LessEq(axis, ends[1]));
  return inside ? std::optional(axis) : std::nullopt;
}

int64_t Fitted(Number number, Span span) {
  if (const std::optional<int64_t> value = number.AsInt64()) return *value;
  throw ir::Fault(ir::FaultKind::kOverflow, span);
}

std::vector<int64_t> ValuesAt(std::span<const Term> terms, const Point& point, Span span) {
  std::vector<int64_t> values;
  for (const Term& term : terms) values.push_back(Fitted(term.At(point), span));
  return values;
}

}  // namespace pile::query::proof
