#include "runtime/query/sums/tuples.h"

#include <algorithm>
#include <cmath>

#include "compiler/base/failure.h"
#include "compiler/ir/evaluate.h"
#include "runtime/query/sums/spread.h"
#include "runtime/query/sums/tuple_plan.h"
#include "runtime/solve/forecast.h"
#include "runtime/solve/sums/heap_sum.h"

namespace pile::query {
namespace {

// A spread takes 16 bytes for each value and weight.
constexpr int64_t kMaxValue = (1 << 22) - 1;
// The values of ordered params are sorted. Their lists double, and sorting takes a copy.
constexpr size_t kMaxOrderedValues = size_t{1} << 25;
constexpr double kCopiesOfOrderedValues = 3;
constexpr int64_t kMaxOrdered = INT64_MAX / 2;
// Totals, times the size of a transform, must fit 127 bits.
constexpr double kMaxTotal = 0x1p126 / (kMaxValue + 1);

class TupleCounter {
 public:
  TupleCounter(const Inquiry& inquiry, const SoleStart& start, const TuplePlan& plan,
               solve::HeapSum& sum)
      : inquiry_(inquiry), start_(start), plan_(plan), sum_(sum) {}

  std::optional<std::vector<Accumulator>> Run() {
    Spread all(plan_.weights);
    // The heaps that read no param are like those of a param with one value.
    ir::Module& module = inquiry_.module;
    const TuplePlan::Param fixed{module.NewVar(),
                                 module.List({module.Const(0)}),
                                 {},
                                 plan_.fixed_heaps,
                                 std::vector(plan_.weights, module.Const(0))};
    const bool found = EachValue(fixed, [&](int64_t, size_t value, auto weights) {
      all.Add(value, weights);
      if (plan_.chains.size() == 1 && !inquiry_.demand.grundy) losing_value_ = value;
    });
    if (!found) return {};
    for (const std::vector<size_t>& chain : plan_.chains) {
      Spread own(plan_.weights);
      if (!(chain.size() == 1 ? AddValues(plan_.params[chain[0]], own) : AddChain(chain, own))) {
        return {};
      }
      all.Cross(std::move(own));
    }
    if (tuples_ * largest_weight_ > kMaxTotal) return {};
    if (plan_.skipped) TakeOutSkipped(all);
    return Aggregate(all);
  }

 private:
  using Visit = std::function<void(int64_t param, size_t value, std::span<const int64_t> weights)>;

  bool Expand(ir::Branch branch, const std::function<bool(exec::Batch)>& visit) {
    const auto kernel = inquiry_.context.Compile(inquiry_.module, {0, {std::move(branch)}});
    return kernel->Expand({{}, 1}, [&](const exec::Rows& rows) {
      inquiry_.context.budget().Tick();
      return visit(rows.values);
    });
  }

  // The xor over the param's heaps, which are the last columns.
  bool FindValues(const TuplePlan::Param& param, exec::Batch rows, std::vector<int64_t>& values) {
    values.assign(rows.count, 0);
    const auto columns = rows.columns.last(param.heaps.size());
    for (size_t i = 0; i < columns.size() && rows.count > 0; ++i) {
      const std::span heaps(columns[i], rows.count);
      if (std::ranges::min(heaps) < 0) return false;
      solve::HeapValues& own = sum_.OfSlot(start_.SlotOf(param.heaps[i]), *start_.constants());
      if (!own.XorInto(heaps, values.data())) return false;
    }
    return std::ranges::all_of(values, [](int64_t value) { return value <= kMaxValue; });
  }

  bool EachValue(const TuplePlan::Param& param, const Visit& visit) {
    ir::Branch branch{{{param.var, param.list}}, param.shares};
    for (const ir::Expr filter : param.filters) branch.clauses.push_back({.expr = filter});
    branch.outputs.push_back(inquiry_.module.Read(param.var));
    for (const size_t heap : param.heaps) branch.outputs.push_back(start_.heaps()[heap]);

    std::vector<int64_t> values;
    std::vector<int64_t> weights(plan_.weights);
    double count = 0;
    double largest_share = 0;
    const bool found = Expand(std::move(branch), [&](exec::Batch rows) {
      if (!FindValues(param, rows, values)) return false;
      for (size_t row = 0; row < rows.count; ++row) {
        for (size_t i = 0; i < weights.size(); ++i) {
          weights[i] = rows.columns[i][row];
          largest_share = std::max(largest_share, std::abs(static_cast<double>(weights[i])));
        }
        visit(rows.columns[weights.size()][row], values[row], weights);
      }
      count += static_cast<double>(rows.count);
      return true;
    });
    tuples_ *= std::max(count, 1.0);
    largest_weight_ += largest_share;
    return found;
  }

  bool AddValues(const TuplePlan::Param& param, Spread& spread) {
    return EachValue(param, [&](int64_t, size_t value, std::span<const int64_t> weights) {
      spread.Add(value, weights);
    });
  }

