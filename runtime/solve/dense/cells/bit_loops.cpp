#include "runtime/solve/dense/cells/bit_loops.h"

#include "runtime/exec/vector_targets.h"
#include "runtime/solve/dense/cells/resampler.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/solve/dense/cells/bit_loops.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pile::solve::dense::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<uint64_t, 8>;
constexpr int64_t kLanes = hn::MaxLanes(Words());

// Packs the bits under the mask together, or spreads packed bits out to it.
template <bool kSpread>
HWY_INLINE uint64_t MoveBits(uint64_t bits, uint64_t mask) {
#if HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX2
  return kSpread ? _pdep_u64(bits, mask) : _pext_u64(bits, mask);
#else
  uint64_t moved = 0;
  for (uint64_t packed = 1; mask != 0; mask &= mask - 1, packed <<= 1) {
    const uint64_t spread = mask & (0 - mask);
    if ((bits & (kSpread ? packed : spread)) != 0) moved |= kSpread ? spread : packed;
  }
  return moved;
#endif
}

// to[w] |= the word or vector that the callbacks give, within the run and the mask.
template <typename OneWord, typename OneVector>
HWY_INLINE void Unite(uint64_t* to, Run run, Mask mask, OneWord word_at, OneVector vector_at) {
  const Words d;
  const auto unite = [&](int64_t word, uint64_t inside) HWY_ATTR {
    to[word] |= word_at(word) & inside & (mask == nullptr ? ~uint64_t{0} : mask[word]);
  };
  const int64_t last = (run.end - 1) >> 6;
  const uint64_t head = ~uint64_t{0} << (run.begin & 63);
  const uint64_t tail = ~uint64_t{0} >> (-run.end & 63);
  int64_t word = run.first_word();
  if (word == last) return unite(word, head & tail);
  unite(word++, head);
  if (mask == nullptr) {
    for (; word + kLanes <= last; word += kLanes) {
      hn::StoreU(hn::Or(hn::LoadU(d, to + word), vector_at(word)), d, to + word);
    }
  }
  for (; word + kLanes <= last; word += kLanes) {
    const auto masked = hn::And(vector_at(word), hn::LoadU(d, mask + word));
    hn::StoreU(hn::Or(hn::LoadU(d, to + word), masked), d, to + word);
  }
  for (; word < last; ++word) unite(word, ~uint64_t{0});
  unite(last, tail);
}

void Pull(uint64_t* to, Run run, const uint64_t* from, int64_t offset, Mask mask) {
  const Words d;
  const uint64_t* const words = from + (offset >> 6);
  const int shift = static_cast<int>(offset & 63);
  if (shift == 0) {
    return Unite(
        to, run, mask, [&](int64_t word) HWY_ATTR { return words[word]; },
        [&](int64_t word) HWY_ATTR { return hn::LoadU(d, words + word); });
  }
  Unite(
      to, run, mask, [&](int64_t word) HWY_ATTR { return Window(words + word, shift); },
      [&](int64_t word) HWY_ATTR {
        return hn::Or(hn::ShiftRightSame(hn::LoadU(d, words + word), shift),
                      hn::ShiftLeftSame(hn::LoadU(d, words + word + 1), 64 - shift));
      });
}

void Fill(uint64_t* to, Run run, uint32_t code, Mask mask) {
  if (code == 0) return;
  Unite(
      to, run, mask, [](int64_t) HWY_ATTR { return ~uint64_t{0}; },
      [](int64_t) HWY_ATTR { return hn::Set(Words(), ~uint64_t{0}); });
}

void Finish(uint64_t* stored, Run run, const uint64_t* best, const uint64_t* preset) {
  const Words d;
  int64_t word = run.first_word();
  for (; word + kLanes <= run.end_word(); word += kLanes) {
    const auto lost = hn::Not(hn::LoadU(d, best + word));
    hn::StoreU(hn::Or(lost, hn::LoadU(d, preset + word)), d, stored + word);
  }
  for (; word < run.end_word(); ++word) stored[word] = ~best[word] | preset[word];
}

void Resample(uint64_t* to, Run run, const Resampler& map, Row from, int64_t offset) {
  const Resampler::Block* const blocks = map.blocks().data();
  const Resampler::Fetch* const fetches = map.fetches().data();
  const int64_t round = std::ssize(map.blocks());
  const Run readable{from.cells.begin - (kWord - 1), from.cells.end};
  int64_t index = round == 1 ? 0 : run.first_word() % round;
  offset += (round == 1 ? run.first_word() : run.first_word() / round) * map.round_rise();
  for (int64_t word = run.first_word(), end = run.end_word(); word < end; ++word) {
    const Resampler::Block block = blocks[index];
    uint64_t picked = 0;
    for (uint32_t i = block.first_fetch; i < block.end_fetch; ++i) {
      const int64_t source = fetches[i].source + offset;
      if (!readable.Holds(source)) continue;
      picked |= MoveBits<false>(Window(from.data, source), fetches[i].lanes[0])
                << fetches[i].lanes[1];
    }
    // The borrow of the subtraction fills each picked bit's stretch up to the next start.
    const uint64_t next_starts = block.starts & (block.starts - 1);
    to[word] = MoveBits<true>(picked, next_starts) - MoveBits<true>(picked, block.starts);
    if (++index == round) {
      index = 0;
      offset += map.round_rise();
    }
  }
}

