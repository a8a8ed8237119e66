#include "runtime/solve/sums/heap_sum.h"

#include <algorithm>

#include "compiler/analysis/reach.h"

namespace pile::solve {
namespace {

// A task that runs over more choices of params seldom comes back to one.
constexpr size_t kMaxKeptConstants = 256;
// Running the rules for these is as quick as looking for their form.
constexpr int64_t kFewHeaps = 32;

bool GrowthEnds(const Problem& problem) {
  if (problem.game.is_bag()) return false;
  const analysis::Box box =
      analysis::ReachableBox(problem.module, problem.game, problem.demand.starts);
  return std::ranges::all_of(std::span(box).first(problem.game.Count(ir::Role::kHeap)),
                             [](analysis::Interval heap) { return heap.high < INT64_MAX; });
}

}  // namespace

int64_t LargestHeap(const Problem& problem) {
  int64_t largest = 0;
  for (int slot = 0; slot < problem.game.width(); ++slot) {
    const ir::Role role = problem.game.slots[slot].role;
    if (role != ir::Role::kHeap && role != ir::Role::kBag) break;
    largest = std::max(largest, problem.demand.starts[slot].high);
  }
  return largest;
}

std::optional<analysis::TakeAndBreak> FormOf(const ir::Module& module,
                                             const analysis::HeapRule& rule,
                                             std::span<const int64_t> constants,
                                             const Tuning& tuning) {
  if (!tuning.Allows("take-and-break")) return {};
  return analysis::FindTakeAndBreak(module, rule, constants);
}

HeapSum::HeapSum(const Problem& problem, analysis::Sum sum)
    : module_(problem.module),
      context_(problem.context),
      tuning_(problem.tuning),
      is_bag_(problem.game.is_bag()),
      sum_(std::move(sum)),
      largest_heap_(LargestHeap(problem)),
      bounded_(GrowthEnds(problem)) {
  const analysis::Box& starts = problem.demand.starts;
  constants_.assign(starts.begin() + std::ssize(sum_.rule_of_slot), starts.end());
  options_.reserve(sum_.rules.size());
  for (const analysis::HeapRule& rule : sum_.rules) {
    options_.emplace_back(module_, rule, constants_, context_);
  }
}

HeapValues& HeapSum::OfSlot(int slot, const std::vector<int64_t>& constants) {
  if (by_constants_.size() >= kMaxKeptConstants && !by_constants_.contains(constants)) {
    by_constants_.clear();
  }
  const int rule = sum_.rule_of_slot[slot];
  std::unique_ptr<HeapValues>& values =
      by_constants_.try_emplace(constants, sum_.rules.size()).first->second[rule];
  if (!values) {
    HeapValues::Source source{.options = options_[rule],
                              .constants = constants,
                              .form = FormOf(module_, sum_.rules[rule], constants, tuning_),
                              .largest_heap = largest_heap_,
                              .bounded = bounded_};
    if (source.form && source.form->from > kFewHeaps) {
      // The last heap before a form may already play by it.
      source.early_most = source.form->from - 2;
      source.early_form =
          analysis::FindTakeAndBreak(module_, sum_.rules[rule], constants, source.early_most);
    }
    if (!source.form) {
      const auto spans = SpansOf(module_, sum_.rules[rule], constants, largest_heap_, tuning_);
      if (spans) source.spans.emplace(module_, *spans, context_, 0);
    }
    values = std::make_unique<HeapValues>(std::move(source), context_.budget(), tuning_);
  }
  return *values;
}

bool HeapSum::Values(exec::Batch positions, int64_t* values) {
  std::fill_n(values, positions.count, 0);
  const auto constants = positions.columns.subspan(sum_.rule_of_slot.size());
  for (size_t first = 0, end = 0; first < positions.count; first = end) {
    end = positions.count;
    for (const int64_t* column : constants) {
      const auto differs = [&](int64_t value) { return value != column[first]; };
      end = std::find_if(column + first, column + end, differs) - column;
    }
    if (!XorRun(positions, first, end - first, values + first)) return false;
  }
  return true;
}

// These positions have the same params.
bool HeapSum::XorRun(exec::Batch positions, size_t first, size_t count, int64_t* values) {
  const int slots = static_cast<int>(sum_.rule_of_slot.size());
  std::vector<int64_t> constants;
  for (const analysis::Interval allowed : constants_) {
    constants.push_back(positions.columns[slots + constants.size()][first]);
    if (!allowed.Holds(constants.back())) return false;
  }
  for (int slot = 0; slot < slots; ++slot) {
    const std::span column(positions.columns[slot] + first, count);
    HeapValues& heaps = OfSlot(slot, constants);
    if (!(is_bag_ ? XorBags(column, heaps, values) : heaps.XorInto(column, values))) return false;
  }
  return true;
}

bool HeapSum::XorBags(std::span<const int64_t> bags, HeapValues& heaps, int64_t* values) {
  const ir::BagPool& pool = context_.bags();
  bag_heaps_.clear();
  for (const int64_t bag : bags) std::ranges::copy(pool[bag], std::back_inserter(bag_heaps_));
  bag_values_.assign(bag_heaps_.size(), 0);
  if (!heaps.XorInto(bag_heaps_, bag_values_.data())) return false;
  auto value = bag_values_.begin();
  for (const int64_t bag : bags) {
    for (size_t left = pool[bag].size(); left > 0; --left) *values ^= *value++;
    ++values;
  }
  return true;
}

}  // namespace pile::solve
