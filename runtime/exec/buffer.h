#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "runtime/exec/budget.h"

namespace pile::exec {

// Zeroed memory counted against a budget, aligned to 64 bytes. Large blocks use huge pages and
// cost nothing until touched.
class Block {
 public:
  Block() = default;
  Block(Budget& budget, size_t bytes);
  Block(Block&& other) noexcept;
  Block& operator=(Block&& other) noexcept;
  ~Block();

  void* data() const { return data_; }
  size_t bytes() const { return bytes_; }

 private:
  void Free();

  Budget* budget_ = nullptr;
  void* data_ = nullptr;
  size_t bytes_ = 0;
};

// Every table that grows with the game lives in one of these.
template <typename T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  Buffer(Budget& budget, size_t count)
      : block_(budget, count > SIZE_MAX / sizeof(T) ? SIZE_MAX : count * sizeof(T)) {}

  T* data() const { return static_cast<T*>(block_.data()); }
  size_t size() const { return block_.bytes() / sizeof(T); }
  T& operator[](size_t index) const { return data()[index]; }
  std::span<T> span() const { return {data(), size()}; }

 private:
  Block block_;
};

}  // namespace pile::exec
