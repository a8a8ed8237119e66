#include "runtime/solve/store/position_set.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace pile::solve {
namespace {

// Enough probes under way to hide the wait for main memory.
constexpr size_t kLookAhead = 16;
constexpr size_t kFirstIndexSize = 256;

uint32_t HashIn(uint64_t entry) { return static_cast<uint32_t>(entry >> 32); }
NodeId IdIn(uint64_t entry) { return static_cast<NodeId>(entry) - 1; }

}  // namespace

PositionSet::PositionSet(size_t width, exec::Budget& budget)
    : budget_(budget),
      needed_bits_(width, 1),
      layout_(needed_bits_),
      keys_(budget),
      batch_keys_(budget),
      batch_hashes_(budget) {}

void PositionSet::Intern(exec::Batch positions, NodeId* ids) {
  const size_t count = positions.count;
  FitLayout(positions);
  FitIndex(size_ + count);
  Hash(positions);
  const size_t words = layout_.words();
  batch_keys_.Resize(count * words);
  layout_.Pack(positions, batch_keys_.data());
  keys_.Resize((size_ + count) * words);

  const auto home_of = [&](size_t row) { return &index_[Home(HashIn(batch_hashes_[row]))]; };
  for (size_t row = 0; row < std::min(count, 2 * kLookAhead); ++row)
    __builtin_prefetch(home_of(row));
  for (size_t row = 0; row < count; ++row) {
    if (row + 2 * kLookAhead < count) __builtin_prefetch(home_of(row + 2 * kLookAhead));
    if (row + kLookAhead < count) {
      const uint64_t entry = *home_of(row + kLookAhead);
      const bool likely = HashIn(entry ^ batch_hashes_[row + kLookAhead]) == 0 && entry != 0;
      __builtin_prefetch(&keys_[likely ? IdIn(entry) * words : 0]);
    }
    ids[row] = FindOrAdd(HashIn(batch_hashes_[row]), &batch_keys_[row * words]);
  }
  keys_.Resize(size_ * words);
}

inline NodeId PositionSet::FindOrAdd(uint32_t hash, const uint64_t* key) {
  const size_t words = layout_.words();
  size_t at = Home(hash);
  for (; index_[at] != 0; at = (at + 1) & (index_.size() - 1)) {
    if (HashIn(index_[at]) != hash) continue;
    const uint64_t* const stored = &keys_[IdIn(index_[at]) * words];
    uint64_t difference = 0;
    for (size_t word = 0; word < words; ++word) difference |= stored[word] ^ key[word];
    if (difference == 0) return IdIn(index_[at]);
  }
  for (size_t word = 0; word < words; ++word) keys_[size_ * words + word] = key[word];
  index_[at] = uint64_t{hash} << 32 | ++size_;
  return IdIn(index_[at]);
}

void PositionSet::Unpack(std::span<const NodeId> ids, Columns& positions) const {
  positions.Resize(ids.size());
  for (size_t slot = 0; slot < positions.width(); ++slot) {
    int64_t* const values = positions[slot].data();
    for (size_t row = 0; row < ids.size(); ++row) {
      values[row] = layout_.Unpack(&keys_[ids[row] * layout_.words()], slot);
    }
  }
}

void PositionSet::Hash(exec::Batch positions) {
  constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  batch_hashes_.Resize(positions.count);
  uint64_t* const hashes = batch_hashes_.data();
  std::fill_n(hashes, positions.count, 0);
  for (const int64_t* const values : positions.columns) {
    for (size_t row = 0; row < positions.count; ++row) {
      const uint64_t mixed = (hashes[row] + static_cast<uint64_t>(values[row])) * kGoldenRatio;
      hashes[row] = (mixed ^ mixed >> 32) * kGoldenRatio;
    }
  }
}

void PositionSet::FitLayout(exec::Batch positions) {
  bool fits = true;
  for (size_t slot = 0; slot < needed_bits_.size(); ++slot) {
    int& needed = needed_bits_[slot];
    needed = std::max(needed, KeyLayout::BitsFor({positions.columns[slot], positions.count}));
    fits = fits && needed <= layout_.bits(slot);
  }
  if (fits) return;

  KeyLayout wider(needed_bits_);
  Growing<uint64_t> keys(budget_);
  keys.Resize(size_ * wider.words());
  Columns stored(needed_bits_.size());
  std::vector<NodeId> ids;
  for (size_t first = 0; first < size_; first += exec::kBatch) {
    ids.resize(std::min(exec::kBatch, size_ - first));
    std::iota(ids.begin(), ids.end(), static_cast<NodeId>(first));
    Unpack(ids, stored);
    wider.Pack(stored.batch(), &keys[first * wider.words()]);
    budget_.Tick();
  }
  layout_ = std::move(wider);
  keys_ = std::move(keys);
}

// The index is at most three quarters full, which keeps a probe within a cache line or two.
void PositionSet::FitIndex(size_t count) {
  const size_t wanted = std::max(count + count / 3 + 1, kFirstIndexSize);
  if (wanted <= index_.size()) return;
  const exec::Buffer<uint64_t> old =
      std::exchange(index_, exec::Buffer<uint64_t>(budget_, std::bit_ceil(wanted)));
  for (const uint64_t entry : old.span()) {
    if (entry == 0) continue;
    size_t at = Home(HashIn(entry));
    while (index_[at] != 0) at = (at + 1) & (index_.size() - 1);
    index_[at] = entry;
  }
}

}  // namespace pile::solve
