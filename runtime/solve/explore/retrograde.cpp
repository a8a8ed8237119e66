#include "runtime/solve/explore/retrograde.h"

#include <algorithm>
#include <boost/sort/spreadsort/integer_sort.hpp>

namespace pile::solve::explore {
namespace {

// A node's `low` follows from the `high` of its options and the other way round. So the bounds are
// the exact values of a game with two positions for each node, 2 * place for `low` and the next
// for `high`, in which every move changes sides. That game is solved backwards, nearest ends first.
class Analysis {
 public:
  Analysis(Graph& graph, std::span<const NodeId> nodes)
      : graph_(graph),
        nodes_(nodes),
        sides_(graph.budget(), 2 * nodes.size()),
        parents_end_(graph.budget(), nodes.size() + 1),
        exits_(graph.budget()),
        solved_(graph.budget()) {}

  void Run() {
    CountMoves();
    ListParents();
    Propagate();
    for (size_t place = 0; place < nodes_.size(); ++place) {
      graph_[nodes_[place]].bounds.Narrow({sides_[2 * place].value, sides_[2 * place + 1].value});
    }
  }

 private:
  struct Side {
    Value value;         // a draw until it is shown to be otherwise
    uint32_t undecided;  // moves not yet seen to lose; 0 once it is solved
  };

  static constexpr size_t kStepsPerTick = 1 << 14;
  static constexpr size_t kLookAhead = 8;

  void TickNowAndThen(size_t step) const {
    if (step % kStepsPerTick == 0) graph_.budget().Tick();
  }

  // All that a side can get without staying in the region counts as one more move, its exit.
  void CountMoves() {
    for (size_t place = 0; place < nodes_.size(); ++place) {
      TickNowAndThen(place);
      const Graph::Node& node = graph_[nodes_[place]];
      const bool fixed = node.blocked() || node.bounds.exact();
      Bounds exit = fixed ? node.bounds : Bounds::Exactly(node.bounds.low);
      uint32_t inside = 0;
      for (const NodeId id : MovesOf(node)) {
        const Graph::Node& option = graph_[id];
        if (option.mark == 0) {
          exit.Offer(option.bounds);
        } else {
          ++inside;
          ++parents_end_[option.mark];
        }
      }
      AddSide(2 * place, exit.low, inside);
      AddSide(2 * place + 1, exit.high, inside);
    }
  }

  std::span<const NodeId> MovesOf(const Graph::Node& node) const {
    return node.bounds.exact() ? std::span<const NodeId>() : graph_.OptionsOf(node);
  }

  // An exit that draws is never seen to lose, so that side is never lost.
  void AddSide(size_t side, Value exit, uint32_t inside) {
    sides_[side].undecided = inside + 1;
    if (exit != 0) exits_.Push(static_cast<uint64_t>(DepthOf(exit)) << 32 | side);
  }

  // Afterwards the parents of the node at `place` end at parents_end_[place + 1].
  void ListParents() {
    uint32_t total = 0;
    for (uint32_t& entry : parents_end_.span()) total += std::exchange(entry, total);
    parents_ = {graph_.budget(), total};
    for (size_t place = 0; place < nodes_.size(); ++place) {
      TickNowAndThen(place);
      for (const NodeId id : MovesOf(graph_[nodes_[place]])) {
        const uint32_t mark = graph_[id].mark;
        if (mark != 0) parents_[parents_end_[mark]++] = static_cast<uint32_t>(place);
      }
    }
  }

  void Propagate() {
    boost::sort::spreadsort::integer_sort(exits_.begin(), exits_.end());
    const uint64_t* exit = exits_.begin();
    const auto depth_of = [](uint64_t entry) { return static_cast<int32_t>(entry >> 32); };
    size_t next = 0;
    for (int32_t depth = 0; next < solved_.size() || exit != exits_.end(); ++depth) {
      const size_t layer_end = solved_.size();
      if (next == layer_end) depth = depth_of(*exit);
      for (; exit != exits_.end() && depth_of(*exit) == depth; ++exit) {
        Learn(static_cast<uint32_t>(*exit), depth);
      }
      for (; next < layer_end; ++next) {
        TickNowAndThen(next);
        if (next + 2 * kLookAhead < layer_end) {
          __builtin_prefetch(&parents_end_[solved_[next + 2 * kLookAhead] / 2]);
          __builtin_prefetch(parents_.data() + parents_end_[solved_[next + kLookAhead] / 2]);
        }
        const uint32_t side = solved_[next];
        for (size_t i = parents_end_[side / 2]; i < parents_end_[side / 2 + 1]; ++i) {
          Learn(2 * parents_[i] + 1 - side % 2, depth);
        }
      }
    }
  }

  // One move of the side is worth `depth`, and none that is worth less is still to come.
  void Learn(uint32_t id, int32_t depth) {
    Side& side = sides_[id];
    if (side.undecided == 0) return;
    side.undecided = depth % 2 == 0 ? 0 : side.undecided - 1;
    if (side.undecided != 0) return;
    side.value = AtDepth(depth);
    solved_.Push(id);
  }

  Graph& graph_;
  std::span<const NodeId> nodes_;
  exec::Buffer<Side> sides_;
  exec::Buffer<uint32_t> parents_end_;
  exec::Buffer<uint32_t> parents_;
  Growing<uint64_t> exits_;  // the depth, then the side
  Growing<uint32_t> solved_;
};

}  // namespace

void Retrograde(Graph& graph, const Region& region) { Analysis(graph, region.nodes()).Run(); }

}  // namespace pile::solve::explore
