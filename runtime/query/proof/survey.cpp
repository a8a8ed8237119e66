#include "runtime/query/proof/survey.h"

#include <algorithm>
#include <set>

#include "compiler/ir/inspect.h"
#include "runtime/query/proof/few_starts.h"
#include "runtime/query/proof/search.h"
#include "runtime/query/start_rows.h"
#include "runtime/query/starts.h"

namespace pile::query::proof {
namespace {

class Surveyor {
 public:
  Surveyor(const Inquiry& inquiry, StartSpace& space, std::optional<int64_t> enough)
      : task_(inquiry.task), space_(space), enough_(enough) {
    const ir::Condition kept{KeepsStart(inquiry.module, task_), EndRulesText(task_.game)};
    for (const ir::Condition& whole : {kept, task_.where}) {
      for (const ir::Expr part : ir::Conjuncts(inquiry.module, whole.expr)) {
        conditions_.push_back({part, whole.text});
      }
    }
  }

  Survey Run() && {
    space_.Each({{space_.Everything()}}, [&](const Starts& starts) { Visit(starts); });
    return std::move(survey_);
  }

 private:
  void Visit(const Starts& starts) {
    if (IsPastTheAnswer(starts)) {
      survey_.cut_short = true;
      return;
    }
    CheckStart(starts.scope);
    std::optional<Obstacle> doubt;
    if (!MayQualify(starts.scope, doubt)) return;
    if (doubt && !IsFinite(space_.region().cell())) throw *std::move(doubt);
    if (!doubt) NoteLeastValues(space_.region().cell().front());
    if (!survey_.doubt) survey_.doubt = std::move(doubt);
    space_.Keep(survey_.cells);
  }

  bool IsPastTheAnswer(const Starts& starts) {
    return std::ssize(least_) == enough_ &&
           !space_.region().LessEq(starts.params.front(), *least_.rbegin());
  }

  void CheckStart(const Scope& scope) {
    for (int slot = 0; slot < task_.game.width(); ++slot) {
      const bool is_heap = task_.game.slots[slot].role == ir::Role::kHeap;
      if (is_heap && !space_.region().LessEq({}, scope.slots[slot])) throw Flaw{};
    }
    for (const ir::Assertion& assertion : task_.assertions) {
      if (!space_.evaluator().Holds(assertion.holds, scope)) throw Flaw{};
    }
  }

  // A condition that is false rules the starts out, even after one that cannot be proved.
  bool MayQualify(Scope scope, std::optional<Obstacle>& doubt) {
    for (const ir::Condition& condition : conditions_) {
      scope.source = condition.text;
      try {
        if (!space_.evaluator().Holds(condition.expr, scope)) return false;
      } catch (Obstacle& obstacle) {
        if (!doubt) doubt = std::move(obstacle);
      } catch (const Flaw&) {
        if (!doubt) throw;  // otherwise the condition in doubt may guard against it
      }
    }
    return true;
  }

  void NoteLeastValues(const Axis& axis) {
    if (!enough_) return;
    for (Number t = axis.low->constant(); !axis.high || t <= axis.high->constant(); t = t + 1) {
      space_.region().effort().Step();
      const Number value = axis.offset + axis.step * t;
      if (std::ssize(least_) == enough_ && value >= *least_.rbegin()) return;
      least_.insert(value);
      if (std::ssize(least_) > enough_) least_.erase(std::prev(least_.end()));
    }
  }

  const ir::Task& task_;
  StartSpace& space_;
  std::optional<int64_t> enough_;
  std::vector<ir::Condition> conditions_;
  std::set<Number> least_;  // values of the outermost param that are known to qualify
  Survey survey_;
};

}  // namespace

std::optional<int64_t> LeastValuesAsked(const Inquiry& inquiry) {
  const ir::Loop& outermost = inquiry.task.loops.front();
  if (!IsRange(inquiry.module, outermost)) return std::nullopt;
  int64_t most = 1;
  for (const ir::Item& item : inquiry.task.items) {
    const bool asks_least =
        item.aggregate == ir::Aggregate::kMin || item.aggregate == ir::Aggregate::kSmallest;
    if (!asks_least || item.arguments[0].expr != inquiry.module.Read(outermost.var)) {
      return std::nullopt;
    }
    most = std::max(most, item.how_many);
  }
  return most <= kMaxListedStarts ? std::optional(most) : std::nullopt;
}

Survey SurveyStarts(const Inquiry& inquiry, StartSpace& space, std::optional<int64_t> enough) {
  return Surveyor(inquiry, space, enough).Run();
}

}  // namespace pile::query::proof
