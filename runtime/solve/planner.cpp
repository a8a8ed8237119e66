#include "runtime/solve/planner.h"

#include <algorithm>

#include "compiler/base/failure.h"
#include "compiler/messages/solve.h"
#include "runtime/solve/explore/explore.h"
#include "runtime/solve/sums/periods.h"
#include "runtime/solve/sums/sums.h"

namespace pile::solve {
namespace {

struct Engine {
  const char* name;
  Bid (*bid)(const Problem&);
};

constexpr Engine kEngines[] = {{"explore", BidExplore}, {"sums", BidSums}, {"periods", BidPeriods}};

void CheckEngineExists(const std::string& wanted) {
  std::vector<Text> names;
  for (const Engine& engine : kEngines) {
    if (wanted == engine.name) return;
    names.emplace_back(engine.name);
  }
  throw Failure::BadInput({.cause = {msg::kNoSuchSolver, wanted, Text::Join(names, ", ")}});
}

}  // namespace

std::vector<Candidate> Plan(const Problem& problem) {
  const Tuning& tuning = problem.tuning;
  if (!tuning.engine.empty()) CheckEngineExists(tuning.engine);
  std::vector<Candidate> candidates;
  for (const Engine& engine : kEngines) {
    const bool allowed =
        tuning.engine.empty() ? tuning.Allows(engine.name) : tuning.engine == engine.name;
    candidates.push_back(
        {engine.name, allowed ? engine.bid(problem) : Bid{.reason = msg::kEngineTurnedOff}});
  }
  std::ranges::stable_sort(candidates, {}, [](const Candidate& candidate) {
    return std::pair(!candidate.bid.solve, candidate.bid.seconds);
  });
  return candidates;
}

std::unique_ptr<Solution> Solve(const Problem& problem) {
  const std::vector<Candidate> candidates = Plan(problem);
  for (const Candidate& candidate : candidates) {
    if (!candidate.bid.solve) break;
    if (std::unique_ptr<Solution> solution = candidate.bid.solve()) {
      problem.tuning.Record(candidate.engine);
      return solution;
    }
  }
  const auto forced = std::ranges::find(candidates, problem.tuning.engine, &Candidate::engine);
  const Candidate& refused = forced == candidates.end() ? candidates.front() : *forced;
  throw Failure::Undecided(
      {.cause = {msg::kEngineRefuses, refused.engine}, .notes = {refused.bid.reason}});
}

}  // namespace pile::solve
