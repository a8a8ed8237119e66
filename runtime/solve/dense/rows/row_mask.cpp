#include "runtime/solve/dense/rows/row_mask.h"

#include "runtime/solve/dense/cells/score_loops.h"

namespace pile::solve::dense {

using analysis::kPatternBits;
using Kind = analysis::RowSet::Kind;

// Each takes a tile of cache and a step of a linear search.
constexpr size_t kMaxKeptPatterns = 48;

RowMask::RowMask(const analysis::RowSet& set, RowValues& values, const Axis& inner, ir::Expr given)
    : kind_(set.kind), values_(&values), inner_(&inner), period_(set.period) {
  ir::Module& module = values.module();
  const ir::Expr end = module.Binary(ir::Op::kAdd, set.hull.last, module.Const(1));
  end_ = values.Add(module.Select(set.hull.when, end, module.Const(0)), given);
  given = module.And(given, set.hull.when);
  first_ = values.Add(set.hull.first, given);
  for (const analysis::RowSet& part : set.parts) parts_.emplace_back(part, values, inner, given);
  for (const ir::Expr bits : set.pattern) pattern_.push_back(values.Add(bits, given));
  if (kind_ == Kind::kOpaque) test_ = values.KernelFor({{.outputs = {set.condition}}});
}

Mask RowMask::Build(size_t row, Run run, MaskPool& pool) {
  if (kind_ == Kind::kOpaque) return TestEach(row, run, pool);
  return kind_ == Kind::kPeriodic ? Repeat(row, run, pool) : Combine(row, run, pool);
}

Mask RowMask::Combine(size_t row, Run run, MaskPool& pool) {
  const Cells bits = Cells::OfWidth(1);
  uint64_t* const combined = pool.Cleared(run);
  const size_t used = pool.used();
  if (kind_ == Kind::kAll) {
    // The hull of the whole already lies within those of its parts.
    const Mask first = parts_[0].Within(row, run, pool);
    bits.pull(combined, run, first, 0, parts_[1].Within(row, run, pool));
  } else {
    for (RowMask& part : parts_) {
      const Run shared = part.Hull(row).Meet(run);
      if (!shared.empty()) bits.fill(combined, shared, 1, part.Within(row, shared, pool));
    }
  }
  pool.ReleaseTo(used);
  return combined;
}

Mask RowMask::Repeat(size_t row, Run run, MaskPool& pool) {
  Pattern pattern{};
  for (size_t i = 0; i < pattern_.size(); ++i) {
    pattern[i / 2] |= static_cast<uint64_t>((*values_)[pattern_[i]][row]) << (i % 2 * kPatternBits);
  }
  auto known = std::ranges::find(repeated_, pattern, [](const auto& kept) { return kept.first; });
  if (known == repeated_.end()) {
    if (inner_->is_ranked() || repeated_.size() == kMaxKeptPatterns) {
      uint64_t* const bits = pool.Cleared(run);
      WritePattern(pattern, run, bits);
      return bits;
    }
    std::vector<uint64_t> bits(pool.tile_cells() / kWord + period_ + 1);
    WritePattern(pattern, {0, std::ssize(bits) * kWord}, bits.data());
    known = repeated_.emplace(known, pattern, std::move(bits));
  }
  // Whatever the period in cells, the pattern also repeats after that many words.
  const int64_t word = run.first_word();
  return known->second.data() - (word < period_ ? 0 : word - word % period_);
}

void RowMask::WritePattern(const Pattern& bits_of_period, Run run, uint64_t* bits) const {
  // One period and at least a word more, so that a window can start anywhere in the period.
  std::array<uint64_t, 2 * analysis::kMaxPeriod / kWord + 3> pattern{};
  std::ranges::copy(bits_of_period, pattern.begin());
  if (inner_->is_ranked()) {
    for (int64_t cell = run.begin; cell < run.end; ++cell) {
      bits[cell >> 6] |= uint64_t{BitAt(pattern.data(), inner_->ranked[cell] % period_)}
                         << (cell & 63);
    }
    return;
  }
  for (int64_t length = period_; length < period_ + kWord; length *= 2) {
    pattern[length >> 6] |= pattern[0] << (length & 63);
    pattern[(length >> 6) + 1] |= pattern[0] >> 1 >> (63 - (length & 63));
  }
  const int64_t advance = kWord % period_;
  int64_t phase = run.first_word() * kWord % period_;
  for (int64_t word = run.first_word(), end = run.end_word(); word < end; ++word) {
    bits[word] = Window(pattern.data(), phase);
    phase += advance;
    phase -= phase >= period_ ? period_ : 0;
  }
}

Mask RowMask::TestEach(size_t row, Run run, MaskPool& pool) {
  const Run words = run.WholeWords();
  passed_.resize(words.size());
  int32_t* const passed = passed_.data() + (run.begin - words.begin);
  std::vector<int64_t> inputs = values_->Inputs(row);
  if (inner_->is_ranked()) {
    Columns cells(inputs.size());
    for (int64_t cell = run.begin; cell < run.end; ++cell) {
      inputs.back() = inner_->ranked[cell];
      cells.Append(inputs);
    }
    Columns results(1, cells.count());
    test_->Map(cells.batch(), results.outputs());
    std::ranges::copy(results[0], passed);
  } else {
    inputs.back() = run.begin;
    test_->MapRun(inputs, static_cast<int>(inputs.size()) - 1, run.size(), {&passed, 1});
  }
  uint64_t* const bits = pool.Cleared(run);
  ScoreLoops::ForHost(32).select(bits + words.first_word(), {0, words.size()},
                                 reinterpret_cast<const uint64_t*>(passed_.data()), {1, 1});
  return bits;
}

}  // namespace pile::solve::dense
