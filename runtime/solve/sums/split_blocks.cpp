#include "runtime/solve/sums/split_blocks.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace pile::solve {
namespace {

// Rare heaps beyond this are few, and a longer window would only add memory.
constexpr uint32_t kMaxWindow = 32768;
// Witnesses are chosen among this many parts, by the values of as many of the latest heaps.
constexpr uint32_t kSample = 4096;
// Each unit of a gap makes more heaps fall back on trying every split.
constexpr int64_t kMaxGapForColours = 16;

// Costs in processor cycles.
constexpr int64_t kCyclesPerRow = 2;
constexpr int64_t kCyclesPerProbe = 2;
constexpr int64_t kCyclesPerHeap = 40;
constexpr int64_t kCyclesPerSearch = 60;
constexpr int64_t kPairsPerCycle = 8;
constexpr int64_t kPlanCyclesPerHeap = 16;
// Searches that take less than this for each heap are left to the witnesses to reduce.
constexpr int64_t kTolerableSearchCycles = 1000;

constexpr auto kBlock = static_cast<int64_t>(kBlockHeaps);

}  // namespace

int64_t SplitBlocks::FirstHeap(const analysis::TakeAndBreak& form) {
  return 4 * (kBlock + form.Reach());
}

SplitBlocks::SplitBlocks(const analysis::TakeAndBreak& form, const GrundyTable& table,
                         exec::Budget& budget, const Tuning& tuning)
    : splits_(form.splits),
      budget_(budget),
      tuning_(tuning),
      expected_(table.expected()),
      values_(budget, table.size()),
      heap_(table.size()),
      limit_(std::max(table.limit(), 16U)) {
  std::ranges::copy(table.values(), values_.data());
  for (const Split& split : splits_) {
    least_part_ = std::max(least_part_, split.least_part);
    widest_gap_ = std::max(widest_gap_, split.least_gap);
  }
}

void SplitBlocks::Plan() {
  ChooseColouring();
  FillPalettes();
  FillPlanes();
  ChooseWitnesses();
  rows_.assign(size_t{planes_.count()} * 8 * kBlockHeaps, 0);
  for (std::vector<uint64_t>& sets : marked_) {
    sets.assign(palettes_[kRare][0].indexes.size() * kBlockHeaps, 0);
  }
  next_plan_ = heap_ + heap_ / 2;
  avoidable_work_ = 0;
}

// Colours pay if probing the rare heaps costs less than the one search that fails for each heap.
void SplitBlocks::ChooseColouring() {
  probed_.clear();
  colouring_ = {};
  if (widest_gap_ > kMaxGapForColours || !tuning_.Allows("rare-values")) return;
  colouring_ = {values_.span().first(heap_), limit_, splits_};
  const int64_t row_cycles = colouring_.IndexLimit(limit_) / 8 * kCyclesPerRow;
  int64_t cycles_left = heap_ / 2 / kPairsPerCycle * kBlock;
  for (int64_t part = 1; part < heap_ && cycles_left > 0; ++part) {
    if (!IsProbed(part)) continue;
    probed_.push_back(part);
    cycles_left -= part < kBlock || part > kMaxWindow ? kCyclesPerProbe * kBlock : row_cycles;
  }
  if (colouring_.divides() && cycles_left > 0) return tuning_.Record("rare-values");
  probed_.clear();
  colouring_ = {};
}

void SplitBlocks::FillPalettes() {
  const uint32_t indexes = colouring_.IndexLimit(limit_);
  for (auto& by_parity : palettes_) {
    by_parity.fill({std::vector<uint16_t>(indexes), std::vector<uint64_t>((indexes + 63) / 64)});
  }
  for (const int parity : {0, 1}) {
    for (uint32_t value = 0; value < limit_; ++value) {
      Palette& palette = palettes_[colouring_.IsCommon(value, parity) ? kCommon : kRare][parity];
      const uint32_t index = colouring_.Index(value);
      palette.values[index] = value;
      palette.indexes[index / 64] |= uint64_t{1} << (index % 64);
    }
  }
}

