#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "runtime/solve/explore/graph.h"

namespace pile::solve::explore {

// The nodes nearest to some roots, found breadth first and expanded on the way. While it lives,
// the mark of each is its place in the region plus one.
class Region {
 public:
  struct Reach {
    Effort size = 0;            // about what it would take to expand the whole region
    Effort until = 0;           // for Graph::effort
    int64_t moves = INT64_MAX;  // nodes this many moves from the nearest root are left out
  };

  // `follow(id, add)` calls `add` with each option of an expanded node that is worth including.
  template <typename Follow>
  Region(Graph& graph, std::span<const NodeId> roots, Reach reach, Follow follow);
  Region(const Region&) = delete;
  ~Region() { KeepFirst(0); }

  std::span<const NodeId> nodes() const { return nodes_; }
  // Whether it stopped for want of nodes, and not of effort.
  bool complete() const { return complete_; }
  // The nearest blocked node that was met.
  std::optional<NodeId> blocked() const { return blocked_; }

 private:
  static constexpr size_t kSlice = 8 * exec::kBatch;

  void Add(NodeId id) {
    if (graph_[id].mark != 0) return;
    nodes_.Push(id);
    graph_[id].mark = static_cast<uint32_t>(nodes_.size());
  }
  // Expands as many of these nodes as the effort allows, and returns where the expanded ones end.
  size_t ExpandSlice(size_t first, size_t end, Effort until);
  void KeepFirst(size_t count);

  Graph& graph_;
  Growing<NodeId> nodes_;
  std::optional<NodeId> blocked_;
  std::vector<NodeId> unexpanded_;
  bool complete_ = true;
};

template <typename Follow>
Region::Region(Graph& graph, std::span<const NodeId> roots, Reach reach, Follow follow)
    : graph_(graph), nodes_(graph.budget()) {
  for (const NodeId root : roots) Add(root);
  Effort walked = 0;
  size_t next = 0;
  for (int64_t moves = 0; moves < reach.moves && next < nodes_.size() && complete_; ++moves) {
    for (const size_t layer_end = nodes_.size(); next < layer_end;) {
      const size_t most = walked < reach.size ? std::min(layer_end, next + kSlice) : next;
      const size_t end = ExpandSlice(next, most, reach.until);
      complete_ = end > next;
      if (!complete_) break;
      for (; next < end; ++next) {
        const NodeId id = nodes_[next];
        walked += kEffortOfPosition + graph.OptionsOf(graph[id]).size();
        if (graph[id].expanded()) follow(id, [this](NodeId option) { Add(option); });
      }
    }
  }
  const auto blocked = std::ranges::find_if(nodes_, [&](NodeId id) { return graph[id].blocked(); });
  if (blocked != nodes_.end()) blocked_ = *blocked;
  KeepFirst(next);
}

}  // namespace pile::solve::explore
