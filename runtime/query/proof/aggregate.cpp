#include "runtime/query/proof/aggregate.h"

#include <algorithm>

#include "compiler/messages/proof.h"
#include "compiler/messages/query.h"
#include "runtime/query/progressions.h"
#include "runtime/query/proof/few_starts.h"
#include "runtime/query/start_rows.h"

namespace pile::query::proof {
namespace {

using ir::Aggregate;

// Of this many different factors 64 are 2 or more in size, so only a zero can make the product fit.
constexpr int64_t kOverflowingFactors = 67;

class Aggregator {
 public:
  Aggregator(const Inquiry& inquiry, const StartSet& set) : inquiry_(inquiry), set_(set) {}

  Answer Run() && {
    if (inquiry_.task.aggregates()) {
      for (const ir::Item& item : inquiry_.task.items) answer_.groups.push_back(CellsOf(item));
    } else {
      ListAll();
    }
    return std::move(answer_);
  }

 private:
  std::vector<ir::Cell> CellsOf(const ir::Item& item) {
    Accumulator result(item);
    switch (item.aggregate) {
      case Aggregate::kCount:
        RequireFinite(item);
        result.Add(0, set_.Count());
        break;
      case Aggregate::kSum:
        RequireFinite(item);
        result.Add(1, set_.Sum(ArgumentOf(item)));
        break;
      case Aggregate::kProduct:
        RequireFinite(item);
        Multiply(item, result);
        break;
      case Aggregate::kAll:
        result.Add(HoldsForAll(item));
        break;
      case Aggregate::kArgmin:
      case Aggregate::kArgmax:
        return AtBestStart(item);
      default:
        for (const Number value : ValuesOf(item)) result.Add(Fitted(value, item.span));
    }
    answer_.miscounted |= result.miscounted();
    return result.Finish();
  }

  std::vector<Number> ValuesOf(const ir::Item& item) const {
    switch (item.aggregate) {
      case Aggregate::kMin:
      case Aggregate::kArgmin:
        return Least(item, 1);
      case Aggregate::kMax:
      case Aggregate::kArgmax:
        return Greatest(item, 1);
      case Aggregate::kSmallest:
        return Least(item, item.how_many);
      case Aggregate::kLargest:
        return Greatest(item, item.how_many);
      default:
        Greatest(item, 1);  // refuses if the values have no end
        return Least(item, INT64_MAX);
    }
  }

  std::vector<Number> Least(const ir::Item& item, int64_t most) const {
    return Lowest(item, ArgumentOf(item), most, msg::kNoLeastValue);
  }

  std::vector<Number> Greatest(const ir::Item& item, int64_t most) const {
    const StartSet::Value argument = ArgumentOf(item);
    const auto negated = [&](const Starts& starts) { return -argument(starts); };
    std::vector<Number> values = Lowest(item, negated, most, msg::kNoGreatestValue);
    for (Number& value : values) value = -value;
    return values;
  }

  std::vector<Number> Lowest(const ir::Item& item, const StartSet::Value& value, int64_t most,
                             const Message& if_endless) const {
    auto values = set_.LeastValues(value, std::min(most, kMaxListedStarts + 1));
    if (!values) Refuse({if_endless, item.text}, item.span);
    if (std::ssize(*values) > kMaxListedStarts) throw Obstacle(msg::kProofTooLong);
    return *std::move(values);
  }

  void Multiply(const ir::Item& item, Accumulator& product) const {
    if (set_.First(Gives(item, 0))) return product.Add(0);
    for (const Number factor : Least(item, kOverflowingFactors)) {
      const StartSet::Condition gives = Gives(item, factor);
      product.Add(Fitted(factor, item.span),
                  set_.Sum([&](const Starts& starts) { return Term(gives(starts)); }));
    }
  }

