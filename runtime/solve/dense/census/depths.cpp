#include "runtime/solve/dense/census/depths.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "runtime/solve/columns.h"

namespace pile::solve::dense {
namespace {

using ir::Ending;

// That of `next move wins`.
constexpr uint32_t kDeepestEnding = Score::Of(Ending::kWonInOne).depth();
constexpr size_t kStepsPerTick = 1 << 14;
constexpr size_t kLookAhead = 8;

}  // namespace

class Depths::Finder {
 public:
  Finder(const Problem& problem, const Numbering& numbering, HeapOptions& options)
      : problem_(problem),
        budget_(problem.context.budget()),
        numbering_(numbering),
        options_(options),
        size_(numbering.size),
        states_(budget_, size_),
        first_parent_(budget_, size_ + 1),
        decided_(budget_, size_) {}

  std::optional<Depths> Find() {
    if (!ListParents()) return {};
    DecideStuck();
    Spread();
    return Depths(std::move(states_));
  }

 private:
  // The work is reported as three equal stages.
  void Tick(int stage, size_t done) const {
    budget_.Tick((stage + static_cast<double>(done) / static_cast<double>(size_)) / 3);
  }

  template <typename Visit>
  bool EachMove(int stage, Visit visit, const std::function<bool()>& go_on) {
    for (size_t first = 0; first < size_; first += exec::kBatch) {
      const auto visit_parts = [=](uint32_t index, std::span<const int64_t> parts) {
        visit(static_cast<uint32_t>(first) + index, parts[0]);
      };
      const size_t count = std::min(exec::kBatch, size_ - first);
      if (!options_.Each(static_cast<int64_t>(first), count, {}, visit_parts, go_on)) return false;
      Tick(stage, first);
    }
    return true;
  }

  // The rules run twice, which is cheaper than keeping every move in both directions.
  bool ListParents() {
    uint32_t* const states = states_.data();
    uint32_t* const ends = first_parent_.data();
    const size_t room = std::min<size_t>(budget_.available() / sizeof(uint32_t), kDecided - 1);
    size_t moves = 0;
    const auto count = [states, ends, &moves](uint32_t from, int64_t to) {
      ++states[from];
      ++ends[to];
      ++moves;
    };
    if (!EachMove(0, count, [&] { return moves <= room; })) return false;
    std::partial_sum(ends, ends + size_ + 1, ends);
    parents_ = {budget_, moves};
    const auto list = [ends, parents = parents_.data()](uint32_t from, int64_t to) {
      parents[--ends[to]] = from;
    };
    return EachMove(1, list, [] { return true; });
  }

  void DecideStuck() {
    const auto kernel =
        problem_.context.Compile(problem_.module, ir::Routine::Of(1, {numbering_.if_stuck}));
    Columns stuck(1);
    Columns endings(1);
    for (size_t next = 0; next < size_; budget_.Tick()) {
      for (stuck.Resize(0); next < size_ && stuck.count() < exec::kBatch; ++next) {
        if (states_[next] == 0) stuck.Append(std::array{static_cast<int64_t>(next)});
      }
      endings.Resize(stuck.count());
      kernel->Map(stuck.batch(), endings.outputs());
      for (size_t i = 0; i < stuck.count(); ++i) {
        const auto ending = static_cast<Ending>(endings[0][i]);
        if (ending != Ending::kLost && ending != Ending::kWon && ending != Ending::kWonInOne)
          continue;
        states_[stuck[0][i]] = kDecided + static_cast<uint32_t>(Score::Of(ending).depth());
      }
    }
  }

  // Before anything else is decided at this depth.
  void QueueEndings(uint32_t depth) {
    for (uint32_t number = 0; number < size_; ++number) {
      if (states_[number] == kDecided + depth) decided_[queued_++] = number;
    }
  }

  // Depth by depth: a number is won by its first lost option, and lost by its last won one.
  void Spread() {
    QueueEndings(0);
    size_t next = 0;
    for (uint32_t depth = 0; depth <= kDeepestEnding || next < queued_; ++depth) {
      const size_t layer_end = queued_;
      if (depth < kDeepestEnding) QueueEndings(depth + 1);
      for (; next < layer_end; ++next) {
        if (next % kStepsPerTick == 0) Tick(2, next);
        if (next + 2 * kLookAhead < queued_) {
          __builtin_prefetch(&first_parent_[decided_[next + 2 * kLookAhead]]);
          __builtin_prefetch(parents_.data() + first_parent_[decided_[next + kLookAhead]]);
        }
        TellParents(decided_[next], depth);
      }
    }
  }

  void TellParents(uint32_t number, uint32_t depth) {
    const bool is_lost = depth % 2 == 1;
    for (uint32_t i = first_parent_[number], end = first_parent_[number + 1]; i < end; ++i) {
      uint32_t& state = states_[parents_[i]];
      if (state >= kDecided) continue;
      --state;
      if (!is_lost && state > 0) continue;
      state = kDecided + depth + 1;
      decided_[queued_++] = parents_[i];
    }
  }

  const Problem& problem_;
  exec::Budget& budget_;
  const Numbering& numbering_;
  HeapOptions& options_;
  size_t size_;
  exec::Buffer<uint32_t> states_;
  exec::Buffer<uint32_t> first_parent_;  // in `parents_`, for each number
  exec::Buffer<uint32_t> parents_;
  exec::Buffer<uint32_t> decided_;  // in the order of depth
  size_t queued_ = 0;
};

std::optional<Depths> Depths::Find(const Problem& problem, const Numbering& numbering,
                                   HeapOptions& options) {
  return Finder(problem, numbering, options).Find();
}

}  // namespace pile::solve::dense
