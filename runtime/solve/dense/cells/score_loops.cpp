#include "runtime/solve/dense/cells/score_loops.h"

#include "runtime/exec/vector_targets.h"
#include "runtime/solve/dense/cells/resampler.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/solve/dense/cells/score_loops.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pile::solve::dense::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// A processor with no vectors has neither byte shuffles nor sums of bytes.
#if HWY_TARGET == HWY_SCALAR
using Picked = std::array<uint8_t, kShuffleBytes>;

HWY_INLINE Picked NonePicked() { return {}; }
HWY_INLINE Picked Pick(Picked picked, const uint8_t* window, const uint8_t* shuffle) {
  for (int i = 0; i < kShuffleBytes; ++i)
    picked[i] |= shuffle[i] < kShuffleBytes ? window[shuffle[i]] : 0;
  return picked;
}
HWY_INLINE void StorePicked(Picked picked, uint8_t* to) { std::ranges::copy(picked, to); }

template <typename Tag>
HWY_INLINE auto WideSums(Tag /*tag*/, hn::Vec<Tag> codes) {
  return hn::Set(hn::ScalableTag<uint64_t>(), hn::GetLane(codes));
}
#else
using Bytes = hn::Full128<uint8_t>;
using Picked = hn::Vec<Bytes>;

HWY_INLINE Picked NonePicked() { return hn::Zero(Bytes()); }
HWY_INLINE Picked Pick(Picked picked, const uint8_t* window, const uint8_t* shuffle) {
  return hn::Or(picked,
                hn::TableLookupBytesOr0(hn::LoadU(Bytes(), window), hn::LoadU(Bytes(), shuffle)));
}
HWY_INLINE void StorePicked(Picked picked, uint8_t* to) { hn::StoreU(picked, Bytes(), to); }

// The codes of each 64 bits added up, byte by byte.
template <typename Tag>
HWY_INLINE auto WideSums(Tag tag, hn::Vec<Tag> codes) {
  using Code = hn::TFromD<Tag>;
  auto sums = hn::Zero(hn::Repartition<uint64_t, Tag>());
#pragma GCC unroll 4
  for (int shift = 0; shift < static_cast<int>(8 * sizeof(Code)); shift += 8) {
    const auto digits = hn::And(codes, hn::Set(tag, static_cast<Code>(0xFFU << shift)));
    const auto bytes = hn::BitCast(hn::Repartition<uint8_t, Tag>(), digits);
    sums = hn::Add(sums, hn::ShiftLeftSame(hn::SumsOf8(bytes), shift));
  }
  return sums;
}
#endif

template <typename Code>
struct Loops {
  using Tag = hn::CappedTag<Code, kWord>;
  using Vector = hn::Vec<Tag>;
  static constexpr int64_t kLanes = hn::MaxLanes(Tag());
  static constexpr Code kTop = hwy::LimitsMax<Code>();

  static Code* Typed(uint64_t* data) { return reinterpret_cast<Code*>(data); }
  static const Code* Typed(const void* data) { return static_cast<const Code*>(data); }
  static HWY_INLINE Vector At(const void* data, int64_t cell) {
    return hn::LoadU(Tag(), Typed(data) + cell);
  }

  // `cell` is a multiple of the number of lanes.
  static HWY_INLINE hn::Mask<Tag> Lanes(Mask mask, int64_t cell) {
    const uint64_t bits = mask[cell >> 6] >> (cell & 63);
    return hn::LoadMaskBits(Tag(), reinterpret_cast<const uint8_t*>(&bits));
  }

  static HWY_INLINE Vector Step(Vector code) {
    const hn::RebindToSigned<Tag> d;
    const auto up_to_draw = hn::VecFromMask(d, hn::Gt(hn::BitCast(d, code), hn::Set(d, -1)));
    return hn::Add(hn::Not(code), hn::BitCast(Tag(), up_to_draw));
  }

