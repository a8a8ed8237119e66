#include "runtime/solve/dense/census/rounds.h"

#include <atomic>
#include <bit>
#include <deque>

#include "compiler/analysis/unroll.h"
#include "compiler/ir/clauses.h"
#include "runtime/solve/columns.h"

namespace pile::solve::dense {
namespace {

using ir::Ending;

// All the rounds together may cost this many looks at every cell. Retrograde analysis costs more.
constexpr int64_t kMostLooksPerCell = 4;
// Workers take stretches of this many words of cells in turn.
constexpr int64_t kStretchWords = 512;

// The states are bits, so that the states of all options can be joined. Ending::kNone, where an
// illegal move leads, has none.
enum State : uint8_t { kLost = 1, kWon = 2, kUndecided = 4 };

// Threads share the states. One that reads a state too early only leaves its cell for later.
struct Board {
  Board(exec::Budget& budget, int64_t size)
      : states(budget, size), pending(budget, Run{0, size}.end_word()) {
    std::ranges::fill(states.span(), kUndecided);
    Set(static_cast<int64_t>(Ending::kNone), 0);
    Set(static_cast<int64_t>(Ending::kLost), kLost);
    Set(static_cast<int64_t>(Ending::kWon), kWon);
    Set(static_cast<int64_t>(Ending::kWonInOne), kWon);
    const Run cells{Numbering::kFirstCell, size};
    for (int64_t word = 0; word < cells.end_word(); ++word) pending[word] = cells.BitsIn(word);
  }

  uint8_t Get(int64_t number) const { return __atomic_load_n(&states[number], __ATOMIC_RELAXED); }
  void Set(int64_t number, uint8_t state) const {
    __atomic_store_n(&states[number], state, __ATOMIC_RELAXED);
  }

  exec::Buffer<uint8_t> states;
  exec::Buffer<uint64_t> pending;  // the cells that may yet be decided
};

// One worker.
class Looker {
 public:
  Looker(const Problem& problem, const Numbering& numbering, const Board& board) : board_(board) {
    ir::Module& module = problem.module;
    std::vector<ir::Expr> singles;
    ir::Routine loops{.inputs = 1};
    for (const analysis::HeapMove& move : numbering.moves) {
      const ir::Expr target = module[move.parts].operands[0];
      if (analysis::HasLoops(move.clauses)) {
        loops.branches.push_back({move.clauses, {target}});
      } else {
        singles.push_back(module.Select(ir::SomeWay(module, move.clauses), target,
                                        ir::Code(module, Ending::kNone)));
      }
    }
    const auto compile = [&](const ir::Routine& routine) {
      return problem.context.Compile(
          module, routine, {.input_ranges = {{Numbering::kFirstCell, numbering.size - 1}}});
    };
    targets_ = Columns(singles.size());
    if (!singles.empty()) singles_ = compile(ir::Routine::Of(1, singles));
    if (!loops.branches.empty()) loops_ = compile(loops);
    if_stuck_ = compile(ir::Routine::Of(1, {numbering.if_stuck}));
    budget_ = &problem.context.budget();
  }

  // Looks at the pending cells of those words. Returns how many it leaves pending.
  int64_t Look(Run words, bool upwards) {
    int64_t left = 0;
    for (int64_t done = 0; done < words.size(); budget_->Tick()) {
      numbers_.Resize(exec::kBatch);
      int64_t* const numbers = numbers_[0].data();
      size_t count = 0;
      for (; done < words.size() && count + kWord <= exec::kBatch; ++done) {
        const int64_t word = upwards ? words.begin + done : words.end - 1 - done;
        const size_t first = count;
        for (uint64_t rest = board_.pending[word]; rest != 0; rest &= rest - 1) {
          numbers[count++] = word * kWord + std::countr_zero(rest);
        }
        if (!upwards) std::reverse(numbers + first, numbers + count);
      }
      numbers_.Resize(count);
      if (count > 0) left += LookAtBatch();
    }
    return left;
  }

 private:
  int64_t LookAtBatch() {
    const size_t count = numbers_.count();
    found_.assign(count, 0);
    if (loops_) FollowLoops();
    targets_.Resize(count);
    if (singles_) singles_->Map(numbers_.batch(), targets_.outputs());

    const std::span<int64_t* const> targets = targets_.outputs();
    for (const int64_t* column : targets) {
      for (size_t i = 0; i < count; ++i) __builtin_prefetch(&board_.states[column[i]], 0, 2);
    }

    // In order, so that a cell sees what has just been decided before it.
    stuck_.Resize(count);
    size_t stuck = 0;
    int64_t left = 0;
    for (size_t i = 0; i < count; ++i) {
      const int64_t number = numbers_[0][i];
      unsigned found = found_[i];
      for (const int64_t* column : targets) found |= board_.Get(column[i]);
      const uint8_t state = kStateByOptions[found];
      board_.Set(number, state);
      const bool stays = state == kUndecided && found != 0;
      board_.pending[number / kWord] ^= uint64_t{!stays} << (number % kWord);
      left += stays;
      stuck_[0][stuck] = number;
      stuck += found == 0;
    }
    stuck_.Resize(stuck);
    if (stuck > 0) DecideStuck();
    return left;
  }

