#include "runtime/exec/buffer.h"

#include <sys/mman.h>

#include <cstdlib>
#include <cstring>
#include <utility>

#include "compiler/base/failure.h"
#include "compiler/messages/exec.h"

namespace pile::exec {
namespace {

constexpr size_t kAlignment = 64;
// From this size on, fresh pages from the system are cheaper than clearing reused ones.
constexpr size_t kMappedFrom = size_t{256} << 10;
constexpr size_t kHugePage = size_t{2} << 20;

void* AllocateSmall(size_t bytes) {
  void* data = std::aligned_alloc(kAlignment, (bytes + kAlignment - 1) / kAlignment * kAlignment);
  return data == nullptr ? nullptr : std::memset(data, 0, bytes);
}

void* AllocateMapped(size_t bytes) {
  void* data = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (data == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
  // Only whole huge pages inside the block are used, so it never takes more than was counted.
  if (bytes >= 2 * kHugePage) madvise(data, bytes, MADV_HUGEPAGE);
#endif
  return data;
}

}  // namespace

Block::Block(Budget& budget, size_t bytes) : budget_(&budget), bytes_(bytes) {
  if (bytes == 0) return;
  budget.Reserve(bytes);
  data_ = bytes < kMappedFrom ? AllocateSmall(bytes) : AllocateMapped(bytes);
  if (data_ == nullptr) {
    budget.Release(bytes);
    throw Failure::Undecided({.cause = {msg::kMemoryRefused, SizeInWords(bytes)}});
  }
}

Block::Block(Block&& other) noexcept { *this = std::move(other); }

Block& Block::operator=(Block&& other) noexcept {
  if (this == &other) return *this;
  Free();
  budget_ = other.budget_;
  data_ = std::exchange(other.data_, nullptr);
  bytes_ = std::exchange(other.bytes_, 0);
  return *this;
}

Block::~Block() { Free(); }

void Block::Free() {
  if (data_ == nullptr) return;
  if (bytes_ < kMappedFrom) {
    std::free(data_);
  } else {
    munmap(data_, bytes_);
  }
  budget_->Release(bytes_);
}

}  // namespace pile::exec