void Gather(uint64_t* to, int64_t count, const uint64_t* from, const int32_t* addresses) {
  const hn::CappedTag<int32_t, 16> d;
  const auto* const halves = reinterpret_cast<const int32_t*>(from);
  for (int64_t word = 0; word < count / kWord; ++word) {
    uint64_t bits = 0;
    for (size_t lane = 0; lane < kWord; lane += hn::Lanes(d)) {
      const auto cells = hn::LoadU(d, addresses + word * kWord + lane);
      const auto half = hn::GatherIndex(d, halves, hn::ShiftRight<5>(cells));
      const auto on_top = half << hn::AndNot(cells, hn::Set(d, 31));
      uint64_t found = 0;
      hn::StoreMaskBits(d, hn::Lt(on_top, hn::Zero(d)), reinterpret_cast<uint8_t*>(&found));
      bits |= found << lane;
    }
    to[word] |= bits;
  }
}

void UnionOfCopies(uint64_t* to, int64_t words, const uint64_t* from,
                   std::span<const int64_t> byte_distances) {
  // Eight copies to a pass, so that `to` is rarely loaded and stored.
  constexpr size_t kAtOnce = 8;
  const Words d;
  std::fill_n(to, words, 0);
  for (size_t first = 0; first < byte_distances.size(); first += kAtOnce) {
    const uint64_t* copies[kAtOnce];
    for (size_t i = 0; i < kAtOnce; ++i) {
      const int64_t distance = byte_distances[std::min(first + i, byte_distances.size() - 1)];
      copies[i] = reinterpret_cast<const uint64_t*>(reinterpret_cast<const char*>(from) - distance);
    }
    for (int64_t word = 0; word < words; word += kLanes) {
      const auto pair = [&](size_t i) HWY_ATTR {
        return hn::Or(hn::LoadU(d, copies[i] + word), hn::LoadU(d, copies[i + 1] + word));
      };
      const auto all = hn::Or(hn::Or(pair(0), pair(2)), hn::Or(pair(4), pair(6)));
      hn::StoreU(hn::Or(hn::LoadU(d, to + word), all), d, to + word);
    }
  }
}

int64_t SkipWords(const uint64_t* words, int64_t begin, int64_t end, uint64_t filler) {
  const Words d;
  while (begin + kLanes <= end &&
         hn::AllTrue(d, hn::Eq(hn::LoadU(d, words + begin), hn::Set(d, filler)))) {
    begin += kLanes;
  }
  while (begin < end && words[begin] == filler) ++begin;
  return begin;
}

int64_t Count(const uint64_t* bits, Run run) {
  size_t count = 0;
  for (int64_t word = run.first_word(); word < run.end_word(); ++word) {
    count += hwy::PopCount(bits[word]);
  }
  return static_cast<int64_t>(count);
}

int64_t SumPlaces(const uint64_t* bits, Run run) {
  // The places within a word that have each of the six binary digits.
  constexpr uint64_t kDigits[] = {0xAAAA'AAAA'AAAA'AAAA, 0xCCCC'CCCC'CCCC'CCCC,
                                  0xF0F0'F0F0'F0F0'F0F0, 0xFF00'FF00'FF00'FF00,
                                  0xFFFF'0000'FFFF'0000, 0xFFFF'FFFF'0000'0000};
  size_t sum = 0;
  for (int64_t word = run.first_word(); word < run.end_word(); ++word) {
    if (bits[word] == 0) continue;
    sum += hwy::PopCount(bits[word]) * (word * kWord - run.begin);
    for (int digit = 0; digit < 6; ++digit)
      sum += hwy::PopCount(bits[word] & kDigits[digit]) << digit;
  }
  return static_cast<int64_t>(sum);
}

std::pair<int32_t, int32_t> Greatest(const int32_t* addresses, int64_t count, int32_t limit) {
  const hn::CappedTag<int32_t, 16> d;
  auto all = hn::Set(d, -1);
  auto below = all;
  for (int64_t i = 0; i < count; i += hn::MaxLanes(d)) {
    const auto next = hn::LoadU(d, addresses + i);
    all = hn::Max(all, next);
    below = hn::Max(below, hn::IfThenElse(hn::Lt(next, hn::Set(d, limit)), next, hn::Set(d, -1)));
  }
  return {hn::GetLane(hn::MaxOfLanes(d, all)), hn::GetLane(hn::MaxOfLanes(d, below))};
}

BitLoops MakeBitLoops() {
  return {{1, Pull, Fill, Finish, Resample, Gather},
          UnionOfCopies,
          SkipWords,
          Count,
          SumPlaces,
          Greatest};
}

}  // namespace pile::solve::dense::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pile::solve::dense {

BitLoops BitLoops::ForHost() { return PILE_DISPATCH(MakeBitLoops)(); }

}  // namespace pile::solve::dense
#endif
