#include "runtime/solve/dense/propagate/propagator.h"

#include <bit>
#include <utility>

#include "runtime/solve/dense/cells/bit_loops.h"
#include "runtime/solve/dense/rows/row_walk.h"

namespace pile::solve::dense {
namespace {

constexpr int64_t kTileCells = 32'768;
// Starting a run costs as much as this many more words in it, so marks this close share one.
constexpr int64_t kWordsToBridge = 12;
constexpr int kRunsBetweenTicks = 4096;

// The next set bit in `within`, or its end.
int64_t NextBit(const uint64_t* bits, Run within) {
  for (int64_t word = within.first_word(); word < within.end_word(); ++word) {
    const uint64_t found = bits[word] & within.BitsIn(word);
    if (found != 0) return word * kWord + std::countr_zero(found);
  }
  return within.end;
}

// A blueprint whose floors are the cells that the rules themselves call drawn.
Blueprint DrawnByRule(const Blueprint& print) {
  Blueprint drawn{.grid = print.grid, .open = print.open};
  for (const auto* regions : {&print.floors, &print.endings}) {
    for (const Region& region : *regions) {
      if (region.score.drawn()) drawn.endings.push_back({Score::Lost(0), region.cells});
    }
  }
  return drawn;
}

class Propagator {
 public:
  Propagator(const Problem& problem, const Blueprint& print)
      : problem_(problem),
        print_(print),
        budget_(problem.context.budget()),
        rows_(print.grid.rows()),
        span_(Run{0, print.grid.inner().size()}.WholeWords()),
        mark_words_(Run{0, span_.end_word()}.end_word()),
        lost_(budget_, bits_, rows_, 1),
        undecided_(budget_, bits_, rows_, 1),
        drawn_(budget_, bits_, rows_, 1),
        links_(budget_, print.grid),
        marks_(budget_, rows_ * mark_words_),
        marked_rows_(budget_, rows_) {}

  SolvedTable Solve() {
    Start();
    // Alternate directions, so that a chain of moves either way is followed in one round.
    for (bool upwards = true; !next_round_.empty(); upwards = !upwards) {
      const auto later = [upwards](int64_t a, int64_t b) { return upwards ? a > b : a < b; };
      std::vector<int64_t> round = std::exchange(next_round_, {});
      std::ranges::make_heap(round, later);
      while (!round.empty()) {
        std::ranges::pop_heap(round, later);
        const int64_t row = round.back();
        round.pop_back();
        const size_t waiting = next_round_.size();
        Visit(row);
        for (size_t i = next_round_.size(); i-- > waiting;) {
          if (!later(next_round_[i], row)) continue;
          round.push_back(std::exchange(next_round_[i], next_round_.back()));
          next_round_.pop_back();
          std::ranges::push_heap(round, later);
        }
      }
    }
    return {print_.grid, std::move(lost_), std::move(undecided_), Score::Won(0), true};
  }

 private:
  void Start() {
    const Blueprint drawn = DrawnByRule(print_);
    RowReader reader(problem_, print_, bits_);
    RowReader drawn_reader(problem_, drawn, bits_);
    RowWalk walk(print_.grid, 0, 1);
    MaskPool pool(kTileCells);
    for (Columns rows(print_.grid.axes.size()); walk.Next(rows); budget_.Tick()) {
      drawn_reader.Load(rows);
      for (size_t row = 0, count = reader.Load(rows); row < count; ++row) {
        StartRow(reader, drawn_reader, row, pool);
        links_.Add(reader, row, pool);
      }
    }
    links_.Finish();
  }

  void StartRow(RowReader& reader, RowReader& drawn_reader, size_t row, MaskPool& pool) {
    const int64_t number = reader.Number(row);
    uint64_t* const lost = lost_.Make(number, span_, 0).data;
    uint64_t* const undecided = undecided_.Make(number, span_, 0).data;
    const bool has_draws = !drawn_reader.EndingsHull(row).empty();
    uint64_t* const drawn = has_draws ? drawn_.Make(number, span_, 0).data : nullptr;
    for (int64_t begin = 0; begin < span_.end; begin += kTileCells) {
      const Run tile = span_.Meet({begin, begin + kTileCells});
      uint64_t* const decided = can_win_.Cleared(tile);
      reader.RaiseToFloors(row, tile, decided, pool);
      reader.RaiseToEndings(row, tile, lost, pool);
      if (has_draws) drawn_reader.RaiseToEndings(row, tile, drawn, pool);
      bits_.finish(undecided, tile, decided, has_draws ? drawn : can_wait_.Cleared(tile));
    }
    Mark(number, span_);
  }

