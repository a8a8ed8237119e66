#pragma once

#include <cstddef>
#include <vector>

#include "runtime/exec/buffer.h"

namespace pile::exec {

// Hands out uninitialised arrays, and takes them back in the opposite order, many at once.
class Arena {
 public:
  struct Mark {
    size_t blocks = 0;  // how many are in use
    std::byte* next = nullptr;
    std::byte* end = nullptr;
  };

  // Takes back, at the end of a C++ scope, what was handed out during it.
  class Scope {
   public:
    explicit Scope(Arena& arena) : arena_(arena), mark_(arena.top_) {}
    Scope(const Scope&) = delete;
    ~Scope() { arena_.top_ = mark_; }

   private:
    Arena& arena_;
    Mark mark_;
  };

  explicit Arena(Budget& budget) : budget_(budget) {}

  template <typename T>
  T* New(size_t count) {
    const size_t bytes = (count * sizeof(T) + kAlignment - 1) / kAlignment * kAlignment;
    if (bytes > static_cast<size_t>(top_.end - top_.next)) Advance(bytes);
    top_.next += bytes;
    return reinterpret_cast<T*>(top_.next - bytes);
  }

  void Clear() { top_ = {}; }

 private:
  static constexpr size_t kAlignment = 32;

  void Advance(size_t bytes);

  Budget& budget_;
  std::vector<Block> blocks_;
  Mark top_;
};

}  // namespace pile::exec