  bool HoldsForAll(const ir::Item& item) {
    std::optional<OneStart> counterexample = set_.First(Gives(item, 0));
    if (!counterexample) return true;
    std::vector<int64_t>& row = counterexample->params;
    if (inquiry_.task.starts.size() > 1) row.push_back(counterexample->which);
    const StartRows rows(inquiry_.module, inquiry_.task, inquiry_.context);
    answer_.notes.emplace_back(msg::kCounterexample, item.text, rows.Describe(row));
    return false;
  }

  std::vector<ir::Cell> AtBestStart(const ir::Item& item) const {
    const std::vector<Number> key = ValuesOf(item);
    if (key.empty()) return {{ir::Cell::Kind::kNone}};
    return AskAt(inquiry_, {&item, 1}, set_.First(Gives(item, key[0]))->params).groups.front();
  }

  void ListAll() {
    const std::vector<ir::Item>& items = inquiry_.task.items;
    if (!set_.finite()) Refuse(msg::kEndlessList, inquiry_.task.span);
    CheckAnswerLength(static_cast<double>(set_.Count()) * items.size(), inquiry_.task.span);
    const auto show = [&](const Starts& starts) {
      StartSet::Groups groups;
      for (const ir::Item& item : items) groups.push_back(Show(item.arguments[0].expr, starts));
      groups.emplace_back(starts.params.begin(), starts.params.end());
      return groups;
    };
    double cells = 0;
    set_.InOrder(show, [&](const StartSet::Groups& groups, const Point& point) {
      for (size_t i = 0; i < items.size(); ++i) {
        std::vector<ir::Cell>& group = answer_.groups.emplace_back();
        for (const int64_t value : ValuesAt(groups[i], point, items[i].span)) {
          group.push_back(CellOf(items[i].arguments[0], value));
        }
        CheckAnswerLength(cells += group.size(), items[i].span);
      }
      if (!inquiry_.details) return;
      std::ranges::copy(ValuesAt(groups.back(), point, inquiry_.task.start_span),
                        std::back_inserter(answer_.params));
    });
  }

  std::vector<Term> Show(ir::Expr expr, const Starts& starts) const {
    Evaluator& evaluator = set_.space().evaluator();
    if (inquiry_.module[expr].type == ir::Type::kList) return evaluator.List(expr, starts.scope);
    return {evaluator.Integer(expr, starts.scope)};
  }

  StartSet::Value ArgumentOf(const ir::Item& item) const {
    return [this, expr = item.arguments[0].expr](const Starts& starts) {
      return set_.space().evaluator().Integer(expr, starts.scope);
    };
  }

  StartSet::Condition Gives(const ir::Item& item, Number value) const {
    return [this, argument = ArgumentOf(item), value](const Starts& starts) {
      return set_.space().region().Equal(argument(starts), value);
    };
  }

  void RequireFinite(const ir::Item& item) const {
    if (!set_.finite()) Refuse({msg::kInfinitelyManyStarts, item.text}, item.span);
  }

  [[noreturn]] void Refuse(Text cause, Span span) const {
    Diagnostic diagnostic{std::move(cause), span};
    if (const std::optional<Qualifying> found = QualifyingIn(inquiry_, set_.cells())) {
      diagnostic.notes.emplace_back(msg::kProvedToQualify,
                                    Describe(inquiry_.task.loops.front().name, found->values));
    }
    diagnostic.notes.emplace_back(msg::kCloseTheRange);
    throw Failure::Undecided(std::move(diagnostic));
  }

  const Inquiry& inquiry_;
  const StartSet& set_;
  Answer answer_;
};

}  // namespace

Answer AnswerOver(const Inquiry& inquiry, const StartSet& set) {
  return Aggregator(inquiry, set).Run();
}

std::optional<Qualifying> QualifyingIn(const Inquiry& inquiry, std::span<const Cell> cells) {
  const ir::Task& task = inquiry.task;
  if (task.loops.size() != 1 || task.starts.size() != 1 ||
      !IsRange(inquiry.module, task.loops[0])) {
    return std::nullopt;
  }
  return ValuesOf(cells);
}

}  // namespace pile::query::proof