  void Mark(int64_t row, Run cells) {
    bits_.fill(&marks_[row * mark_words_], {cells.first_word(), cells.end_word()}, 1, nullptr);
    if (!std::exchange(marked_rows_[row], true)) next_round_.push_back(row);
  }

  void Visit(int64_t row) {
    uint64_t* const marks = &marks_[row * mark_words_];
    const int64_t end = span_.end_word();
    marked_rows_[row] = false;
    for (int64_t first = NextBit(marks, {0, end}); first < end;) {
      const int64_t limit = std::min(end, first + kTileCells / kWord);
      int64_t past = first;
      for (int64_t next = first; next < std::min(limit, past + kWordsToBridge + 1);) {
        marks[next >> 6] &= ~(uint64_t{1} << (next & 63));
        past = next + 1;
        next = BitAt(marks, std::min(past, end - 1)) ? past : NextBit(marks, {past, limit});
      }
      Update(row, {first * kWord, past * kWord});
      first = NextBit(marks, {past, end});
    }
  }

  void Update(int64_t row, Run run) {
    if (++runs_ % kRunsBetweenTicks == 0) budget_.Tick();
    uint64_t* const undecided = undecided_[row].data;
    while (!run.empty() && undecided[run.first_word()] == 0) run.begin += kWord;
    while (!run.empty() && undecided[run.end_word() - 1] == 0) run.end -= kWord;
    if (run.empty()) return;
    uint64_t* const can_win = can_win_.Cleared(run);
    uint64_t* const can_wait = can_wait_.Cleared(run);
    for (const auto& [piece, from] : links_.From(row)) {
      const Run cells = piece.cells.Meet(run);
      if (cells.empty()) continue;
      piece.Pull(bits_, can_win, cells, lost_[piece.row], piece.mask, spare_);
      piece.Pull(bits_, can_wait, cells, undecided_[piece.row], piece.mask, spare_);
    }
    uint64_t* const lost = lost_[row].data;
    const uint64_t* const drawn = drawn_[row].data;
    uint64_t* const decided = can_win;
    for (int64_t word = run.first_word(), end = run.end_word(); word < end; ++word) {
      const uint64_t open = undecided[word] & (drawn == nullptr ? ~uint64_t{0} : ~drawn[word]);
      const uint64_t now_lost = open & ~(can_win[word] | can_wait[word]);
      const uint64_t now_decided = now_lost | (open & can_win[word]);
      lost[word] |= now_lost;
      undecided[word] ^= now_decided;
      decided[word] = now_decided;
    }
    Announce(row, decided, run);
  }

  // Marks whatever can move to the cells that were just decided.
  void Announce(int64_t row, const uint64_t* decided, Run run) {
    const int64_t end = run.end_word();
    for (int64_t first = run.first_word();
         (first = loops_.skip_words(decided, first, end, 0)) < end;) {
      int64_t last = first;
      for (int64_t next = std::min(last + kWordsToBridge, end - 1); next > last;) {
        if (decided[next] == 0) {
          --next;
        } else {
          last = std::exchange(next, std::min(next + kWordsToBridge, end - 1));
        }
      }
      const Run changed{first * kWord + std::countr_zero(decided[first]),
                        (last + 1) * kWord - std::countl_zero(decided[last])};
      for (const Links::Link* link : links_.Into(row)) {
        const Run cells = link->piece.Reaching(changed);
        if (!cells.empty()) Mark(link->from, cells);
      }
      first = last + 1;
    }
  }

  const Problem& problem_;
  const Blueprint& print_;
  exec::Budget& budget_;
  const BitLoops loops_ = BitLoops::ForHost();
  const Cells bits_ = loops_.cells;
  const int64_t rows_;
  const Run span_;
  const int64_t mark_words_;
  Table lost_;
  Table undecided_;
  Table drawn_;  // by rule: these stay undecided
  Links links_;
  exec::Buffer<uint64_t> marks_;  // a bit for each word of each row
  exec::Buffer<bool> marked_rows_;
  std::vector<int64_t> next_round_;
  Scratch can_win_{kTileCells, 1};
  Scratch can_wait_{kTileCells, 1};
  Scratch spare_{kTileCells, 1};
  int64_t runs_ = 0;
};

}  // namespace

SolvedTable Propagate(const Problem& problem, Blueprint print) {
  for (RowMove& move : print.moves) {
    if (move.lookup) move.lookup->Plan(1);
  }
  return Propagator(problem, print).Solve();
}

}  // namespace pile::solve::dense
