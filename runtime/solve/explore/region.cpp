#include "runtime/solve/explore/region.h"

namespace pile::solve::explore {

size_t Region::ExpandSlice(size_t first, size_t end, Effort until) {
  graph_.budget().Tick();
  const auto is_unexpanded = [&](NodeId id) { return graph_[id].unexpanded(); };
  const std::span<const NodeId> slice = nodes().subspan(first, end - first);
  unexpanded_.clear();
  std::ranges::copy_if(slice, std::back_inserter(unexpanded_), is_unexpanded);
  if (unexpanded_.empty()) return end;
  graph_.Expand(unexpanded_, until);
  return first + (std::ranges::find_if(slice, is_unexpanded) - slice.begin());
}

void Region::KeepFirst(size_t count) {
  for (const NodeId id : nodes().subspan(count)) graph_[id].mark = 0;
  nodes_.Resize(count);
}

}  // namespace pile::solve::explore
