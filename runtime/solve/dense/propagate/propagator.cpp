#include "runtime/solve/dense/propagate/propagator.h"

#include "runtime/solve/dense/cells/score_loops.h"
#include "runtime/solve/dense/propagate/worklist.h"
#include "runtime/solve/dense/rows/row_walk.h"

namespace pile::solve::dense {
namespace {

// A blueprint whose endings, read as bits, mark the cells that moves must leave as they start.
// Bits need that only for draws, since a decided bit is never looked at again.
Blueprint FixedCells(const Blueprint& print, const Cells& cells) {
  Blueprint fixed{.grid = print.grid, .open = print.open};
  for (const Region& region : print.floors) {
    if (!cells.are_bits() || region.score.drawn())
      fixed.endings.push_back({Score::Lost(0), region.cells});
  }
  for (const Region& region : print.endings) {
    if (cells.are_bits() && region.score.drawn())
      fixed.endings.push_back({Score::Lost(0), region.cells});
  }
  return fixed;
}

class Propagator {
 public:
  Propagator(const Problem& problem, const Blueprint& print, int width)
      : problem_(problem),
        print_(print),
        budget_(problem.context.budget()),
        cells_(Cells::OfWidth(width)),
        span_(Run{0, print.grid.inner().size()}.WholeWords()),
        worths_(budget_, cells_, print.grid.rows(), 1),
        undecided_(budget_, bits_, print.grid.rows(), 1),
        fixed_(budget_, bits_, print.grid.rows(), 1),
        links_(budget_, print.grid),
        work_(budget_, print.grid, links_) {}

  SolvedTable Solve() {
    Start();
    work_.Drain([&](int64_t row, Run run) {
      cells_.are_bits() ? UpdateBits(row, run) : UpdateScores(row, run);
    });
    SolvedTable solved{print_.grid, std::move(worths_), {}, Score::Won(0), true};
    if (cells_.are_bits()) solved.draws = std::move(undecided_);
    return solved;
  }

 private:
  void Start() {
    const Blueprint fixed = FixedCells(print_, cells_);
    RowReader reader(problem_, print_, cells_);
    RowReader fixed_reader(problem_, fixed, bits_);
    RowWalk walk(print_.grid);
    MaskPool pool(kLongestRun);
    for (Columns rows(print_.grid.axes.size()); walk.Next(rows); budget_.Tick()) {
      fixed_reader.Load(rows);
      for (size_t row = 0, count = reader.Load(rows); row < count; ++row) {
        StartRow(reader, fixed_reader, row, pool);
        links_.Add(reader, row, pool);
        work_.Mark(reader.Number(row), span_);
      }
    }
    links_.Finish();
  }

  void StartRow(RowReader& reader, RowReader& fixed_reader, size_t row, MaskPool& pool) {
    const int64_t number = reader.Number(row);
    uint64_t* const worths = worths_.Make(number, span_, 0).data;
    uint64_t* const undecided =
        cells_.are_bits() ? undecided_.Make(number, span_, 0).data : nullptr;
    const bool any_fixed = !cells_.are_bits() || !fixed_reader.EndingsHull(row).empty();
    uint64_t* const fixed = any_fixed ? fixed_.Make(number, span_, 0).data : nullptr;
    for (int64_t begin = 0; begin < span_.end; begin += kLongestRun) {
      const Run tile = span_.Meet({begin, begin + kLongestRun});
      uint64_t* const floors = best_.Cleared(tile);
      reader.RaiseToFloors(row, tile, floors, pool);
      reader.RaiseToEndings(row, tile, worths, pool);
      if (any_fixed) fixed_reader.RaiseToEndings(row, tile, fixed, pool);
      if (cells_.are_bits()) {
        bits_.finish(undecided, tile, floors, any_fixed ? fixed : other_.Cleared(tile));
        continue;
      }
      uint64_t* const free = changed_.From(begin);
      bits_.finish(free, tile, fixed, other_.Cleared(tile));
      cells_.fill(floors, tile, cells_.draw(), free);
      cells_.finish(worths, tile, floors, worths);
    }
  }

  void PullOptions(int64_t row, Run run, const Table& table, uint64_t* to) {
    for (const auto& [piece, from] : links_.From(row)) {
      const Run cells = piece.cells.Meet(run);
      if (!cells.empty()) piece.Pull(cells_, to, cells, table[piece.row], piece.mask, spare_);
    }
  }

  void UpdateBits(int64_t row, Run run) {
    uint64_t* const undecided = undecided_[row].data;
    while (!run.empty() && undecided[run.first_word()] == 0) run.begin += kWord;
    while (!run.empty() && undecided[run.end_word() - 1] == 0) run.end -= kWord;
    if (run.empty()) return;
    uint64_t* const can_win = best_.Cleared(run);
    uint64_t* const can_wait = other_.Cleared(run);
    PullOptions(row, run, worths_, can_win);
    PullOptions(row, run, undecided_, can_wait);
    uint64_t* const lost = worths_[row].data;
    uint64_t* const changed = changed_.From(run.begin);
    const uint64_t* const fixed = fixed_[row].data;
    for (int64_t word = run.first_word(), end = run.end_word(); word < end; ++word) {
      const uint64_t open = undecided[word] & (fixed == nullptr ? ~uint64_t{0} : ~fixed[word]);
      const uint64_t now_lost = open & ~(can_win[word] | can_wait[word]);
      const uint64_t decided = now_lost | (open & can_win[word]);
      lost[word] |= now_lost;
      undecided[word] ^= decided;
      changed[word] = decided;
    }
    work_.MarkMovesInto(row, changed, run);
  }

  void UpdateScores(int64_t row, Run run) {
    uint64_t* const best = best_.Cleared(run);
    uint64_t* const changed = changed_.From(run.begin);
    PullOptions(row, run, worths_, best);
    scores_.update(worths_[row].data, run, best, fixed_[row].data, changed);
    if (scores_.holds(worths_[row].data, run, cells_.overflow())) throw LevelOverflow();
    work_.MarkMovesInto(row, changed, run);
  }

  const Problem& problem_;
  const Blueprint& print_;
  exec::Budget& budget_;
  const Cells cells_;
  const Cells bits_ = Cells::OfWidth(1);
  const ScoreLoops scores_ = ScoreLoops::ForHost(cells_.width);
  const Run span_;
  Table worths_;
  Table undecided_;  // only beside bits, which have no code for a draw
  Table fixed_;
  Links links_;
  Worklist work_;
  Scratch best_{kLongestRun, cells_.width};
  Scratch spare_{kLongestRun, cells_.width};
  Scratch other_{kLongestRun, 1};
  Scratch changed_{kLongestRun, 1};
};

}  // namespace

std::optional<SolvedTable> Propagate(const Problem& problem, const Blueprint& print, int width) {
  return Propagator(problem, print, width).Solve();
}

}  // namespace pile::solve::dense
