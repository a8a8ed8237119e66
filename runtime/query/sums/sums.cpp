#include "runtime/query/sums/sums.h"

#include "runtime/query/enumerate.h"
#include "runtime/query/proof/proof.h"
#include "runtime/query/session.h"
#include "runtime/query/sums/formula.h"
#include "runtime/query/sums/tuples.h"

namespace pile::query {
namespace {

// Fewer starts than these are visited in about the time that each way needs to get going.
constexpr double kMinStartsForTuples = 1 << 11;
constexpr double kMinStartsForFormulas = 1 << 18;
// Up to the first of these, listing the params' values is surely quick; up to the second, it is
// still better than visiting their tuples.
constexpr double kFewValues = 1 << 24;
constexpr double kManyValues = 0x1p32;

bool HasMany(const Inquiry& inquiry, double starts) {
  return inquiry.demand.start_count >= starts || !inquiry.tuning.Allows("enumeration");
}

// One param has no tuples to save, but its bags need not be built. Only visiting them lists the
// values that qualify, though.
bool SuitsTuples(const Inquiry& inquiry, const SoleStart& start) {
  if (!HasMany(inquiry, kMinStartsForTuples) || !inquiry.tuning.Allows("tuples")) return false;
  const bool lists_values = inquiry.details && !inquiry.module.Is(inquiry.task.where.expr, 1);
  return start.loops().size() > 1 || (inquiry.task.game.is_bag() && !lists_values);
}

}  // namespace

std::optional<Answer> AnswerBySums(const Inquiry& inquiry) {
  const std::string& engine = inquiry.tuning.engine;
  if (!engine.empty() && engine != "sums" && engine != "periods") return {};
  if (inquiry.demand.bounded() || !HasMany(inquiry, kMinStartsForTuples)) return {};
  const std::optional<SoleStart> start = SoleStart::Of(inquiry.module, inquiry.task);
  if (!start || !start->constants()) return {};

  const bool suits_tuples = SuitsTuples(inquiry, *start);
  std::optional<Answer> answer;
  if (suits_tuples) answer = AnswerOverTuples(inquiry, *start, kFewValues);
  if (answer) return answer;

  std::optional<ir::Task> task;
  if (HasMany(inquiry, kMinStartsForFormulas) && inquiry.tuning.Allows("formulas")) {
    task = WithFormulas(inquiry, *start);
  }
  std::optional<Inquiry> plain;
  if (task) {
    plain.emplace(inquiry.module, *task, inquiry.context, inquiry.tuning,
                  DemandOf(inquiry.module, *task), inquiry.details, inquiry.solution,
                  inquiry.obstacles);
    inquiry.tuning.Record("formulas");
    if (inquiry.tuning.Allows("proof")) answer = AnswerByProof(*plain);
  }
  if (!answer && suits_tuples) answer = AnswerOverTuples(inquiry, *start, kManyValues);
  if (answer || !plain) return answer;
  StartRows rows(inquiry.module, *task, inquiry.context);
  SolutionCache cache(inquiry.module, inquiry.context, inquiry.tuning);
  return Enumerate(*plain, rows, cache, kSearchSeconds);
}

}  // namespace pile::query
