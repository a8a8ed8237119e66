#pragma once

#include <cstdint>
#include <set>
#include <span>

#include "runtime/exec/arena.h"

namespace pile::exec {

// A list that had to be built. Its address is an integer, so it travels like any other value.
//
//   handle -> | length | item 0 | item 1 | ... |
class BuiltList {
 public:
  explicit BuiltList(int64_t handle)
      : words_(reinterpret_cast<int64_t*>(handle)) {}  // NOLINT(performance-no-int-to-ptr)
  // An empty list with room for `capacity` items.
  BuiltList(Arena& arena, size_t capacity) : words_(arena.New<int64_t>(capacity + 1)) { Resize(0); }

  int64_t handle() const { return reinterpret_cast<intptr_t>(words_); }
  std::span<int64_t> items() const { return {words_ + 1, static_cast<size_t>(words_[0])}; }
  void Append(int64_t item) const { words_[++words_[0]] = item; }
  void Resize(size_t length) const { words_[0] = static_cast<int64_t>(length); }

  static BuiltList Copy(Arena& arena, std::span<const int64_t> items);
  // The meaning of Without.
  BuiltList Without(Arena& arena, std::span<const int64_t> indexes) const;

 private:
  int64_t* words_;
};

// The meaning of Distinct, in place: returns the start of `items` that holds the result.
std::span<int64_t> SortDistinct(std::span<int64_t> items);

// The meaning of JoinDistinct.
class ListSet {
 public:
  explicit ListSet(Arena& storage) : storage_(storage) {}

  void Insert(std::span<const int64_t> list);
  BuiltList Join(Arena& arena) const;

 private:
  struct Less {
    bool operator()(std::span<const int64_t> a, std::span<const int64_t> b) const;
  };

  Arena& storage_;
  std::set<std::span<const int64_t>, Less> lists_;
};

}  // namespace pile::exec
