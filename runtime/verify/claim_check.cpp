#include "runtime/verify/claim_check.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace pile::verify {
namespace {

using solve::Score;

// A position can be claimed at many depths, and in a long game that would take quadratic time. So
// beyond this depth a claim is replaced by the strongest of its kind, from the exact score.
constexpr int64_t kShallow = 16;
// Once this many moves have gone by that nobody needed, the rest start again by themselves.
constexpr size_t kMostIdleMoves = 1 << 14;

bool NeedsOneOption(Claim claim) { return claim.holds == (claim.depth % 2 == 0); }

// A loss rests on wins and a win on losses, so "any depth" only changes sides.
int64_t DepthOfOptions(int64_t depth) { return depth == Claim::kAnyDepth ? depth + 1 : depth - 1; }

bool IsWithin(Score score, int64_t depth) {
  return (depth % 2 == 0 ? score.won() : score.lost()) && score.depth() <= depth;
}

// Runs `ask(positions, answers)`. The solution may be unable to decide a position that the answer
// does not rest on; such a one gets nothing.
template <typename Answer, typename Ask>
std::vector<std::optional<Answer>> AskWherePossible(solve::Columns& positions, exec::Budget& budget,
                                                    std::exception_ptr& obstacle, Ask ask) {
  std::vector<Answer> answers(positions.count());
  try {
    ask(positions.batch(), answers.data());
    return {answers.begin(), answers.end()};
  } catch (const Failure&) {
    budget.Tick();
    obstacle = std::current_exception();
    if (positions.count() == 1) return {std::nullopt};
  }
  std::vector<std::optional<Answer>> each;
  for (size_t row = 0; row < positions.count(); ++row) {
    solve::Columns one(positions.width());
    one.Append(positions.batch(), row);
    each.push_back(AskWherePossible<Answer>(one, budget, obstacle, ask).front());
  }
  return each;
}

}  // namespace

bool ClaimCheck::Implied(Claim claim) {
  taken_.resize(ledger_.size());
  const Taken& taken = taken_[claim.id];
  const int64_t side = claim.depth % 2;
  if (claim.holds) return taken.holds_at[side] <= claim.depth;
  return taken.fails_at[side] >= claim.depth || taken.holds_at[1 - side] != INT64_MAX;
}

void ClaimCheck::Add(Claim claim) {
  if (claim.depth < 0 || Implied(claim)) return;
  // The score behind a bounded "no" may be out of reach, and the deepest such claim comes first.
  const bool deep = claim.holds ? claim.depth > kShallow : claim.depth >= Claim::kAnyDepth;
  if (deep && !taken_[claim.id].scored) {
    deep_.push_back(claim);
  } else {
    Take(claim);
  }
}

void ClaimCheck::Take(Claim claim) {
  if (claim.depth < 0 || Implied(claim)) return;
  if (claim.holds && claim.depth >= Claim::kAnyDepth) claim.depth = SomeDepth(claim);
  Taken& taken = taken_[claim.id];
  (claim.holds ? taken.holds_at : taken.fails_at)[claim.depth % 2] = claim.depth;
  unchecked_.push_back(claim);
}

void ClaimCheck::AddScore(size_t id, Score score) {
  if (score.drawn()) {
    Take({id, Claim::kAnyDepth, false});
    Take({id, Claim::kAnyDepth + 1, false});
  } else {
    Take({id, score.depth(), true});
    Take({id, score.depth() - 2, false});
  }
}

void ClaimCheck::AddOutcome(size_t id, int64_t outcome) {
  if (outcome == 0) {
    AddScore(id, Score());
  } else {
    Add({id, Claim::kAnyDepth + (outcome < 0 ? 1 : 0), true});
  }
}

// A win or a loss is proved only by a depth. Where the exact one is undecided, any will do.
int64_t ClaimCheck::SomeDepth(Claim claim) {
  constexpr int64_t kDeepest = int64_t{1} << 40;
  solve::Columns position = PositionsOf({&claim, 1});
  bool any_undecided = false;
  for (int64_t depth = claim.depth % 2; depth < kDeepest; depth = 2 * depth + 2 - depth % 2) {
    const std::optional<int64_t> decided = AskWithin(depth, position).front();
    if (decided == 1) return depth;
    any_undecided |= !decided;
  }
  if (any_undecided) std::rethrow_exception(obstacle_);
  throw Refutation(claim);
}

std::vector<std::optional<int64_t>> ClaimCheck::AskWithin(int64_t depth,
                                                          solve::Columns& positions) {
  return AskWherePossible<int64_t>(
      positions, ledger_.budget(), obstacle_,
      [&](exec::Batch batch, int64_t* answers) { solution_.DecidedWithin(depth, batch, answers); });
}

void ClaimCheck::TakeExactScores() {
  const std::vector<Claim> claims = std::exchange(deep_, {});
  solve::Columns positions = PositionsOf(claims);
  const auto scores = AskWherePossible<Score>(
      positions, ledger_.budget(), obstacle_,
      [&](exec::Batch batch, Score* answers) { solution_.Scores(batch, answers); });
  for (size_t i = 0; i < claims.size(); ++i) {
    if (scores[i]) AddScore(claims[i].id, *scores[i]);
    Take(claims[i]);
    taken_[claims[i].id].scored = true;
  }
}

