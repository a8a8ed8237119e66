#include "runtime/solve/sums/sparse_walk.h"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

#include "compiler/ir/fault.h"
#include "compiler/messages/sums.h"

namespace pile::solve {
namespace {

constexpr int64_t kEndOfMove = -1;
constexpr int64_t kOnPath = -1;
// Running the rule for a single heap costs about as much as this many moves.
constexpr int64_t kWorkPerHeap = 32;
// When nothing bounds the heaps, a walk that has seen this many grow is taken to be endless.
constexpr int64_t kMaxGrowingHeaps = 1 << 16;
// 256 MB of moves waiting on the path; a walk that needs more is too wide to finish.
constexpr size_t kMaxWaitingParts = size_t{1} << 25;

}  // namespace

struct SparseWalk::Known {
  boost::unordered_flat_map<int64_t, int64_t> values;
};

SparseWalk::SparseWalk(HeapOptions& options, std::span<const int64_t> constants,
                       const GrundyTable& table, bool bounded, exec::Budget& budget)
    : options_(options),
      constants_(constants),
      table_(table),
      bounded_(bounded),
      budget_(budget),
      known_(std::make_unique<Known>()) {}

SparseWalk::~SparseWalk() { budget_.Release(reserved_); }

std::optional<int64_t> SparseWalk::Find(int64_t heap, int64_t allowance) {
  // An earlier walk may have been cut short.
  for (const Frame& frame : path_) known_->values.erase(frame.heap);
  path_.clear();
  parts_.clear();
  most_work_ = work_ + allowance;
  try {
    if (!Lookup(heap) && !Walk(heap)) return {};
  } catch (ir::Fault& fault) {
    // A game that grows until it overflows may still be decided by a search in breadth.
    if (growing_heaps_ > 0) return {};
    fault.diagnostics().front().notes.emplace_back(msg::kAtAHeapOf, path_.back().heap);
    throw Failure(fault.status(), fault.diagnostics());
  }
  return Lookup(heap);
}

std::optional<int64_t> SparseWalk::Lookup(int64_t heap) const {
  if (heap < table_.size()) return table_[heap];
  const auto known = known_->values.find(heap);
  if (known == known_->values.end()) return {};
  return known->second;
}

bool SparseWalk::Walk(int64_t heap) {
  if (!Enter(heap)) return false;
  while (!path_.empty()) {
    size_t& next = path_.back().next_part;
    if (next == parts_.size()) {
      Leave();
    } else if (parts_[next] == kEndOfMove) {
      ++next;
    } else if (const auto value = Lookup(parts_[next])) {
      if (*value == kOnPath) return false;
      parts_[next++] = *value;
    } else if (!Enter(parts_[next])) {
      return false;
    }
  }
  return true;
}

bool SparseWalk::Enter(int64_t heap) {
  known_->values[heap] = kOnPath;
  path_.push_back({heap, parts_.size(), parts_.size()});
  work_ += kWorkPerHeap;
  bool grows = false;
  const auto visit = [&](uint32_t, std::span<const int64_t> parts) {
    for (const int64_t part : parts) {
      grows |= part > heap;
      parts_.push_back(part);
    }
    parts_.push_back(kEndOfMove);
    ++work_;
  };
  if (!options_.Each(heap, 1, constants_, visit, [&] { return MayGoOn(); })) return false;
  growing_heaps_ += grows ? 1 : 0;
  return MayGoOn();
}

// By now each part has been replaced by its value.
void SparseWalk::Leave() {
  const Frame frame = path_.back();
  reached_.assign(parts_.size() - frame.first_part + 1, false);
  int64_t value = 0;
  for (const int64_t part : std::span(parts_).subspan(frame.first_part)) {
    if (part != kEndOfMove) {
      value ^= part;
      continue;
    }
    if (value < std::ssize(reached_)) reached_[value] = true;
    value = 0;
  }
  while (reached_[value]) ++value;
  known_->values[frame.heap] = value;
  parts_.resize(frame.first_part);
  path_.pop_back();
}

bool SparseWalk::MayGoOn() {
  // Each of these may be about to double.
  const size_t bytes = 2 * (known_->values.bucket_count() * 2 * sizeof(int64_t) +
                            path_.capacity() * sizeof(Frame) + parts_.capacity() * sizeof(int64_t));
  if (bytes > reserved_) {
    budget_.Reserve(bytes - reserved_);
    reserved_ = bytes;
  }
  return work_ <= most_work_ && parts_.size() <= kMaxWaitingParts &&
         (bounded_ || growing_heaps_ <= kMaxGrowingHeaps);
}

}  // namespace pile::solve
