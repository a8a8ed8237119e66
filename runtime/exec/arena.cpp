#include "runtime/exec/arena.h"

#include <algorithm>

namespace pile::exec {

void Arena::Advance(size_t bytes) {
  // Blocks double, so that a small job touches little memory and a large one makes few blocks.
  constexpr size_t kFirstBlock = 1024;
  constexpr size_t kMostDoublings = 11;
  const size_t index = top_.blocks;
  if (index == blocks_.size() || blocks_[index].bytes() < bytes) {
    blocks_.resize(index);
    const size_t usual = kFirstBlock << std::min(index, kMostDoublings);
    blocks_.emplace_back(budget_, std::max(usual, bytes));
  }
  auto* begin = static_cast<std::byte*>(blocks_[index].data());
  top_ = {index + 1, begin, begin + blocks_[index].bytes()};
}

}  // namespace pile::exec