  template <typename OneCode, typename OneVector>
  static HWY_INLINE void Raise(Code* to, Run run, Mask mask, OneCode code_at, OneVector vector_at) {
    const auto raise = [&](int64_t cell, Vector codes)
                           HWY_ATTR { hn::StoreU(hn::Max(At(to, cell), codes), Tag(), to + cell); };
    const auto one_by_one = [&](int64_t begin, int64_t end) HWY_ATTR {
      for (int64_t cell = begin; cell < end; ++cell) {
        if (mask == nullptr || BitAt(mask, cell)) to[cell] = std::max(to[cell], code_at(cell));
      }
    };
    if (run.size() < kLanes) return one_by_one(run.begin, run.end);
    const Run aligned{(run.begin + kLanes - 1) & -kLanes, run.end & -kLanes};
    if (mask == nullptr) {
      for (int64_t cell = aligned.begin; cell < aligned.end; cell += kLanes) {
        raise(cell, vector_at(cell));
      }
      raise(run.begin, vector_at(run.begin));
      return raise(run.end - kLanes, vector_at(run.end - kLanes));
    }
    one_by_one(run.begin, aligned.begin);
    for (int64_t cell = aligned.begin; cell < aligned.end; cell += kLanes) {
      raise(cell, hn::IfThenElseZero(Lanes(mask, cell), vector_at(cell)));
    }
    one_by_one(aligned.end, run.end);
  }

  static void Pull(uint64_t* to, Run run, const uint64_t* from, int64_t offset, Mask mask) {
    const Code* const source = Typed(from) + offset;
    Raise(
        Typed(to), run, mask, [source](int64_t cell) HWY_ATTR { return source[cell]; },
        [source](int64_t cell) HWY_ATTR { return At(source, cell); });
  }

  static void Fill(uint64_t* to, Run run, uint32_t value, Mask mask) {
    const auto code = static_cast<Code>(value);
    Raise(
        Typed(to), run, mask, [code](int64_t) HWY_ATTR { return code; },
        [code](int64_t) HWY_ATTR { return hn::Set(Tag(), code); });
  }

  static void Finish(uint64_t* stored, Run run, const uint64_t* best, const uint64_t* preset) {
    for (int64_t cell = run.begin; cell < run.end; cell += kLanes) {
      hn::StoreU(hn::Max(At(preset, cell), Step(At(best, cell))), Tag(), Typed(stored) + cell);
    }
  }

  template <typename BestOption>
  static HWY_INLINE Run RefineBy(uint64_t* stored, Run run, const uint64_t* preset,
                                 BestOption best_option) {
    // Going down, no load has to wait for an overlapping store.
    Run changed{run.end, run.begin};
    for (int64_t word = run.end - kWord; word >= run.begin; word -= kWord) {
      auto differences = hn::Zero(Tag());
#pragma GCC unroll 4
      for (int64_t lane = kWord - kLanes; lane >= 0; lane -= kLanes) {
        const int64_t cell = word + lane;
        const Vector worth = hn::Max(At(preset, cell), Step(best_option(cell)));
        differences = hn::Or(differences, hn::Xor(worth, At(stored, cell)));
        hn::StoreU(worth, Tag(), Typed(stored) + cell);
      }
      const bool same = hn::AllTrue(Tag(), hn::Eq(differences, hn::Zero(Tag())));
      changed = {same ? changed.begin : word, std::max(changed.end, same ? 0 : word + kWord)};
    }
    return changed;
  }

  static Run Refine(uint64_t* stored, Run run, const uint64_t* best, const uint64_t* preset,
                    std::span<const NearOptions> options) {
    if (options.size() == 1 && options[0].mask == nullptr) {
      return RefineBy(stored, run, preset, [best, from = options[0].from](int64_t cell) HWY_ATTR {
        return hn::Max(At(best, cell), At(from, cell));
      });
    }
    return RefineBy(stored, run, preset, [=](int64_t cell) HWY_ATTR {
      Vector score = At(best, cell);
      for (const auto& [from, mask] : options) {
        const Vector worth = At(from, cell);
        score =
            hn::Max(score, mask == nullptr ? worth : hn::IfThenElseZero(Lanes(mask, cell), worth));
      }
      return score;
    });
  }

  static HWY_INLINE Code StepOne(Code score) {
    // Both halves start from `score`, which keeps the chain from cell to cell short.
    return static_cast<Code>((kTop - 1 - score) + (score >> (8 * sizeof(Code) - 1)));
  }

