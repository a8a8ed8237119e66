#include "runtime/solve/planner.h"

#include <algorithm>

#include "compiler/base/failure.h"
#include "compiler/messages/solve.h"
#include "runtime/solve/dense/census/census.h"
#include "runtime/solve/dense/propagate/propagate.h"
#include "runtime/solve/dense/sweep/sweep.h"
#include "runtime/solve/explore/explore.h"
#include "runtime/solve/forecast.h"
#include "runtime/solve/spans/spans.h"
#include "runtime/solve/sums/periods.h"
#include "runtime/solve/sums/sums.h"
#include "runtime/solve/trial.h"

namespace pile::solve {
namespace {

struct Engine {
  const char* name;
  Bid (*bid)(const Problem&);
};

constexpr Engine kEngines[] = {{"explore", BidExplore},     {"sweep", BidSweep},
                               {"propagate", BidPropagate}, {"census", BidCensus},
                               {"spans", BidSpans},         {"sums", BidSums},
                               {"periods", BidPeriods}};

// When the best plan is over the memory limit, one that cannot tell its size is tried only if it
// looks this quick and could at least hold the starts. Otherwise the job is refused at once.
constexpr double kWorthTryingSeconds = 30;
constexpr double kLeastBytesPerStart = 8;

// Before a long job for a few starts, a search gets a small share of its time.
constexpr double kWorthATrialSeconds = 1;
constexpr double kTrialSecondsPerStart = 1e-5;
constexpr double kShareForATrial = 0.05;
constexpr double kLongestTrialSeconds = 3;

// While it lives, analysing the rules counts against the time limit.
class TimedAnalysis {
 public:
  explicit TimedAnalysis(const Problem& problem)
      : module_(problem.module),
        outer_(module_.SetTick([&budget = problem.context.budget()] { budget.Tick(); })) {}
  TimedAnalysis(const TimedAnalysis&) = delete;
  ~TimedAnalysis() { module_.SetTick(std::move(outer_)); }

 private:
  ir::Module& module_;
  std::function<void()> outer_;
};

void CheckEngineExists(const std::string& wanted) {
  std::vector<Text> names;
  for (const Engine& engine : kEngines) {
    if (wanted == engine.name) return;
    names.emplace_back(engine.name);
  }
  throw Failure::BadInput({.cause = {msg::kNoSuchSolver, wanted, Text::Join(names, ", ")}});
}

std::unique_ptr<Solution> SolveByFirstAble(const Problem& problem,
                                           const std::vector<Candidate>& candidates) {
  const TimedAnalysis timed(problem);
  exec::Budget& budget = problem.context.budget();
  const auto fits = [&](double bytes) { return bytes <= static_cast<double>(budget.available()); };
  const auto might_fit = [&](const Candidate& other) {
    const Bid& bid = other.bid;
    const double least =
        bid.bytes > 0 ? bid.bytes : problem.demand.start_count * kLeastBytesPerStart;
    return bid.solve && fits(least) && (bid.bytes > 0 || bid.seconds < kWorthTryingSeconds);
  };
  for (const Candidate& candidate : candidates) {
    if (!candidate.bid.solve) break;
    const bool too_large = candidate.bid.bytes > 0 && !fits(candidate.bid.bytes);
    if (too_large && std::ranges::any_of(candidates, might_fit)) continue;
    if (too_large) RequireMemory(budget, candidate.bid.bytes);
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

}  // namespace

std::vector<Candidate> Plan(const Problem& problem) {
  const TimedAnalysis timed(problem);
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
  std::vector<Candidate> candidates = Plan(problem);
  const Bid& best = candidates.front().bid;
  const auto search = std::ranges::find(candidates, "explore", &Candidate::engine);
  const double seconds = std::min(best.seconds * kShareForATrial, kLongestTrialSeconds);
  if (search == candidates.begin() || !search->bid.solve || best.seconds < kWorthATrialSeconds ||
      problem.demand.start_count * kTrialSecondsPerStart > seconds) {
    return SolveByFirstAble(problem, candidates);
  }
  problem.tuning.Record("trial");
  std::unique_ptr<Solution> hopeful = search->bid.solve();
  return TryFirst(problem.context.budget(), std::move(hopeful), seconds,
                  [problem, candidates = std::move(candidates)] {
                    return SolveByFirstAble(problem, candidates);
                  });
}

}  // namespace pile::solve
