#include "runtime/verify/checked_solution.h"

#include <algorithm>

#include "runtime/verify/claim_check.h"
#include "runtime/verify/grundy_check.h"
#include "runtime/verify/sum_check.h"

namespace pile::verify {

struct CheckedSolution::State {
  State(ir::Module& module, const ir::Game& game, exec::Context& context, solve::Solution& solution)
      : solution(solution), ledger(module, game, context), sums(module, game, ledger) {}

  // A check that was cut off has taken up claims that it never checked, so it is not kept.
  template <typename Check, typename Run>
  void With(std::unique_ptr<Check>& kept, Run run) {
    std::unique_ptr<Check> check =
        kept ? std::move(kept) : std::make_unique<Check>(ledger, solution);
    run(*check);
    kept = std::move(check);
  }

  template <typename AddClaim>
  void CheckEach(exec::Batch positions, AddClaim add) {
    With(claims, [&](ClaimCheck& check) {
      for (size_t row = 0; row < positions.count; ++row)
        add(check, ledger.IdOf(positions, row), row);
      check.Finish();
    });
  }

  solve::Solution& solution;
  Ledger ledger;
  SumCheck sums;
  std::unique_ptr<ClaimCheck> claims;
  std::unique_ptr<GrundyCheck> grundy;
};

CheckedSolution::CheckedSolution(ir::Module& module, const ir::Game& game, exec::Context& context,
                                 solve::Solution& solution)
    : state_(std::make_unique<State>(module, game, context, solution)) {}

CheckedSolution::~CheckedSolution() = default;

void CheckedSolution::Scores(exec::Batch positions, solve::Score* scores) {
  state_->solution.Scores(positions, scores);
  state_->CheckEach(positions, [&](ClaimCheck& check, size_t id, size_t row) {
    check.AddScore(id, scores[row]);
  });
}

void CheckedSolution::Outcomes(exec::Batch positions, int64_t* outcomes) {
  state_->solution.Outcomes(positions, outcomes);
  state_->CheckEach(positions, [&](ClaimCheck& check, size_t id, size_t row) {
    const std::optional<int64_t> value = state_->sums.GrundyValue(positions, row);
    if (!value) return check.AddOutcome(id, outcomes[row]);
    if (outcomes[row] == (*value == 0 ? -1 : 1)) return;
    throw state_->ledger.Refutation(id, outcomes[row] == 0  ? "drawn"
                                        : outcomes[row] > 0 ? "won"
                                                            : "lost");
  });
}

void CheckedSolution::DecidedWithin(int64_t depth, exec::Batch positions, int64_t* decided) {
  state_->solution.DecidedWithin(depth, positions, decided);
  const int64_t capped = std::min(depth, Claim::kAnyDepth + depth % 2);
  state_->CheckEach(positions, [&](ClaimCheck& check, size_t id, size_t row) {
    check.Add({id, capped, decided[row] != 0});
  });
}

void CheckedSolution::GrundyValues(exec::Batch positions, int64_t* values) {
  state_->solution.GrundyValues(positions, values);
  Ledger& ledger = state_->ledger;
  solve::Columns others(positions.columns.size());
  std::vector<int64_t> claimed;
  for (size_t row = 0; row < positions.count; ++row) {
    if (const std::optional<int64_t> value = state_->sums.GrundyValue(positions, row)) {
      CompareGrundyValues(ledger, ledger.IdOf(positions, row), value, values[row]);
    } else {
      others.Append(positions, row);
      claimed.push_back(values[row]);
    }
  }
  state_->With(state_->grundy,
               [&](GrundyCheck& check) { check.Check(others.batch(), claimed.data()); });
}

size_t CheckedSolution::checked() const { return state_->ledger.size(); }

}  // namespace pile::verify
