#include "runtime/query/session.h"

#include <algorithm>
#include <new>

#include "compiler/base/failure.h"
#include "compiler/messages/query.h"
#include "runtime/query/demand.h"
#include "runtime/query/enumerate.h"
#include "runtime/query/likely_cause.h"
#include "runtime/query/proof/proof.h"
#include "runtime/query/rows/rows.h"
#include "runtime/query/sums/sums.h"

namespace pile::query {
namespace {

struct NamedMethod {
  const char* name;
  Method answer;
};

constexpr NamedMethod kMethods[] = {
    {"sums", AnswerBySums}, {"proof", AnswerByProof}, {"rows", AnswerByRows}};

std::optional<Answer> TryMethods(const Inquiry& inquiry) {
  for (const NamedMethod& method : kMethods) {
    if (!inquiry.tuning.Allows(method.name)) continue;
    if (std::optional<Answer> answer = method.answer(inquiry)) return answer;
  }
  return std::nullopt;
}

bool HasNone(const Answer& answer) {
  const auto is_none = [](const auto& group) {
    return !group.empty() && group[0].kind == ir::Cell::Kind::kNone;
  };
  return std::ranges::any_of(answer.groups, is_none) ||
         std::ranges::all_of(answer.groups, &std::vector<ir::Cell>::empty);
}

}  // namespace

Session::Session(ir::Module& module, exec::Context& context, const solve::Tuning& tuning,
                 double search_seconds, Verification* verification)
    : module_(module),
      context_(context),
      tuning_(tuning),
      search_seconds_(search_seconds),
      verification_(verification),
      cache_(module, context, tuning, verification) {}

Answer Session::Ask(const ir::Task& task, bool details) {
  try {
    return Find(task, details);
  } catch (Failure& failure) {
    cache_.Clear();
    Span& span = failure.diagnostics().front().span;
    if (!span.known() && !task.built_in) span = task.span;
    throw;
  } catch (const std::bad_alloc&) {
    cache_.Clear();
    throw Failure::Undecided({msg::kSystemOutOfMemory, task.span});
  }
}

Answer Session::Find(const ir::Task& task, bool details) {
  context_.budget().Tick();
  StartRows rows(module_, task, context_);
  rows.CheckAhead();
  std::vector<Text> obstacles;
  Inquiry inquiry{module_, task, context_, tuning_, DemandOf(module_, task), details};
  inquiry.solution = [&]() -> solve::Solution& { return cache_.For(task.game, inquiry.demand); };
  inquiry.obstacles = &obstacles;
  std::optional<Answer> answer =
      verification_ != nullptr ? FindVerified(inquiry, rows) : TryMethods(inquiry);
  if (!answer) answer = Enumerate(inquiry, rows, cache_, search_seconds_);
  if (details && HasNone(*answer)) {
    if (auto cause = LikelyCauseOfNone(inquiry, rows)) answer->notes.push_back(std::move(*cause));
  }
  return std::move(*answer);
}

// Only values asked of a solution one by one can be checked, so the quicker methods come last.
Answer Session::FindVerified(const Inquiry& inquiry, StartRows& rows) {
  try {
    return Enumerate(inquiry, rows, cache_, search_seconds_);
  } catch (const Failure& failure) {
    const Message* cause = &failure.cause();
    if (cause != &msg::kOpenRangeUndecided && cause != &msg::kTooManyStarts) throw;
    std::optional<Answer> answer = TryMethods(inquiry);
    if (!answer) throw;
    ++verification_->unchecked_answers;
    return std::move(*answer);
  }
}

}  // namespace pile::query