  // Sweeps all the params upwards together. `prefixes[i]` holds the ordered tuples of the first
  // i + 1 of them that end at or below the sweep.
  bool AddChain(const std::vector<size_t>& chain, Spread& spread) {
    struct Event {
      int64_t place;
      size_t link;
      size_t value;
      size_t first_weight;
    };
    if (plan_.values_listed > kMaxOrderedValues) return false;
    const size_t bytes_each = sizeof(Event) + plan_.weights * sizeof(int64_t);
    solve::RequireMemory(inquiry_.context.budget(), kCopiesOfOrderedValues * plan_.values_listed *
                                                        static_cast<double>(bytes_each));
    std::vector<Event> events;
    std::vector<int64_t> all_weights;
    bool fits = true;
    for (size_t link = 0; link < chain.size(); ++link) {
      const TuplePlan::Param& param = plan_.params[chain[link]];
      const auto add = [&](int64_t own, size_t value, std::span<const int64_t> weights) {
        fits &= -kMaxOrdered < own && own < kMaxOrdered;
        events.push_back({fits ? own - param.offset : 0, link, value, all_weights.size()});
        all_weights.insert(all_weights.end(), weights.begin(), weights.end());
      };
      if (!EachValue(param, add) || !fits) return false;
    }
    std::ranges::stable_sort(events, {}, &Event::place);

    std::vector<Spread> prefixes(chain.size(), spread);
    for (size_t i = 0; i < events.size(); ++i) {
      const Event& event = events[i];
      const auto weights = std::span(all_weights).subspan(event.first_weight, plan_.weights);
      if (event.link == 0) {
        prefixes[0].Add(event.value, weights);
      } else if (losing_value_ && event.link + 1 == chain.size()) {
        prefixes.back().AddExtendedRoughly(prefixes[event.link - 1], event.value, weights,
                                           *losing_value_);
      } else {
        prefixes[event.link].AddExtended(prefixes[event.link - 1], event.value, weights);
      }
      if (i % 64 == 0) {
        inquiry_.context.budget().Tick(static_cast<double>(i) / static_cast<double>(events.size()));
      }
    }
    spread = std::move(prefixes.back());
    inquiry_.tuning.Record("ordered-tuples");
    return true;
  }

  // A finished start has no move, and so the value 0.
  void TakeOutSkipped(Spread& all) {
    std::vector<int64_t> weights(plan_.weights);
    Expand(*plan_.skipped, [&](exec::Batch rows) {
      for (size_t row = 0; row < rows.count; ++row) {
        for (size_t i = 0; i < weights.size(); ++i) weights[i] = rows.columns[1 + i][row];
        all.Add(0, weights, -1);
      }
      return true;
    });
  }

  std::vector<Accumulator> Aggregate(const Spread& all) {
    std::vector<Accumulator> totals(inquiry_.task.items.begin(), inquiry_.task.items.end());
    ir::Evaluator evaluator(inquiry_.module, inquiry_.context.bags(), {},
                            [&] { inquiry_.context.budget().Tick(); });
    for (size_t value = 0; value < all.limit(); ++value) {
      if (all.Count(value) == 0) continue;
      evaluator.Bind(plan_.value, static_cast<int64_t>(value));
      if (evaluator.Integer(plan_.condition) == 0) continue;
      for (size_t i = 0; i < totals.size(); ++i) {
        const TuplePlan::Item& item = plan_.items[i];
        totals[i].Add(evaluator.Integer(item.of_value), all.Count(value));
        if (item.weight) totals[i].Add(1, all.Weight(*item.weight, value));
      }
    }
    return totals;
  }

  const Inquiry& inquiry_;
  const SoleStart& start_;
  const TuplePlan& plan_;
  solve::HeapSum& sum_;
  // If there is one chain and only outcomes are asked: the value with which it makes a lost start.
  std::optional<size_t> losing_value_;
  double tuples_ = 1;          // at most
  double largest_weight_ = 1;  // of a tuple, at most
};

}  // namespace

std::optional<Answer> AnswerOverTuples(const Inquiry& inquiry, const SoleStart& start,
                                       double most_values) {
  const ir::Task& task = inquiry.task;
  if (!task.aggregates() || !task.assertions.empty()) return {};
  auto sum = analysis::FindIndependence(inquiry.module, task.game, inquiry.demand.starts).sum;
  if (!sum) return {};
  const std::optional<TuplePlan> plan = PlanTuples(inquiry, start, sum->unfinished_from);
  if (!plan || plan->values_listed > most_values) return {};
  solve::HeapSum heaps({inquiry.module, task.game, inquiry.demand, inquiry.context, inquiry.tuning},
                       std::move(*sum));
  std::optional<std::vector<Accumulator>> totals;
  try {
    totals = TupleCounter(inquiry, start, *plan, heaps).Run();
  } catch (const Failure& failure) {
    // The parts were run apart and on more values than the task has, so it may not reach the error.
    if (failure.status() != ExitStatus::kBadInput) throw;
  }
  if (!totals) return {};
  Answer answer;
  for (const Accumulator& total : *totals) {
    answer.groups.push_back(total.Finish());
    answer.miscounted |= total.miscounted();
  }
  inquiry.tuning.Record("tuples");
  return answer;
}

}  // namespace pile::query
