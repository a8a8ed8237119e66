#include "runtime/query/sums/pattern.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <set>

#include "compiler/base/failure.h"
#include "compiler/ir/evaluate.h"
#include "compiler/ir/rewrite.h"
#include "compiler/messages/pattern.h"
#include "runtime/query/demand.h"
#include "runtime/query/sums/sole_start.h"
#include "runtime/solve/columns.h"
#include "runtime/solve/moves.h"
#include "runtime/solve/planner.h"
#include "runtime/solve/sums/heap_sum.h"
#include "runtime/solve/sums/period_solution.h"

namespace pile::query {
namespace {

using solve::Quantity;
using solve::Sequence;

// Where no proof applies, the heaps are doubled up to this many, or until one round takes so long
// that the next might not end.
constexpr int64_t kFirstObserved = 16;
constexpr int64_t kMostObserved = 1 << 16;
constexpr std::chrono::milliseconds kLongRound{150};
// A reply is checked move by move, for the heaps of about one period.
constexpr int64_t kMostHeapsForReply = 4096;

// A period is worth telling only if it has been seen three times.
template <typename Value>
Regularity Observe(int64_t count, Value value) {
  auto period =
      solve::FindRepeat(count, [&](int64_t a, int64_t b) { return value(a) == value(b); });
  if (!period) period = solve::FindRisingRepeat(count, value);
  Regularity seen{.checked = count};
  if (!period || period->preperiod + 3 * period->length > count) return seen;
  seen.sequence = Sequence{.steps = std::vector(period->length, period->step)};
  for (int64_t n = 0; n < period->preperiod + period->length; ++n) {
    seen.sequence->values.push_back(value(n));
  }
  return seen;
}

bool HasGrundyValues(const ir::Game& game) {
  return !game.player_slot() && std::ranges::all_of(game.end_rules, [](const ir::EndRule& rule) {
    return rule.verdict == ir::Verdict::kLastMoveWins;
  });
}

class PatternFinder {
 public:
  explicit PatternFinder(const PatternRequest& request)
      : request_(request),
        module_(request.module),
        task_(request.one_heap != nullptr ? *request.one_heap : request.own_starts),
        start_(*SoleStart::Of(module_, task_)),
        problem_{module_, task_.game, DemandOf(module_, task_), request.context, request.tuning} {
    problem_.demand.starts[0] = {0, INT64_MAX};
    independence_ = analysis::FindIndependence(module_, task_.game, problem_.demand.starts);
    CheckSubject();
  }

  Pattern Find() {
    Pattern pattern{.heap_name = HeapName()};
    const bool several = task_.game.is_bag() || request_.one_heap == nullptr;
    pattern.is_sum = several && independence_.sum;
    if (!ByWindow(pattern) && !ByForm(pattern)) {
      pattern.outcomes = ByObserving(Quantity::kOutcome);
      if (HasGrundyValues(task_.game)) pattern.grundy = IfDefined();
    }
    return pattern;
  }

 private:
  void CheckSubject() const {
    if (request_.one_heap == nullptr &&
        (!independence_.sum || independence_.sum->rules.size() > 1)) {
      const Text why = independence_.sum ? Text(msg::kHeapsDiffer) : independence_.obstacle;
      throw Failure::Undecided({msg::kPatternNeedsOneHeap, task_.start_span, {why}});
    }
    for (const ir::Loop& loop : start_.loops()) {
      if (request_.one_heap != nullptr && loop.var == task_.loops.back().var) continue;
      for (const ir::Expr slot : std::span(start_.slots()).subspan(start_.heaps().size())) {
        if (!ir::FindReads(module_, slot).vars.contains(loop.var)) continue;
        throw Failure::BadInput({.cause = {msg::kPatternNeedsValue, loop.name},
                                 .span = loop.span,
                                 .example = "-D " + loop.name + "=3"});
      }
    }
  }

  std::string HeapName() const {
    const ir::Task& own = request_.own_starts;
    const std::optional<SoleStart> start = SoleStart::Of(module_, own);
    for (const ir::Loop& loop : own.loops) {
      if (start && start->heaps() == std::vector{module_.Read(loop.var)}) return loop.name;
    }
    return own.game.slots[0].name.empty() || request_.one_heap == nullptr ? "h"
                                                                          : own.game.slots[0].name;
  }

  bool ByWindow(Pattern& pattern) {
    if (task_.game.Count(ir::Role::kHeap) != 1 || !start_.constants()) return false;
    solve::PeriodSolution periods(problem_, false);
    const auto prove = [&](Quantity quantity) {
      return Regularity{periods.SequenceOf(quantity, *start_.constants()), Grounds::kWindow};
    };
    pattern.outcomes = prove(Quantity::kOutcome);
    if (!pattern.outcomes.sequence) return false;
    pattern.reply_total = ReplyTotal(*pattern.outcomes.sequence);
    if (!HasGrundyValues(task_.game)) return true;
    try {
      pattern.grundy = prove(Quantity::kGrundy);
    } catch (const Failure& failure) {
      if (failure.status() != ExitStatus::kBadInput) throw;
    }
    if (!pattern.grundy || !pattern.grundy->sequence) pattern.grundy = IfDefined();
    return true;
  }

