#include "runtime/exec/built_list.h"

#include <algorithm>

namespace pile::exec {

BuiltList BuiltList::Copy(Arena& arena, std::span<const int64_t> items) {
  const BuiltList copy(arena, items.size());
  copy.Resize(items.size());
  std::ranges::copy(items, copy.items().begin());
  return copy;
}

BuiltList BuiltList::Without(Arena& arena, std::span<const int64_t> indexes) const {
  const BuiltList rest(arena, items().size());
  int64_t index = 0;
  for (const int64_t item : items()) {
    if (std::ranges::find(indexes, index++) == indexes.end()) rest.Append(item);
  }
  return rest;
}

std::span<int64_t> SortDistinct(std::span<int64_t> items) {
  std::sort(items.begin(), items.end());
  return {items.begin(), std::unique(items.begin(), items.end())};
}

bool ListSet::Less::operator()(std::span<const int64_t> a, std::span<const int64_t> b) const {
  return std::ranges::lexicographical_compare(a, b);
}

void ListSet::Insert(std::span<const int64_t> list) {
  if (!lists_.contains(list)) lists_.insert(BuiltList::Copy(storage_, list).items());
}

BuiltList ListSet::Join(Arena& arena) const {
  size_t length = 0;
  for (const auto list : lists_) length += list.size();
  const BuiltList joined(arena, length);
  for (const auto list : lists_) {
    for (const int64_t item : list) joined.Append(item);
  }
  return joined;
}

}  // namespace pile::exec
