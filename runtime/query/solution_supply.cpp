#include "runtime/query/solution_supply.h"

#include <algorithm>

#include "compiler/ir/rewrite.h"

namespace pile::query {
namespace {

// Setting up a solver takes some tenths of a millisecond. That is lost among games that take
// longer, or when there are few; many tiny games are better searched together.
constexpr double kFewGames = 1024;
constexpr double kSecondsOfLargeGame = 1e-3;

// Windows double, so this much dearer than one of them is about what they would cost in all.
constexpr double kWholeToPart = 8;
constexpr double kNegligibleSeconds = 1e-3;

bool AreOutermost(const std::vector<size_t>& loops) {
  return loops.empty() || loops.back() + 1 == loops.size();
}

bool DependsOnOrder(const ir::Item& item) {
  using enum ir::Aggregate;
  return item.aggregate == kNone || item.aggregate == kAll || item.aggregate == kArgmin ||
         item.aggregate == kArgmax;
}

}  // namespace

std::vector<size_t> RuleLoops(const ir::Module& module, const ir::Task& task) {
  std::set<ir::Var> read;
  for (int slot = 0; slot < task.game.width(); ++slot) {
    if (task.game.slots[slot].role != ir::Role::kParam) continue;
    read.merge(ir::FindReads(module, task.starts[0][slot]).vars);
  }
  std::vector<size_t> loops;
  for (size_t i = 0; i < task.loops.size(); ++i) {
    if (read.contains(task.loops[i].var)) loops.push_back(i);
  }
  return loops;
}

std::optional<ir::Task> WithRuleLoopsFirst(const ir::Module& module, const ir::Task& task) {
  const std::vector<size_t> rule_loops = RuleLoops(module, task);
  if (AreOutermost(rule_loops) || std::ranges::any_of(task.items, DependsOnOrder)) return {};
  std::set<ir::Var> moved;
  for (const size_t i : rule_loops) {
    if (!std::ranges::includes(moved, ir::FindReads(module, task.loops[i].list).vars)) return {};
    moved.insert(task.loops[i].var);
  }
  ir::Task reordered = task;
  std::ranges::stable_partition(reordered.loops,
                                [&](const ir::Loop& loop) { return moved.contains(loop.var); });
  return reordered;
}

SolutionSupply::SolutionSupply(const Inquiry& inquiry, SolutionCache& cache)
    : inquiry_(inquiry), cache_(cache), rule_loops_(RuleLoops(inquiry.module, inquiry.task)) {}

bool SolutionSupply::RulesRead(size_t loop) const {
  return std::ranges::binary_search(rule_loops_, loop);
}

void SolutionSupply::Enter(const Window& part, const Window* whole) {
  part_ = part;
  whole_.reset();
  if (whole != nullptr && *whole != part && !inquiry_.demand.bounded()) whole_ = *whole;
  params_.clear();
  recurring_.clear();
  solution_ = nullptr;
  apart_ = SolvesApart();
  if (apart_) inquiry_.tuning.Record("param-by-param");
}

bool SolutionSupply::SolvesApart() {
  if (rule_loops_.empty() || inquiry_.demand.bounded()) return false;
  if (!inquiry_.tuning.Allows("param-by-param")) return false;
  const std::vector<analysis::Interval> ranges = LoopRanges(inquiry_.module, inquiry_.task, part_);
  double games = 1;
  std::vector<int64_t> middle;
  for (const size_t loop : rule_loops_) {
    games *= ranges[loop].count();
    middle.push_back(ranges[loop].low / 2 + ranges[loop].high / 2);
  }
  return games <= kFewGames || DemandIn(part_).start_count <= kFewGames ||
         cache_.Cost(inquiry_.task.game, DemandIn(Pinned(middle))) > kSecondsOfLargeGame;
}

size_t SolutionSupply::Select(exec::Batch starts, size_t first) {
  if (!apart_) return starts.count;
  std::vector<int64_t> params;
  size_t end = starts.count;
  for (const size_t loop : rule_loops_) {
    const int64_t* column = starts.columns[loop];
    params.push_back(column[first]);
    const auto differs = [&](int64_t value) { return value != column[first]; };
    end = std::find_if(column + first, column + end, differs) - column;
  }
  if (params != params_) solution_ = nullptr;
  params_ = std::move(params);
  return end;
}

solve::Solution& SolutionSupply::Get() {
  if (solution_ != nullptr) return *solution_;
  const ir::Game& game = inquiry_.task.game;
  solve::Demand demand = DemandIn(apart_ ? Pinned(params_) : part_);
  SolutionCache* cache = &cache_;
  if (apart_ && !AreOutermost(rule_loops_)) {
    cache = recurring_.try_emplace(params_, cache_.Sibling()).first->second.get();
  } else if (!apart_ && whole_ && !cache_.Serves(game, demand)) {
    solve::Demand whole = DemandIn(*whole_);
    const double seconds = cache_.Cost(game, whole);
    if (seconds < kNegligibleSeconds || seconds < kWholeToPart * cache_.Cost(game, demand)) {
      demand = std::move(whole);
    }
  }
  solution_ = &cache->For(game, demand);
  return *solution_;
}

void SolutionSupply::Forget() {
  solution_ = nullptr;
  recurring_.clear();
  cache_.Clear();
}

Window SolutionSupply::Pinned(const std::vector<int64_t>& params) const {
  Window window = part_;
  for (size_t i = 0; i < params.size(); ++i) {
    window[inquiry_.task.loops[rule_loops_[i]].var] = analysis::Interval::Of(params[i]);
  }
  return window;
}

solve::Demand SolutionSupply::DemandIn(const Window& window) const {
  return DemandOf(inquiry_.module, inquiry_.task, window);
}

}  // namespace pile::query
