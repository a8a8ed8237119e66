#include "runtime/solve/sums/witnesses.h"

#include <algorithm>

namespace pile::solve {
namespace {

constexpr uint32_t kPartsPerGather = 16;
// A round is a gather for each of the eight bits of a plane.
constexpr size_t kRounds = 24;
// Each further round from one plane of heaps finds less that is new.
constexpr double kWear = 0.8;
// One more gather costs about what it saves when a plane's searches take this long in a block.
constexpr int64_t kSearchCyclesPerBlock = 100;
constexpr int64_t kEffortPerGather = 1024;

// The plane of heaps to use in each round.
std::vector<uint32_t> Sources(std::span<const uint32_t> frequency) {
  std::vector<double> worth(frequency.begin(), frequency.end());
  std::vector<uint32_t> sources;
  while (sources.size() < kRounds) {
    const auto best = std::ranges::max_element(worth);
    sources.push_back(best - worth.begin());
    *best *= kWear;
  }
  return sources;
}

}  // namespace

void Witnesses::Choose(std::span<const Part> parts, std::span<const uint32_t> frequency,
                       const ValuePlanes& planes) {
  GatherList by_index = GroupByIndex(parts, planes.count() * 8, planes.window());
  offsets_ = std::move(by_index.offsets);
  targets_.resize(planes.count(), {.effort = 8 * kEffortPerGather});
  const std::vector<uint32_t> sources = Sources(frequency);
  for (uint32_t target = 0; target < planes.count(); ++target) {
    std::vector<Gather>& gathers = targets_[target].gathers;
    gathers.clear();
    for (auto source = sources.begin(); source != sources.end(); ++source) {
      const uint32_t used = std::count(sources.begin(), source, *source) * kPartsPerGather;
      for (uint32_t bit = 0; bit < 8; ++bit) {
        const Gather& all = by_index.gathers[(*source ^ target) * 8 + bit];
        if (all.offsets <= used) continue;
        gathers.push_back({*source * planes.stride(), all.first_offset + used,
                           std::min(all.offsets - used, kPartsPerGather), target * 8 + bit});
      }
    }
  }
}

size_t Witnesses::Mark(const uint8_t* planes, uint8_t* rows) {
  size_t gathers = 0;
  for (Target& target : targets_) {
    target.effort = std::clamp<int64_t>(target.effort - kSearchCyclesPerBlock, 0,
                                        std::ssize(target.gathers) * kEffortPerGather);
    const size_t count = target.effort / kEffortPerGather;
    GatherRows(planes, std::span(target.gathers).first(count), offsets_.data(), 0, rows);
    gathers += count;
  }
  return gathers * kPartsPerGather;
}

}  // namespace pile::solve
