#include "runtime/query/proof/proof.h"

#include <algorithm>

#include "compiler/messages/proof.h"
#include "runtime/query/proof/aggregate.h"
#include "runtime/query/proof/few_starts.h"
#include "runtime/query/proof/survey.h"

namespace pile::query {
namespace proof {
namespace {

// Five to ten seconds.
constexpr int64_t kMaxSteps = 100'000'000;
// Listing the values that qualify is a courtesy, and gets about a tenth of a second.
constexpr int64_t kDetailSteps = 2'000'000;
// Even a plain proof takes about this many.
constexpr int64_t kLeastSteps = 10'000;

// A proof that fails must not cost much beside the enumeration that follows it. That searches from
// each start for a bounded question, but may take only a nanosecond a start for a whole table.
int64_t StepsFor(const Inquiry& inquiry) {
  if (!inquiry.tuning.Allows("enumeration")) return kMaxSteps;
  const double steps_per_start = inquiry.demand.bounded() ? 2 : 1.0 / 256;
  return static_cast<int64_t>(
      std::min<double>(kMaxSteps, steps_per_start * inquiry.demand.start_count));
}

// The whole set of qualifying values, for a task that the least few of them have settled.
std::optional<Qualifying> AllQualifying(const Inquiry& inquiry) try {
  StartSpace space(inquiry, kDetailSteps);
  const Survey survey = SurveyStarts(inquiry, space, std::nullopt);
  return survey.doubt ? std::nullopt : QualifyingIn(inquiry, survey.cells);
} catch (const NoProof&) {
  return std::nullopt;
}

Answer AnswerFrom(const Inquiry& inquiry, StartSpace& space, const Survey& survey) {
  const StartSet set(space, survey.cells);
  try {
    if (survey.doubt) throw Obstacle(*survey.doubt);
    Answer answer = AnswerOver(inquiry, set);
    if (inquiry.details) answer.qualifying = QualifyingIn(inquiry, survey.cells);
    return answer;
  } catch (const Obstacle&) {
    std::optional<Answer> answer = set.finite() ? AskWithin(inquiry, set) : std::nullopt;
    if (!answer) throw;
    return *std::move(answer);
  }
}

Answer Prove(const Inquiry& inquiry, int64_t steps) {
  if (inquiry.task.game.is_bag()) throw Obstacle(msg::kProofBag);
  const std::optional<int64_t> enough = LeastValuesAsked(inquiry);
  try {
    StartSpace space(inquiry, steps);
    const Survey survey = SurveyStarts(inquiry, space, enough);
    Answer answer = AnswerFrom(inquiry, space, survey);
    if (answer.qualifying && survey.cut_short) {
      answer.qualifying->complete = false;
      if (auto all = AllQualifying(inquiry)) answer.qualifying = std::move(all);
    }
    return answer;
  } catch (const Flaw& flaw) {
    // Enumeration words the error. The least values may lie before it, and then it does not count.
    if (!enough && !flaw.params.empty()) AskAt(inquiry, inquiry.task.items, flaw.params);
    throw;
  }
}

}  // namespace
}  // namespace proof

std::optional<Answer> AnswerByProof(const Inquiry& inquiry) {
  const int64_t steps = proof::StepsFor(inquiry);
  if (inquiry.task.loops.empty() || steps < proof::kLeastSteps) return std::nullopt;
  try {
    Answer answer = proof::Prove(inquiry, steps);
    inquiry.tuning.Record("proof");
    return answer;
  } catch (const proof::NoProof& failure) {
    if (inquiry.obstacles != nullptr)
      inquiry.obstacles->emplace_back(msg::kNoProof, failure.reason);
    return std::nullopt;
  }
}

}  // namespace pile::query