  // The cell just before is kept in a register, since waiting for its store would triple the time.
  template <size_t kOthers, bool kReadsPrevious>
  static void SettleUnmasked(Code* stored, Run run, const Code* best, const Code* const* others) {
    std::array<const Code*, kOthers> from;
    std::copy_n(others, kOthers, from.begin());
    Code previous = stored[run.begin - 1];
    for (int64_t cell = run.begin; cell < run.end; ++cell) {
      Code score = best[cell];
#pragma GCC unroll 4
      for (const Code* option : from) score = std::max(score, option[cell]);
      asm("" : "+r"(score));  // or the compiler puts `previous` first, and lengthens the chain
      stored[cell] = previous = StepOne(kReadsPrevious ? std::max(score, previous) : score);
    }
  }

  static bool TrySettleUnmasked(Code* stored, Run run, const Code* best,
                                std::span<const NearOptions> options) {
    constexpr size_t kMost = 4;
    constexpr decltype(&SettleUnmasked<0, false>) kLoops[2][kMost + 1] = {
        {SettleUnmasked<0, false>, SettleUnmasked<1, false>, SettleUnmasked<2, false>,
         SettleUnmasked<3, false>, SettleUnmasked<4, false>},
        {SettleUnmasked<0, true>, SettleUnmasked<1, true>, SettleUnmasked<2, true>,
         SettleUnmasked<3, true>, SettleUnmasked<4, true>}};
    const Code* others[kMost];
    size_t count = 0;
    bool reads_previous = false;
    for (const auto& [from, mask] : options) {
      const bool is_previous = Typed(from) == stored - 1;
      if (mask != nullptr || (!is_previous && count == kMost)) return false;
      reads_previous |= is_previous;
      if (!is_previous) others[count++] = Typed(from);
    }
    kLoops[reads_previous][count](stored, run, best, others);
    return true;
  }

  static void Settle(uint64_t* stored, Run run, const uint64_t* best, const uint64_t* preset,
                     std::span<const NearOptions> options) {
    if (preset == nullptr && run.size() > 1 &&
        TrySettleUnmasked(Typed(stored), run, Typed(best), options))
      return;
    for (int64_t cell = run.begin; cell < run.end; ++cell) {
      Code score = Typed(best)[cell];
      for (const auto& [from, mask] : options) {
        const Code allowed = mask == nullptr || BitAt(mask, cell) ? kTop : 0;
        score = std::max<Code>(score, Typed(from)[cell] & allowed);
      }
      Typed(stored)[cell] =
          std::max<Code>(preset == nullptr ? 0 : Typed(preset)[cell], StepOne(score));
    }
  }

  static void Resample(uint64_t* to, Run run, const Resampler& map, Row from, int64_t offset) {
    const size_t alike = map.blocks().size() == 1 ? map.fetches().size() : 0;
    (alike == 1   ? ResampleBy<1>
     : alike == 2 ? ResampleBy<2>
     : alike == 3 ? ResampleBy<3>
                  : ResampleBy<0>)(to, run, map, from, offset);
  }

  // If every block is the same few fetches, as for `*2` or `//2`, they stay in registers.
  template <uint32_t kAlike>
  static void ResampleBy(uint64_t* to, Run run, const Resampler& map, Row from, int64_t offset) {
    constexpr int64_t kBlock = kShuffleBytes / sizeof(Code);
    const auto bytes = [](const void* data) { return static_cast<const uint8_t*>(data); };
    std::array<Resampler::Fetch, kAlike> own;
    std::copy_n(map.fetches().begin(), kAlike, own.begin());
    const Resampler::Block* const blocks = map.blocks().data();
    const Resampler::Fetch* const fetches = kAlike > 0 ? own.data() : map.fetches().data();
    const int64_t round = kAlike > 0 ? 1 : std::ssize(map.blocks());
    const int64_t round_rise = map.round_rise();
    const Run readable{from.cells.begin - kBlock, from.cells.end};
    int64_t index = run.begin / kBlock % round;
    offset += run.begin / kBlock / round * round_rise;
    for (int64_t cell = run.begin & -kBlock; cell < run.end; cell += kBlock) {
      Picked picked = NonePicked();
      const Resampler::Block block = kAlike > 0 ? Resampler::Block{0, kAlike, 0} : blocks[index];
#pragma GCC unroll 3
      for (uint32_t i = block.first_fetch; i < block.end_fetch; ++i) {
        const int64_t source = fetches[i].source + offset;
        if (!readable.Holds(source)) continue;
        picked = Pick(picked, bytes(Typed(from.data) + source), bytes(fetches[i].lanes.data()));
      }
      StorePicked(picked, reinterpret_cast<uint8_t*>(Typed(to) + cell));
      if (kAlike > 0 || ++index == round) {
        index = 0;
        offset += round_rise;
      }
    }
  }

