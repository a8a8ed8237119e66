#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "runtime/solve/explore/expander.h"
#include "runtime/solve/store/position_set.h"

namespace pile::solve::explore {

// Work, in units of one move generated, which is about 20 ns and 4 to 8 bytes. It is counted and
// not timed, so that a run gives the same result on any machine and any number of threads.
using Effort = uint64_t;

inline constexpr Effort kEffortOfPosition = 16;

// Ids and depths must fit 31 bits.
inline constexpr size_t kMaxPositions = size_t{1} << 30;

// The part of a game seen so far: its positions, what is proved of each, and the options of those
// that have been expanded.
class Graph {
 public:
  struct Options {
    // Whether an option solved at a glance is dropped, and kept only in the `low` of its parent.
    bool drop_solved = true;
    std::vector<std::vector<int>> symmetric_heaps;  // stored in ascending order
    size_t most_positions = kMaxPositions;
  };

  struct Node {
    Bounds bounds;
    uint32_t options = kUnexpanded;  // where its list starts in `lists_`
    uint32_t mark = 0;               // for whoever is walking the graph, who must clear it again
    float stones = 0;                // a rough measure of the position, for ordering moves

    // Then it is known to have a move.
    bool unexpanded() const { return options == kUnexpanded; }
    // It ends as `unknown`, its rules fault, or it has too many moves.
    bool blocked() const { return options == kBlocked; }
    bool expanded() const { return options > kBlocked; }
  };

  Graph(const Problem& problem, Options options);

  exec::Budget& budget() const { return problem_.context.budget(); }
  size_t size() const { return nodes_.size(); }
  Effort effort() const { return effort_; }
  // Whether any position seen so far has a known score.
  bool met_an_end() const { return met_an_end_; }

  // These two are valid until a position is added or expanded.
  Node& operator[](NodeId id) const { return nodes_[id]; }
  std::span<const NodeId> OptionsOf(const Node& node) const {
    return {&lists_[node.options] + 1, lists_[node.options]};
  }

  std::vector<NodeId> Add(exec::Batch positions);

  // Expands these different, unexpanded nodes in order, until effort() reaches `limit`.
  void Expand(std::span<const NodeId> ids, Effort limit);

  // Narrows the bounds of an expanded node by those of its options.
  void Tighten(Node& node) const {
    Bounds best = Bounds::Exactly(node.bounds.low);
    for (const NodeId option : OptionsOf(node)) best.Offer(nodes_[option].bounds);
    node.bounds.Narrow(best);
  }

  // Between questions: frees the lists of options if they are large. The bounds stay.
  void Trim();

  Failure ObstacleAt(NodeId blocked);
  std::string NameOf(NodeId id) const;

 private:
  // `lists_` begins with three empty lists, whose places double as a node's state. Any other list
  // is its length and then its nodes.
  static constexpr uint32_t kUnexpanded = 0;
  static constexpr uint32_t kBlocked = 1;
  static constexpr uint32_t kSolved = 2;

  // One thread's share of an expansion.
  struct Job {
    Job(size_t width, exec::Budget& budget)
        : parents(width), options(width, budget), sources(budget), kept(budget) {}

    std::span<const NodeId> ids;
    Columns parents;
    Sighted options;
    Growing<uint32_t> sources;  // for each option, the row of its parent
    Growing<uint32_t> kept;
    std::vector<Value> floors;  // for each parent, the best of the options that were dropped
    size_t moves = 0;
    bool done = false;
  };

  void SolveLongWins(std::span<const NodeId> ids, std::vector<NodeId>& others);
  void RunJobs(size_t count);
  void Run(Job& job, Expander& expander) const;
  void DropSolved(Job& job) const;
  void Attach(Job& job);
  // Fills `ids_`, and leaves only the new positions. All must have had the first glance.
  void Store(Sighted& positions);
  void Learn(Node& node, int64_t glance);

  const Problem& problem_;
  Options options_;
  std::deque<Expander> expanders_;  // one for each thread
  Glance first_glance_;             // taken before a position is stored
  bool looks_at_long_moves_;
  GlanceBounds glance_bounds_;
  std::vector<int> measured_slots_;

  PositionSet positions_;
  Growing<Node> nodes_;
  Growing<NodeId> lists_;
  Growing<NodeId> expanded_;
  Effort effort_ = 0;
  bool met_an_end_ = false;
  size_t parents_per_job_ = exec::kBatch;

  std::deque<Job> jobs_;
  Growing<NodeId> ids_;
  Growing<uint32_t> new_rows_;
  std::vector<uint32_t> list_ends_;
};

// For a question still open after this many positions.
Failure GaveUp(size_t positions);

}  // namespace pile::solve::explore