void ClaimCheck::Finish() {
  while (!deep_.empty() || !unchecked_.empty()) {
    ledger_.budget().Tick();
    if (!deep_.empty()) TakeExactScores();
    const auto end = unchecked_.begin() + std::min<ptrdiff_t>(exec::kBatch, unchecked_.size());
    const std::vector<Claim> claims(unchecked_.begin(), end);
    unchecked_.erase(unchecked_.begin(), end);
    Check(claims);
  }
}

void ClaimCheck::Check(std::span<const Claim> claims) {
  std::vector<ir::Ending> endings(claims.size());
  ledger_.moves().Endings(PositionsOf(claims).batch(), endings.data());
  std::vector<Claim> unfinished;
  for (size_t i = 0; i < claims.size(); ++i) {
    if (endings[i] == ir::Ending::kNone) {
      unfinished.push_back(claims[i]);
    } else {
      CheckEnding(claims[i], endings[i]);
    }
  }
  while (!unfinished.empty()) unfinished = CheckOptions(unfinished);
}

std::vector<Claim> ClaimCheck::CheckOptions(std::span<const Claim> claims) {
  std::vector<Progress> progress(claims.size());
  size_t idle = 0;
  const bool all_seen =
      ledger_.moves().Each(PositionsOf(claims).batch(), [&](const exec::Rows& options) {
        ledger_.budget().Tick();
        for (size_t row = 0; row < options.values.count; ++row) {
          const Claim& claim = claims[options.sources[row]];
          Progress& seen = progress[options.sources[row]];
          seen.has_move = true;
          if (seen.has_witness) {
            ++idle;
          } else if (claim.depth == 0) {
            if (claim.holds) throw Refutation(claim);
            seen.has_witness = true;
          } else if (!NeedsOneOption(claim)) {
            Add({ledger_.IdOf(options.values, row), DepthOfOptions(claim.depth), claim.holds});
          }
        }
        FindWitnesses(claims, options, progress);
        return idle <= kMostIdleMoves;
      });

  std::vector<Claim> rest;
  std::vector<Claim> stuck;
  for (size_t i = 0; i < claims.size(); ++i) {
    if (progress[i].has_witness) continue;
    if (!all_seen) {
      rest.push_back(claims[i]);
    } else if (!progress[i].has_move) {
      stuck.push_back(claims[i]);
    } else if (NeedsOneOption(claims[i])) {
      if (progress[i].has_undecided_option) std::rethrow_exception(obstacle_);
      throw Refutation(claims[i]);
    }
  }
  std::vector<ir::Ending> endings(stuck.size());
  ledger_.moves().StuckEndings(PositionsOf(stuck).batch(), endings.data());
  for (size_t i = 0; i < stuck.size(); ++i) CheckEnding(stuck[i], endings[i]);
  return rest;
}

void ClaimCheck::FindWitnesses(std::span<const Claim> claims, const exec::Rows& options,
                               std::vector<Progress>& progress) {
  std::map<int64_t, std::vector<size_t>> rows_by_depth;
  for (size_t row = 0; row < options.values.count; ++row) {
    const uint32_t source = options.sources[row];
    if (!NeedsOneOption(claims[source]) || progress[source].has_witness) continue;
    rows_by_depth[DepthOfOptions(claims[source].depth)].push_back(row);
  }
  for (const auto& [depth, rows] : rows_by_depth) {
    solve::Columns candidates(options.values.columns.size());
    for (const size_t row : rows) candidates.Append(options.values, row);
    const auto decided = AskWithin(depth, candidates);
    for (size_t i = 0; i < rows.size(); ++i) {
      const uint32_t source = options.sources[rows[i]];
      const bool holds = claims[source].holds;
      progress[source].has_undecided_option |= !decided[i];
      if (progress[source].has_witness || decided[i] != static_cast<int64_t>(holds)) continue;
      progress[source].has_witness = true;
      Add({ledger_.IdOf(options.values, rows[i]), depth, holds});
    }
  }
}

void ClaimCheck::CheckEnding(Claim claim, ir::Ending ending) const {
  if (ending == ir::Ending::kUnknown || IsWithin(Score::Of(ending), claim.depth) != claim.holds) {
    throw Refutation(claim);
  }
}

solve::Columns ClaimCheck::PositionsOf(std::span<const Claim> claims) const {
  std::vector<size_t> ids;
  for (const Claim& claim : claims) ids.push_back(claim.id);
  return ledger_.PositionsOf(ids);
}

// In Pile's own words: `wins_within(2)`, `not lost`.
Failure ClaimCheck::Refutation(Claim claim) const {
  const bool to_win = claim.depth % 2 == 0;
  const std::string bounded =
      (to_win ? "wins_within(" : "loses_within(") + std::to_string(claim.depth / 2) + ')';
  const std::string question = claim.depth < Claim::kAnyDepth ? bounded : to_win ? "won" : "lost";
  return ledger_.Refutation(claim.id, (claim.holds ? "" : "not ") + question);
}

}  // namespace pile::verify