  static void Gather(uint64_t* to, int64_t count, const uint64_t* from, const int32_t* addresses) {
    for (int64_t i = 0; i < count; ++i) {
      Typed(to)[i] = std::max(Typed(to)[i], Typed(from)[addresses[i]]);
    }
  }

  // A bit for each cell of the run, from the lanes that `test` gives.
  template <typename Test>
  static HWY_INLINE void ToBits(uint64_t* bits, Run run, Test test) {
    for (int64_t word = run.first_word(), end = run.end_word(); word < end; ++word) {
      uint64_t whole = 0;
#pragma GCC unroll 4
      for (int64_t lane = 0; lane < kWord; lane += kLanes) {
        uint64_t part = 0;
        hn::StoreMaskBits(Tag(), test(word * kWord + lane), reinterpret_cast<uint8_t*>(&part));
        whole |= part << lane;
      }
      bits[word] = whole;
    }
  }

  static void Update(uint64_t* stored, Run run, const uint64_t* best, Mask fixed,
                     uint64_t* changed) {
    ToBits(changed, run, [=](int64_t cell) HWY_ATTR {
      const Vector before = At(stored, cell);
      const Vector after = hn::IfThenElse(Lanes(fixed, cell), before, Step(At(best, cell)));
      hn::StoreU(after, Tag(), Typed(stored) + cell);
      return hn::Ne(before, after);
    });
  }

  static void Select(uint64_t* bits, Run run, const uint64_t* data, Codes codes) {
    const Vector low = hn::Set(Tag(), static_cast<Code>(codes.low));
    const Vector high = hn::Set(Tag(), static_cast<Code>(codes.high));
    ToBits(bits, run, [&](int64_t cell) HWY_ATTR {
      const Vector code = At(data, cell);
      return hn::Eq(code, hn::Min(hn::Max(code, low), high));
    });
  }

  static bool Holds(const uint64_t* data, Run run, uint32_t code) {
    Vector found = hn::Zero(Tag());
    for (int64_t cell = run.begin; cell < run.end; cell += kLanes) {
      const auto same = hn::Eq(At(data, cell), hn::Set(Tag(), static_cast<Code>(code)));
      found = hn::Or(found, hn::VecFromMask(Tag(), same));
    }
    return !hn::AllFalse(Tag(), hn::MaskFromVec(found));
  }

  static CodeSummary Summarise(const uint64_t* data, Run run, Mask mask) {
    auto sums = WideSums(Tag(), hn::Zero(Tag()));
    Vector least = hn::Set(Tag(), kTop);
    Vector greatest = hn::Zero(Tag());
    for (int64_t cell = run.begin; cell < run.end; cell += kLanes) {
      const Vector chosen = hn::VecFromMask(Tag(), Lanes(mask, cell));
      const Vector code = hn::And(chosen, At(data, cell));
      least = hn::Min(least, hn::Or(code, hn::Not(chosen)));
      greatest = hn::Max(greatest, code);
      sums = hn::Add(sums, WideSums(Tag(), code));
    }
    Code lanes[2][kLanes];
    hn::StoreU(least, Tag(), lanes[0]);
    hn::StoreU(greatest, Tag(), lanes[1]);
    return {static_cast<int64_t>(hn::GetLane(hn::SumOfLanes(hn::DFromV<decltype(sums)>(), sums))),
            std::ranges::min(lanes[0]), std::ranges::max(lanes[1])};
  }

  static ScoreLoops Make() {
    return {{8 * sizeof(Code), Pull, Fill, Finish, Resample, Gather},
            Refine,
            Settle,
            Update,
            Select,
            Holds,
            Summarise};
  }
};

ScoreLoops MakeScoreLoops(int width) {
  if (width == 8) return Loops<uint8_t>::Make();
  return width == 16 ? Loops<uint16_t>::Make() : Loops<uint32_t>::Make();
}

}  // namespace pile::solve::dense::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pile::solve::dense {

ScoreLoops ScoreLoops::ForHost(int width) { return PILE_DISPATCH(MakeScoreLoops)(width); }

}  // namespace pile::solve::dense
#endif