void SplitBlocks::FillPlanes() {
  const uint32_t indexes = colouring_.IndexLimit(limit_);
  const auto beyond = std::ranges::lower_bound(probed_, kMaxWindow);
  const uint32_t window = beyond == probed_.begin() ? 0 : std::bit_ceil<uint32_t>(beyond[-1]);
  planes_.Reset(budget_, indexes / 8, std::max(window, kSample), heap_);
  for (int64_t heap = std::max<int64_t>(heap_ - planes_.window(), 0); heap < heap_; ++heap) {
    if (!IsProbed(heap)) planes_.Add(heap, colouring_.Index(values_[heap]));
  }
  plain_probes_.clear();
  guarded_probes_.clear();
  std::vector<Part> gathered;
  for (const int64_t part : probed_) AddProbes(part, &gathered);
  planned_probes_ = CountProbes();
  gathered_probes_ = GroupByIndex(gathered, indexes, planes_.window());
  std::erase_if(gathered_probes_.gathers, [](const Gather& gather) { return gather.offsets == 0; });
}

void SplitBlocks::AddProbes(int64_t part, std::vector<Part>* gathered) {
  for (const Split& split : splits_) {
    if (part < split.least_part) continue;
    const Probe probe{values_[part], static_cast<uint32_t>(part + split.amount)};
    if (gathered != nullptr && part >= least_part_ && probe.distance >= kBlock &&
        probe.distance <= planes_.window()) {
      gathered->push_back({colouring_.Index(probe.value), probe.distance});
    } else if (part <= split.LastPart(heap_)) {
      plain_probes_.push_back(probe);
    } else {
      guarded_probes_.push_back({probe, part, &split});
    }
  }
}

void SplitBlocks::ChooseWitnesses() {
  std::vector<Part> parts;
  for (const Split& split : splits_) {
    const int64_t last = std::min(split.LastPart(heap_), planes_.window() - split.amount);
    for (int64_t part = std::max<int64_t>(kBlock - split.amount, 1); part <= last; ++part) {
      if (IsProbed(part)) continue;
      parts.push_back(
          {colouring_.Index(values_[part]), static_cast<uint32_t>(part + split.amount)});
    }
  }
  std::vector<uint32_t> frequency(planes_.count());
  for (int64_t heap = std::max(heap_ - kSample, heap_ / 2); heap < heap_; ++heap) {
    if (!IsProbed(heap)) ++frequency[colouring_.Index(values_[heap]) / 8];
  }
  witnesses_.Choose(parts, frequency, planes_);
}

void SplitBlocks::StartBlock() {
  if (heap_ >= next_plan_ ||
      avoidable_work_ > kPlanCyclesPerHeap * (heap_ + int64_t{8} * kMaxWindow))
    Plan();
  // Trying more splits pays until they cost about twice as much as the searches that remain.
  const int64_t wanted = std::exchange(search_work_, 0) / kBlock - kTolerableSearchCycles;
  tried_splits_ = std::clamp<int64_t>(tried_splits_ + (wanted - tried_splits_) / 8, 0, heap_ / 2);
  if (tried_splits_ > 0) tuning_.Record("tried-splits");
  block_ = heap_;
  block_end_ = heap_ + kBlock;
  Grow(values_, budget_, block_end_, expected_ + kBlock);
  const uint8_t* planes = planes_.SlideTo(block_);

  size_t rows_read = witnesses_.Mark(planes, rows_.data());
  RowsToSets(rows_, marked_[kRare].data());
  if (colouring_.divides()) {
    for (uint32_t plane = 0; plane < planes_.count(); ++plane) {
      if (planes_.IsEmptyBefore(plane, block_)) continue;
      GatherRows(planes + size_t{plane} * planes_.stride(), gathered_probes_.gathers,
                 gathered_probes_.offsets.data(), plane * 8, rows_.data());
      rows_read += gathered_probes_.offsets.size();
    }
    RowsToSets(rows_, marked_[kCommon].data());
  }
  const auto probing = [](size_t probes) {
    return static_cast<int64_t>(probes) * kCyclesPerProbe * kBlock;
  };
  avoidable_work_ += probing(CountProbes() - planned_probes_);
  work_ += static_cast<int64_t>(rows_read) * kCyclesPerRow + kCyclesPerHeap * kBlock +
           probing(CountProbes());
}

