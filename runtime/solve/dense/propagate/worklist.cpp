#include "runtime/solve/dense/propagate/worklist.h"

#include <bit>
#include <utility>

namespace pile::solve::dense {
namespace {

// Starting a run costs as much as this many more words in it, so marks this close share one.
constexpr int64_t kWordsToBridge = 12;
constexpr int kRunsBetweenTicks = 4096;

// The last bit that is set, with no gap wider than a bridge, from `first` on and before `limit`.
// `is_set` is tried from the far end of each bridge, so a dense stretch is crossed in strides.
template <typename IsSet>
int64_t EndOfStretch(int64_t first, int64_t limit, IsSet is_set) {
  int64_t last = first;
  for (int64_t next = std::min(last + kWordsToBridge, limit - 1); next > last;) {
    if (is_set(next)) {
      last = std::exchange(next, std::min(next + kWordsToBridge, limit - 1));
    } else {
      --next;
    }
  }
  return last;
}

// The next set bit in `within`, or its end.
int64_t NextBit(const uint64_t* bits, Run within) {
  for (int64_t word = within.first_word(); word < within.end_word(); ++word) {
    const uint64_t found = bits[word] & within.BitsIn(word);
    if (found != 0) return word * kWord + std::countr_zero(found);
  }
  return within.end;
}

}  // namespace

Worklist::Worklist(exec::Budget& budget, const Grid& grid, const Links& links)
    : budget_(budget),
      links_(links),
      row_words_(Run{0, grid.inner().size()}.end_word()),
      mark_words_(Run{0, row_words_}.end_word()),
      marks_(budget, grid.rows() * mark_words_),
      is_waiting_(budget, grid.rows()) {}

void Worklist::Mark(int64_t row, Run cells) {
  loops_.cells.fill(&marks_[row * mark_words_], {cells.first_word(), cells.end_word()}, 1, nullptr);
  if (!std::exchange(is_waiting_[row], true)) waiting_.push_back(row);
}

void Worklist::MarkMovesInto(int64_t row, const uint64_t* changed, Run run) {
  const int64_t end = run.end_word();
  for (int64_t first = loops_.skip_words(changed, run.first_word(), end, 0); first < end;) {
    const int64_t last = EndOfStretch(first, end, [&](int64_t word) { return changed[word] != 0; });
    const Run stretch{first * kWord + std::countr_zero(changed[first]),
                      (last + 1) * kWord - std::countl_zero(changed[last])};
    for (const Links::Link* link : links_.Into(row)) {
      const Run cells = link->piece.Reaching(stretch);
      if (!cells.empty()) Mark(link->from, cells);
    }
    first = loops_.skip_words(changed, last + 1, end, 0);
  }
}

void Worklist::Drain(const std::function<void(int64_t, Run)>& update) {
  // Rounds go up and down in turn, so that a chain of moves either way is followed in one.
  for (bool upwards = true; !waiting_.empty(); upwards = !upwards) {
    const auto later = [upwards](int64_t a, int64_t b) { return upwards ? a > b : a < b; };
    std::vector<int64_t> round = std::exchange(waiting_, {});
    std::ranges::make_heap(round, later);
    while (!round.empty()) {
      std::ranges::pop_heap(round, later);
      const int64_t row = round.back();
      round.pop_back();
      const size_t before = waiting_.size();
      Visit(row, update);
      for (size_t i = waiting_.size(); i-- > before;) {
        if (!later(waiting_[i], row)) continue;
        round.push_back(waiting_[i]);
        std::ranges::push_heap(round, later);
        waiting_[i] = waiting_.back();
        waiting_.pop_back();
      }
    }
  }
}

void Worklist::Visit(int64_t row, const std::function<void(int64_t, Run)>& update) {
  uint64_t* const marks = &marks_[row * mark_words_];
  is_waiting_[row] = false;
  for (int64_t first = NextBit(marks, {0, row_words_}); first < row_words_;) {
    const int64_t limit = std::min(row_words_, first + kLongestRun / kWord);
    const Run words{
        first, EndOfStretch(first, limit, [&](int64_t word) { return BitAt(marks, word); }) + 1};
    for (int64_t i = words.first_word(); i < words.end_word(); ++i) marks[i] &= ~words.BitsIn(i);
    if (++runs_ % kRunsBetweenTicks == 0) budget_.Tick();
    update(row, {words.begin * kWord, words.end * kWord});
    first = NextBit(marks, {words.end, row_words_});
  }
}

}  // namespace pile::solve::dense
