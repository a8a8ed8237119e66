#include "runtime/solve/dense/sweep/near_bits.h"

#include <bit>

namespace pile::solve::dense {
namespace {

// Both memos stay in the second-level cache; the general one has far longer entries.
constexpr int kPlainMemoBits = 12;
constexpr int kMemoBits = 8;

size_t MemoIndex(uint64_t key, int bits) { return key * 0x9E37'79B9'7F4A'7C15 >> (64 - bits); }

// Bit d of `distances` stands for the move d cells back.
uint64_t LostInWord(uint64_t won, uint64_t distances) {
  uint64_t lost = 0;
  for (uint64_t undecided = ~won; undecided != 0;) {
    const uint64_t lowest = undecided & (0 - undecided);
    lost |= lowest;
    undecided &= ~(lowest * (distances | 1));
  }
  return lost;
}

// With a single move, the cells that are not won yet alternate along each unbroken chain.
uint64_t AlternateInWord(uint64_t won, int distance) {
  uint64_t lost = ~won & ~(~won << distance);
  uint64_t unbroken = ~won & (~won << distance);
  for (int reach = 2 * distance; reach < kWord; reach *= 2) {
    lost |= unbroken & (lost << reach);
    unbroken &= unbroken << reach;
  }
  return lost;
}

void SettleOneMove(const Plane& plane, Run block, int distance) {
  uint64_t* const stored = plane.stored.data;
  uint64_t before = stored[block.first_word() - 1];
  for (int64_t word = block.first_word(), end = block.end_word(); word < end; ++word) {
    stored[word] = before =
        AlternateInWord(plane.best[word] | before >> (kWord - distance), distance);
  }
}

}  // namespace

void NearBits::Settle(Group& group, Run block, std::span<const Piece> pieces) {
  const Plane& plane = group.planes[0];
  const auto unguarded = [&](const Piece& piece) {
    return piece.IsUnguarded(block.Meet(plane.open), plane.open);
  };
  if (group.planes.size() > 1 || group.has_presets || !std::ranges::all_of(pieces, unguarded)) {
    return SettleAny(group, block, pieces);
  }
  uint64_t distances = 0;
  far_.clear();
  for (const Piece& piece : pieces) {
    if (-piece.offset < kWord) {
      distances |= uint64_t{1} << -piece.offset;
    } else {
      far_.push_back(-piece.offset);
    }
  }
  if (far_.empty() && std::has_single_bit(distances)) {
    return SettleOneMove(plane, block, std::countr_zero(distances));
  }
  plain_memo_.resize(size_t{1} << kPlainMemoBits);
  far_.empty() ? SettlePlain<false>(plane, block, distances)
               : SettlePlain<true>(plane, block, distances);
}

template <bool kHasFar>
void NearBits::SettlePlain(const Plane& plane, Run block, uint64_t distances) {
  uint64_t* const stored = plane.stored.data;
  const uint64_t* const best = plane.best;
  PlainEntry* const memo = plain_memo_.data();
  // The empty entry must not pass for a result.
  const uint64_t tag = distances | 1;
  uint64_t before = stored[block.first_word() - 1];
  for (int64_t word = block.first_word(), end = block.end_word(); word < end; ++word) {
    uint64_t won = best[word];
    for (uint64_t rest = distances; rest != 0; rest &= rest - 1) {
      won |= before >> (kWord - std::countr_zero(rest));
    }
    if constexpr (kHasFar) {
      for (const int64_t distance : far_) {
        const int64_t source = word * kWord - distance;
        if (source > plane.stored.cells.begin - kWord) won |= Window(stored, source);
      }
    }
    PlainEntry& entry = memo[MemoIndex(won, kPlainMemoBits)];
    if (entry.won != won || entry.distances != tag) entry = {tag, won, LostInWord(won, distances)};
    stored[word] = before = entry.lost;
  }
}

void NearBits::SettleAny(Group& group, Run block, std::span<const Piece> pieces) {
  const size_t planes = group.planes.size();
  next_links_.clear();
  for (const Piece& piece : pieces) {
    if (-piece.offset >= kWord) continue;
    next_links_.push_back({piece.plane, static_cast<int>(piece.row - group.first_row),
                           static_cast<int>(-piece.offset)});
  }
  if (next_links_ != links_ || key_.empty()) {
    const bool resized = next_links_.size() != links_.size() || key_.empty();
    links_.swap(next_links_);
    key_.resize(1 + 2 * planes + links_.size());
    key_[0] = ++version_;
    if (resized) memo_.assign((key_.size() + planes) << kMemoBits, 0);
  }
  uint64_t* const won = &key_[1];
  for (int64_t word = block.first_word(); word < block.end_word(); ++word) {
    for (size_t i = 0; i < planes; ++i) {
      won[i] = group.planes[i].best[word];
      won[planes + i] = group.planes[i].preset[word];
    }
    uint64_t* next_guard = won + 2 * planes;
    for (const Piece& piece : pieces) {
      uint64_t guard = piece.cells.BitsIn(word);
      if (guard != 0 && piece.mask != nullptr) guard &= piece.mask[word];
      const uint64_t* const from = group.OfRow(piece.row).stored.data;
      if (-piece.offset >= kWord) {
        if (guard != 0) won[piece.plane] |= guard & Window(from, word * kWord + piece.offset);
      } else {
        won[piece.plane] |= guard & (from[word - 1] >> 1 >> (63 + piece.offset));
        *next_guard++ = guard;
      }
    }
    const uint64_t* const lost = Recall(planes);
    for (size_t i = 0; i < planes; ++i) group.planes[i].stored.data[word] = lost[i];
  }
}

const uint64_t* NearBits::Recall(size_t planes) {
  uint64_t hash = 0;
  for (const uint64_t part : key_) hash = std::rotl(hash, 7) + part;
  uint64_t* const entry = &memo_[MemoIndex(hash, kMemoBits) * (key_.size() + planes)];
  uint64_t difference = 0;
  for (size_t i = 0; i < key_.size(); ++i) difference |= entry[i] ^ key_[i];
  if (difference != 0) Iterate(planes, std::ranges::copy(key_, entry).out);
  return entry + key_.size();
}

// Each round makes at least one more cell right, since every link leads to an earlier one.
void NearBits::Iterate(size_t planes, uint64_t* lost) {
  const uint64_t* const won = &key_[1];
  const uint64_t* const preset = won + planes;
  const uint64_t* const guards = preset + planes;
  for (size_t i = 0; i < planes; ++i) lost[i] = preset[i] | ~won[i];
  for (uint64_t changed = 1; changed != 0;) {
    changed = 0;
    size_t link = 0;
    for (size_t i = 0; i < planes; ++i) {
      uint64_t now_won = won[i];
      for (; link < links_.size() && links_[link].to == static_cast<int>(i); ++link) {
        now_won |= guards[link] & (lost[links_[link].from] << links_[link].distance);
      }
      const uint64_t now_lost = preset[i] | ~now_won;
      changed |= lost[i] ^ now_lost;
      lost[i] = now_lost;
    }
  }
}

}  // namespace pile::solve::dense