  std::optional<int64_t> ReplyTotal(const Sequence& outcomes) {
    const auto machine = solve::MachineFrom(problem_, *start_.constants(), false);
    const int64_t total = outcomes.period();
    if (machine->states.size() != 1 || machine->Steps() == 0 || outcomes.preperiod() > 0 ||
        std::ranges::count(outcomes.values, -1) != 1) {
      return {};
    }
    const int64_t heaps = machine->from + (machine->modulus() + 1) * total;
    if (heaps > kMostHeapsForReply) return {};
    solve::Moves moves(module_, task_.game, request_.context);
    const auto options = [&](int64_t heap) {
      std::set<int64_t> found;
      moves.Each(Positions(heap, heap).batch(), [&](const exec::Rows& rows) {
        found.insert(rows.values.columns[0], rows.values.columns[0] + rows.values.count);
        return true;
      });
      return found;
    };
    for (int64_t heap = 0; heap < heaps; ++heap) {
      if (outcomes.At(heap) != -1) continue;
      for (const int64_t option : options(heap)) {
        // In misère play the last take needs no answer.
        const std::set<int64_t> replies = options(option);
        if (!replies.empty() && !replies.contains(heap - total)) return {};
      }
    }
    return total;
  }

  bool ByForm(Pattern& pattern) {
    if (!independence_.sum || !start_.constants()) return false;
    solve::HeapSum sum(problem_, *independence_.sum);
    solve::HeapValues& values = sum.OfSlot(0, *start_.constants());
    if (!values.form()) return false;
    const auto& period = values.SeekPeriod(
        request_.up_to ? solve::Effort{*request_.up_to + 1, INFINITY} : solve::Effort{});
    const std::span table = values.table();
    if (period) {
      const Grounds grounds = period->step != 0               ? Grounds::kInduction
                              : values.form()->splits.empty() ? Grounds::kWindow
                                                              : Grounds::kGuySmith;
      pattern.grundy = {Sequence::Of(table, *period), grounds};
      pattern.outcomes = {OutcomesOf(*pattern.grundy->sequence), grounds};
      return true;
    }
    if (std::ssize(table) < values.form()->from) return false;
    pattern.grundy = Observe(std::ssize(table), [&](int64_t n) { return int64_t{table[n]}; });
    pattern.outcomes =
        Observe(std::ssize(table), [&](int64_t n) { return table[n] == 0 ? -1 : 1; });
    return true;
  }

  // The starts with one heap of each size from `first` to `last`; any other heaps are empty.
  solve::Columns Positions(int64_t first, int64_t last) {
    solve::Columns positions(task_.game.width());
    ir::Evaluator evaluator(module_, request_.context.bags());
    std::vector<int64_t> position(task_.game.width());
    for (int64_t heap = first; heap <= last; ++heap) {
      position[0] = heap;
      if (request_.one_heap != nullptr) evaluator.Bind(task_.loops.back().var, heap);
      const size_t given = request_.one_heap != nullptr ? 0 : start_.heaps().size();
      for (size_t slot = given; slot < position.size(); ++slot) {
        position[slot] = evaluator.Integer(start_.slots()[slot]);
      }
      positions.Append(position);
    }
    return positions;
  }

  std::vector<int64_t> Solve(Quantity quantity, int64_t count) {
    solve::Columns positions = Positions(0, count - 1);
    solve::Problem problem = problem_;
    problem.demand = {.outcomes = quantity == Quantity::kOutcome,
                      .grundy = quantity == Quantity::kGrundy,
                      .start_count = static_cast<double>(count)};
    for (size_t slot = 0; slot < positions.width(); ++slot) {
      const auto [low, high] = std::ranges::minmax(positions[slot]);
      problem.demand.starts.push_back({low, high});
    }
    if (task_.game.is_bag()) problem.demand.starts[0] = {0, count - 1};
    std::vector<int64_t> values(count);
    Measure(*solve::Solve(problem), quantity, positions.batch(), values.data());
    return values;
  }

  Regularity ByObserving(Quantity quantity) {
    std::vector<int64_t> values;
    if (request_.up_to) values = Solve(quantity, *request_.up_to + 1);
    for (int64_t count = kFirstObserved; !request_.up_to && count <= kMostObserved; count *= 2) {
      const auto began = std::chrono::steady_clock::now();
      values = Solve(quantity, count);
      if (std::chrono::steady_clock::now() - began > kLongRound) break;
    }
    return Observe(std::ssize(values), [&](int64_t n) { return values[n]; });
  }

  // A game that can cycle has no Grundy values, which only solving it shows.
  std::optional<Regularity> IfDefined() {
    try {
      return ByObserving(Quantity::kGrundy);
    } catch (const Failure& failure) {
      if (failure.status() != ExitStatus::kBadInput) throw;
      return {};
    }
  }

  const PatternRequest& request_;
  ir::Module& module_;
  const ir::Task& task_;
  SoleStart start_;
  solve::Problem problem_;
  analysis::Independence independence_;
};

}  // namespace

Pattern FindPattern(const PatternRequest& request) { return PatternFinder(request).Find(); }

}  // namespace pile::query
