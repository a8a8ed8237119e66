#include "runtime/solve/explore/graph.h"

#include <algorithm>
#include <atomic>

#include "compiler/messages/explore.h"
#include "runtime/solve/position_text.h"

namespace pile::solve::explore {
namespace {

constexpr Effort kEffortOfJob = 128;
constexpr Effort kEffortOfFault = 1024;

// A job's columns should stay in the second-level cache. One that comes out far larger is split.
constexpr size_t kMovesPerJob = 8192;
constexpr size_t kMostMovesPerJob = 32 * kMovesPerJob;
constexpr size_t kPartsOfFailedJob = 8;
// Fixed, so that the order of the work does not depend on the number of threads.
constexpr size_t kJobsAtOnce = 8;

// Lists up to this size, 16 MB, are kept for the next question.
constexpr size_t kKeptListWords = size_t{1} << 22;

void SortHeaps(Sighted& positions, const std::vector<int>& group) {
  for (size_t sorted = 1; sorted < group.size(); ++sorted) {
    for (size_t i = sorted; i > 0; --i) {
      int64_t* const left = positions.slots[group[i - 1]].data();
      int64_t* const right = positions.slots[group[i]].data();
      for (size_t row = 0, count = positions.count(); row < count; ++row) {
        const int64_t a = left[row];
        const int64_t b = right[row];
        left[row] = std::min(a, b);
        right[row] = std::max(a, b);
      }
    }
  }
}

std::vector<int> MeasuredSlots(const ir::Game& game) {
  const ir::Role role = game.Count(ir::Role::kHeap) > 0 ? ir::Role::kHeap : ir::Role::kState;
  std::vector<int> slots;
  for (int slot = 0; slot < game.width(); ++slot) {
    if (game.slots[slot].role == role) slots.push_back(slot);
  }
  return slots;
}

}  // namespace

Graph::Graph(const Problem& problem, Options options)
    : problem_(problem),
      options_(std::move(options)),
      glance_bounds_(BoundsOfGlances(problem.game)),
      measured_slots_(MeasuredSlots(problem.game)),
      positions_(problem.game.width(), budget()),
      nodes_(budget()),
      lists_(budget()),
      expanded_(budget()),
      ids_(budget()),
      new_rows_(budget()) {
  const bool simple =
      HasSimpleMoves(problem.module, problem.game, expanders_.emplace_back(problem).moves());
  const bool looks_ahead = options_.drop_solved && problem.tuning.Allows("won-in-one");
  const bool has_end_rule = !std::ranges::all_of(problem.game.end_rules, &ir::EndRule::when_stuck);
  first_glance_ = simple && looks_ahead ? Glance::kOneMoveHastily : Glance::kEndRules;
  looks_at_long_moves_ = !simple && looks_ahead && has_end_rule;
  if (first_glance_ == Glance::kOneMoveHastily) problem.tuning.Record("won-in-one");
  lists_.Resize(kSolved + 1);
}

std::vector<NodeId> Graph::Add(exec::Batch positions) {
  Sighted added(positions.columns.size(), budget());
  added.Resize(positions.count);
  for (size_t slot = 0; slot < added.slots.size(); ++slot) {
    std::copy_n(positions.columns[slot], positions.count, added.slots[slot].data());
  }
  expanders_.front().Look(first_glance_, added.batch(), added.glances.data());
  for (const std::vector<int>& group : options_.symmetric_heaps) SortHeaps(added, group);
  Store(added);
  return {ids_.begin(), ids_.end()};
}

void Graph::Expand(std::span<const NodeId> ids, Effort limit) {
  std::vector<NodeId> others;
  if (looks_at_long_moves_) {
    SolveLongWins(ids, others);
    ids = others;
  }
  std::deque<std::span<const NodeId>> retries;
  while ((!ids.empty() || !retries.empty()) && effort_ < limit) {
    budget().Tick();
    // A job of one parent may be huge, so it ends its wave.
    size_t count = 0;
    do {
      if (count == jobs_.size()) jobs_.emplace_back(problem_.game.width(), budget());
      Job& job = jobs_[count++];
      if (retries.empty()) {
        job.ids = ids.first(std::min(ids.size(), parents_per_job_));
        ids = ids.subspan(job.ids.size());
      } else {
        job.ids = retries.front();
        retries.pop_front();
      }
    } while (count < kJobsAtOnce && jobs_[count - 1].ids.size() > 1 && !ids.empty());

    RunJobs(count);
    for (size_t i = 0; i < count; ++i) {
      Job& job = jobs_[i];
      effort_ += kEffortOfJob + job.moves;
      if (job.done) {
        Attach(job);
      } else if (job.ids.size() == 1) {
        nodes_[job.ids.front()].options = kBlocked;
      } else {
        const size_t part = (job.ids.size() - 1) / kPartsOfFailedJob + 1;
        for (size_t first = 0; first < job.ids.size(); first += part) {
          retries.push_back(job.ids.subspan(first, std::min(part, job.ids.size() - first)));
        }
      }
    }
    for (Expander& expander : expanders_) effort_ += kEffortOfFault * expander.TakeFaultCount();
  }
}

// A win that shows early in a long loop saves listing the rest of it.
void Graph::SolveLongWins(std::span<const NodeId> ids, std::vector<NodeId>& others) {
  Columns positions(problem_.game.width());
  positions_.Unpack(ids, positions);
  std::vector<int64_t> seen(ids.size());
  expanders_.front().Look(Glance::kLongMoves, positions.batch(), seen.data());
  for (size_t i = 0; i < ids.size(); ++i) {
    Learn(nodes_[ids[i]], seen[i]);
    if (nodes_[ids[i]].unexpanded()) others.push_back(ids[i]);
  }
  if (others.size() < ids.size()) problem_.tuning.Record("won-in-one");
}

void Graph::RunJobs(size_t count) {
  const bool shared = count > 1 && !problem_.game.is_bag();
  const size_t workers = shared ? std::min<size_t>(count, problem_.context.threads()) : 1;
  if (workers == 1) {
    for (size_t i = 0; i < count; ++i) Run(jobs_[i], expanders_.front());
    return;
  }
  while (expanders_.size() < workers) {
    expanders_.emplace_back(problem_).Prepare(first_glance_, expanders_.front());
  }
  problem_.tuning.Record("threads");
  std::atomic<size_t> next = 0;
  problem_.context.InParallel(static_cast<int>(workers), [&](int worker) {
    for (size_t i = next++; i < count; i = next++) Run(jobs_[i], expanders_[worker]);
  });
}

void Graph::Run(Job& job, Expander& expander) const {
  const size_t most = job.ids.size() == 1 ? kMaxMovesFromPosition : kMostMovesPerJob;
  positions_.Unpack(job.ids, job.parents);
  job.done = expander.Generate(job.parents.batch(), most, job.options, job.sources);
  // How far a failed job got depends on the executor, so it is charged a flat rate.
  job.moves = job.done ? job.options.count() : job.options.count() > most / 2 ? most : 0;
  if (!job.done) return;
  expander.Look(first_glance_, job.options.batch(), job.options.glances.data());
  job.floors.assign(job.ids.size(), Bounds().low);
  if (options_.drop_solved) DropSolved(job);
  for (const std::vector<int>& group : options_.symmetric_heaps) SortHeaps(job.options, group);
}

void Graph::DropSolved(Job& job) const {
  Sighted& options = job.options;
  const GlanceBounds bounds_of = glance_bounds_;
  job.kept.Resize(options.count());
  size_t kept = 0;
  for (uint32_t row = 0, count = job.kept.size(); row < count; ++row) {
    const Bounds seen = bounds_of[options.glances[row]];
    // An option seen by the end rules alone may be stuck, so only exact bounds are to be trusted.
    Value& floor = job.floors[job.sources[row]];
    floor = std::max(floor, seen.exact() ? Before(seen.high) : Bounds().low);
    job.kept[kept] = row;
    job.sources[kept] = job.sources[row];
    kept += seen.exact() ? 0 : 1;
  }
  options.Keep({job.kept.data(), kept});
  job.sources.Resize(kept);
}

void Graph::Attach(Job& job) {
  const size_t parents = job.ids.size();
  const size_t count = job.options.count();
  parents_per_job_ = std::clamp<size_t>(kMovesPerJob * parents / job.moves, 1, exec::kBatch);
  met_an_end_ = met_an_end_ || count < job.moves;
  Store(job.options);

  // The options come family by family, and are sorted by parent here.
  list_ends_.assign(parents, 0);
  for (const uint32_t source : job.sources) ++list_ends_[source];
  auto end = static_cast<uint32_t>(lists_.size());
  lists_.Resize(end + parents + count);
  for (size_t i = 0; i < parents; ++i) {
    nodes_[job.ids[i]].options = end;
    lists_[end] = std::exchange(list_ends_[i], end + 1);
    end += lists_[end] + 1;
  }
  for (size_t row = 0; row < count; ++row) {
    __builtin_prefetch(&nodes_[ids_[row]]);
    lists_[list_ends_[job.sources[row]]++] = ids_[row];
  }

  expanded_.Append(job.ids);
  if (!options_.drop_solved) return;
  for (size_t i = 0; i < parents; ++i) {
    Node& node = nodes_[job.ids[i]];
    node.bounds.low = std::max(node.bounds.low, job.floors[i]);
    Tighten(node);
  }
}

void Graph::Store(Sighted& positions) {
  const size_t old_size = size();
  if (old_size + positions.count() > options_.most_positions) throw GaveUp(old_size);
  ids_.Resize(positions.count());
  positions_.Intern(positions.batch(), ids_.data());
  nodes_.Resize(positions_.size());
  effort_ += kEffortOfPosition * (size() - old_size);

  new_rows_.Resize(ids_.size());
  size_t added = 0;
  for (uint32_t row = 0; row < new_rows_.size(); ++row) {
    new_rows_[added] = row;
    added += ids_[row] == old_size + added ? 1 : 0;
  }
  positions.Keep({new_rows_.data(), added});
  if (first_glance_ == Glance::kEndRules) {
    expanders_.front().Look(Glance::kAllRules, positions.batch(), positions.glances.data());
  }
  for (size_t row = 0; row < added; ++row) {
    Node node;
    for (const int slot : measured_slots_) {
      node.stones += static_cast<float>(positions.slots[slot][row]);
    }
    Learn(node, positions.glances[row]);
    nodes_[old_size + row] = node;
  }
}

void Graph::Learn(Node& node, int64_t glance) {
  node.bounds.Narrow(glance_bounds_[glance]);
  if (glance == static_cast<int64_t>(ir::Ending::kUnknown)) node.options = kBlocked;
  if (glance_bounds_[glance].exact()) {
    node.options = kSolved;
    met_an_end_ = true;
  }
}

void Graph::Trim() {
  if (lists_.size() <= kKeptListWords) return;
  for (const NodeId id : expanded_) nodes_[id].options = kUnexpanded;
  expanded_ = Growing<NodeId>(budget());
  lists_ = Growing<NodeId>(budget());
  lists_.Resize(kSolved + 1);
}

Failure Graph::ObstacleAt(NodeId blocked) {
  Columns position(problem_.game.width());
  positions_.Unpack({&blocked, 1}, position);
  return expanders_.front().ObstacleAt(position.batch(), NameOf(blocked));
}

std::string Graph::NameOf(NodeId id) const {
  Columns position(problem_.game.width());
  positions_.Unpack({&id, 1}, position);

  return PositionText(problem_.game, problem_.context.bags(), RowAt(position.batch(), 0));
}

Failure GaveUp(size_t positions) {
  return Failure::Undecided({.cause = {msg::kExploredInVain, positions},
                             .notes = {msg::kExploredInVainWhy, msg::kExploredInVainWayOut}});
}

}  // namespace pile::solve::explore