// The planes pair a rare part with any other, even one that is too close to it in size.
bool SplitBlocks::MarksForbiddenPair() const {
  for (const Split& split : splits_) {
    const int64_t sum = heap_ - split.amount;
    for (int64_t part = split.LastPart(heap_) + 1; 2 * part < sum; ++part) {
      if (IsProbed(part) != IsProbed(sum - part)) return true;
    }
  }
  return false;
}

void SplitBlocks::MarkProbes(Reached& reached) const {
  const uint16_t* here = values_.data() + heap_;
  for (const Probe probe : plain_probes_) reached.Add(probe.value ^ *(here - probe.distance));
  for (const GuardedProbe& probe : guarded_probes_) {
    const int64_t other = heap_ - probe.distance;
    if (other >= probe.split->least_part &&
        std::abs(other - probe.part) >= probe.split->least_gap) {
      reached.Add(probe.value ^ values_[other]);
    }
  }
}

int64_t SplitBlocks::LastUntried(const Split& split) const {
  return std::max(split.LastPart(heap_) - tried_splits_ / std::ssize(splits_),
                  split.least_part - 1);
}

void SplitBlocks::MarkTriedSplits(Reached& reached) {
  for (const Split& split : splits_) {
    reached.AddPairs(values_.data(), heap_ - split.amount, LastUntried(split) + 1,
                     split.LastPart(heap_));
  }
  work_ += tried_splits_ * kCyclesPerProbe;
}

// The least value of the colour that is neither marked nor refused by `is_free`, or else `bound`.
template <typename IsFree>
uint32_t SplitBlocks::FirstFree(Colour colour, uint32_t bound, IsFree is_free) const {
  const Palette& palette = palettes_[colour][heap_ % 2];
  const uint64_t* marked = &marked_[colour][heap_ - block_];
  for (size_t word = 0; word < palette.indexes.size(); ++word) {
    uint64_t unmarked = palette.indexes[word] & ~marked[word * kBlockHeaps];
    for (; unmarked != 0; unmarked &= unmarked - 1) {
      const uint32_t value = palette.values[word * 64 + std::countr_zero(unmarked)];
      if (value >= bound) return bound;
      if (is_free(value)) return value;
    }
  }
  return bound;
}

bool SplitBlocks::Search(uint32_t value) {
  for (const Split& split : splits_) {
    const int64_t last = LastUntried(split);
    const int64_t pairs =
        FindPair(values_.data(), heap_ - split.amount, split.least_part, last, value);
    const int64_t cycles = kCyclesPerSearch + (pairs == 0 ? last : pairs) / kPairsPerCycle;
    work_ += cycles;
    if (pairs == 0) continue;
    witnesses_.Missed(colouring_.Index(value), cycles);
    avoidable_work_ += cycles / 8;
    search_work_ += cycles;
    return true;
  }
  return false;
}

std::optional<uint32_t> SplitBlocks::Next(Reached& reached) {
  if (heap_ >= block_end_) StartBlock();
  if (widest_gap_ > 1 && colouring_.divides() && MarksForbiddenPair()) return {};
  reached.Start(heap_, limit_);
  MarkProbes(reached);
  if (tried_splits_ > 0) MarkTriedSplits(reached);
  const uint32_t common =
      FirstFree(kCommon, limit_, [&](uint32_t value) { return !reached.Has(value); });
  return FirstFree(kRare, common,
                   [&](uint32_t value) { return !reached.Has(value) && !Search(value); });
}

void SplitBlocks::Append(uint32_t value) {
  const int64_t heap = heap_++;
  values_[heap] = value;
  if (value >= limit_) {
    limit_ *= 2;
    next_plan_ = block_end_ = heap_;
  } else if (IsProbed(heap)) {
    AddProbes(heap, nullptr);
  } else {
    planes_.Add(heap, colouring_.Index(value));
  }
}

}  // namespace pile::solve
