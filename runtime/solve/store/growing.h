#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include "runtime/exec/buffer.h"

namespace pile::solve {

// A vector whose memory is counted against a budget.
template <typename T>
class Growing {
 public:
  explicit Growing(exec::Budget& budget) : budget_(&budget) {}

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* data() const { return items_.data(); }
  T* begin() const { return data(); }
  T* end() const { return data() + size_; }
  T& operator[](size_t index) const { return items_[index]; }
  T& back() const { return items_[size_ - 1]; }

  // New items are zero, unless the vector was once longer: then they are as it left them.
  void Resize(size_t size) {
    if (size > items_.size()) Reallocate(size);
    size_ = size;
  }
  void Push(T item) {
    Resize(size_ + 1);
    back() = item;
  }
  void Append(std::span<const T> items) {
    Resize(size_ + items.size());
    std::ranges::copy(items, end() - items.size());
  }

 private:
  static constexpr size_t kFirstCapacity = 64;

  [[gnu::noinline]] void Reallocate(size_t size) {
    exec::Buffer<T> larger(*budget_, std::max({size, 2 * items_.size(), kFirstCapacity}));
    std::copy_n(data(), size_, larger.data());
    items_ = std::move(larger);
  }

  exec::Budget* budget_;
  exec::Buffer<T> items_;
  size_t size_ = 0;
};

}  // namespace pile::solve
