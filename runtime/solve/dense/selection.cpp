#include "runtime/solve/dense/selection.h"

#include <bit>

namespace pile::solve::dense {
namespace {

// The stored worths of a class; none if low > high.
Codes CodesOf(const SolvedTable& table, ScoreClass wanted) {
  const Cells& cells = table.worths.cells();
  if (cells.are_bits()) return wanted.outcome > 0 ? Codes{0, 0} : Codes{1, 1};
  if (wanted.outcome == 0) return {cells.draw(), cells.draw()};
  const analysis::Interval levels = wanted.levels.Meet({0, cells.draw() - 1});
  const int64_t level_of_zero = table.score_of_zero.level();
  if (levels.empty() || (wanted.outcome > 0 && levels.high < level_of_zero)) return {1, 0};
  const auto low = static_cast<uint32_t>(levels.low);
  const auto high = static_cast<uint32_t>(levels.high);
  if (wanted.outcome < 0) return {cells.top() - high - 1, cells.top() - low - 1};
  return {levels.Holds(level_of_zero) ? 0 : low, high};
}

}  // namespace

Selection::Selection(const SolvedTable& table, ScoreClass wanted)
    : table_(table),
      cells_(table.worths.cells()),
      wanted_(wanted),
      codes_(CodesOf(table, wanted)),
      source_(wanted.outcome == 0 && table.draws ? &*table.draws : &table.worths) {}

Run Selection::Narrow(int64_t row, Run run) const {
  if (codes_.low > codes_.high) return {};
  return codes_.low == 0 ? run : run.Meet((*source_)[row].cells);
}

int64_t Selection::Select(int64_t row, Run run, Mask mask) {
  row_ = (*source_)[row];
  words_ = run.WholeWords();
  summary_.reset();
  selected_ = selected_room_.Cleared(run);
  const uint64_t* members = row_.data;
  if (!cells_.are_bits() || codes_.low == 0) members = Members(row);
  bits_.cells.pull(selected_, run, members, 0, mask);
  return count_ = bits_.count(selected_, words_);
}

const uint64_t* Selection::Members(int64_t row) {
  uint64_t* const members = spare_.From(words_.begin);
  // Outside the stored row every cell is 0.
  if (codes_.low == 0)
    std::fill(members + words_.first_word(), members + words_.end_word(), ~uint64_t{0});
  if (!cells_.are_bits()) {
    scores_.select(members, words_.Meet(row_.cells), row_.data, codes_);
    return members;
  }
  for (const Row other : {row_, table_.draws ? (*table_.draws)[row] : Row{}}) {
    const Run stored = words_.Meet(other.cells);
    for (int64_t word = stored.first_word(), end = stored.end_word(); word < end; ++word) {
      members[word] &= ~other.data[word];
    }
  }
  return members;
}

int64_t Selection::First() const {
  const int64_t word = bits_.skip_words(selected_, words_.first_word(), words_.end_word(), 0);
  return word * kWord + std::countr_zero(selected_[word]);
}

int64_t Selection::Last() const {
  int64_t word = words_.end_word() - 1;
  while (selected_[word] == 0) --word;
  return word * kWord + kWord - 1 - std::countl_zero(selected_[word]);
}

__int128_t Selection::SumOfCells() const {
  return __int128_t{count_} * words_.begin + bits_.sum_places(selected_, words_);
}

Selection::Levels Selection::SummariseLevels() {
  if (!summary_) summary_ = scores_.summarise(row_.data, words_, selected_);
  const CodeSummary codes = *summary_;
  if (wanted_.outcome > 0) return {codes.sum, {codes.least, codes.greatest}};
  const int64_t of_zero = int64_t{cells_.top()} - 1;
  return {count_ * of_zero - codes.sum, {of_zero - codes.greatest, of_zero - codes.least}};
}

void Selection::List(std::vector<int64_t>& cells, std::vector<int64_t>& levels) const {
  const bool has_levels = !cells_.are_bits() && wanted_.outcome != 0 && codes_.low != 0;
  for (int64_t word = words_.first_word(); word < words_.end_word(); ++word) {
    for (uint64_t rest = selected_[word]; rest != 0; rest &= rest - 1) {
      cells.push_back(word * kWord + std::countr_zero(rest));
      levels.push_back(has_levels ? cells_.ScoreOf(cells_.Get(row_.data, cells.back())).level()
                                  : 0);
    }
  }
}

}  // namespace pile::solve::dense