  void FollowLoops() {
    loops_->Expand(numbers_.batch(), [&](const exec::Rows& moves) {
      for (size_t i = 0; i < moves.values.count; ++i) {
        found_[moves.sources[i]] |= board_.Get(moves.values.columns[0][i]);
      }
      budget_->Tick();
      return true;
    });
  }

  void DecideStuck() {
    endings_.Resize(stuck_.count());
    if_stuck_->Map(stuck_.batch(), endings_.outputs());
    for (size_t i = 0; i < stuck_.count(); ++i)
      board_.Set(stuck_[0][i], board_.Get(endings_[0][i]));
  }

  // By the joined states of a cell's options.
  static constexpr uint8_t kStateByOptions[] = {kUndecided, kWon, kLost,      kWon,
                                                kUndecided, kWon, kUndecided, kWon};

  const Board& board_;
  exec::Budget* budget_;
  std::unique_ptr<exec::Kernel> singles_;  // the target of each move that has no loop
  std::unique_ptr<exec::Kernel> loops_;
  std::unique_ptr<exec::Kernel> if_stuck_;
  Columns numbers_{1};
  Columns targets_{0};
  Columns stuck_{1};
  Columns endings_{1};
  std::vector<uint8_t> found_;
};

bool Settle(const Problem& problem, const Numbering& numbering, const Board& board) {
  const auto words = static_cast<int64_t>(board.pending.size());
  const int64_t stretch = problem.tuning.Allows("long-tiles") ? kStretchWords : 1;
  const int64_t stretches = (words + stretch - 1) / stretch;
  const auto workers = static_cast<int>(std::min<int64_t>(problem.context.threads(), stretches));
  std::deque<Looker> lookers;
  for (int i = 0; i < workers; ++i) lookers.emplace_back(problem, numbering, board);

  int64_t pending = numbering.size - Numbering::kFirstCell;
  bool upwards = true;
  for (int64_t looks = kMostLooksPerCell * numbering.size; (looks -= pending + words) > 0;) {
    std::atomic<int64_t> next = 0;
    std::atomic<int64_t> left = 0;
    problem.context.InParallel(workers, [&](int worker) {
      for (int64_t taken = next++; taken < stretches; taken = next++) {
        const int64_t begin = (upwards ? taken : stretches - 1 - taken) * stretch;
        left += lookers[worker].Look({begin, std::min(begin + stretch, words)}, upwards);
      }
    });
    if (left == pending || left == 0) return true;
    // Little was decided, so the moves may mostly go the other way.
    if (3 * left > 2 * pending) upwards = !upwards;
    pending = left;
  }
  return false;
}

SolvedTable ToRows(exec::Budget& budget, const Numbering& numbering, const Board& board) {
  const Grid& grid = numbering.grid;
  const Cells bits = Cells::OfWidth(1);
  Table lost(budget, bits, grid.rows(), 1);
  Table drawn(budget, bits, grid.rows(), 1);
  const Run cells{0, grid.inner().size()};
  const int64_t planes = grid.planes();
  for (int64_t row = 0; row < grid.rows(); ++row) {
    if (row % exec::kBatch == 0) budget.Tick();
    const uint8_t* const states = &board.states[numbering.OfRow(row)];
    uint64_t* const lost_words = lost.Make(row, cells.WholeWords(), 0).data;
    uint64_t* const drawn_words = drawn.Make(row, cells.WholeWords(), 0).data;
    for (int64_t word = 0; word < cells.end_word(); ++word) {
      uint64_t is_lost = 0;
      uint64_t is_drawn = 0;
      for (int64_t cell = std::min((word + 1) * kWord, cells.end); cell-- > word * kWord;) {
        is_lost = 2 * is_lost + (states[cell * planes] == kLost);
        is_drawn = 2 * is_drawn + (states[cell * planes] == kUndecided);
      }
      lost_words[word] = is_lost;
      drawn_words[word] = is_drawn;
    }
  }
  return {.grid = grid,
          .worths = std::move(lost),
          .draws = std::move(drawn),
          .score_of_zero = Score::Won(0),
          .has_draws = true};
}

}  // namespace

std::optional<SolvedTable> SettleInRounds(const Problem& problem, const Numbering& numbering) {
  const Board board(problem.context.budget(), numbering.size);
  if (!Settle(problem, numbering, board)) return {};
  problem.tuning.Record("rounds");
  return ToRows(problem.context.budget(), numbering, board);
}

}  // namespace pile::solve::dense
