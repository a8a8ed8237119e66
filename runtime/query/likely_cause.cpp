#include "runtime/query/likely_cause.h"

#include <algorithm>
#include <numeric>

#include "compiler/ir/evaluate.h"
#include "compiler/messages/query.h"
#include "runtime/query/accumulator.h"
#include "runtime/query/starts.h"
#include "runtime/solve/columns.h"
#include "runtime/solve/moves.h"
#include "runtime/solve/position_text.h"

namespace pile::query {
namespace {

using Position = std::vector<int64_t>;

// Enough for any exam task, and a few hundredths of a second at most.
constexpr size_t kSampledStarts = 1000;
constexpr size_t kSampledMoves = 20'000;

class Sample {
 public:
  explicit Sample(const Inquiry& inquiry) : inquiry_(inquiry), game_(inquiry.task.game) {
    const ir::Expr kept = KeepsStart(inquiry.module, inquiry.task);
    for (Start& start : ListStarts(inquiry.module, inquiry.task, inquiry.context, kSampledStarts)) {
      ++listed_;
      if (ValueAt(kept, start.position) != 0) kept_.push_back(std::move(start.position));
    }
    FindMoves();
  }

  bool has_starts() const { return listed_ > 0; }
  bool all_finished() const { return listed_ < kSampledStarts && kept_.empty(); }
  bool is_whole() const { return listed_ < kSampledStarts && moves_.size() < kSampledMoves; }

  // Whether every start has a move and every move makes the total greater.
  bool OnlyGrows() const {
    return !moves_.empty() && !SomeStartIsStuck() && std::ranges::all_of(moves_, [&](auto& move) {
      return Total(move.to) > Total(kept_[move.from]);
    });
  }

  bool SomeStartIsStuck() const {
    std::vector<bool> moves_on(kept_.size());
    for (const Move& move : moves_) moves_on[move.from] = true;
    return moves_.size() < kSampledMoves && std::ranges::count(moves_on, false) > 0;
  }

  bool SomeMoveEnds() const {
    return std::ranges::any_of(moves_, [&](const Move& move) { return IsFinished(move.to); });
  }

  // A move that steps over the exact value that an end rule waits for.
  std::optional<Text> FindJump(const ir::EndRule& rule) const {
    const ir::Node& test = inquiry_.module[rule.when.expr];
    if (rule.when_stuck || test.op != ir::Op::kEq) return std::nullopt;
    const auto side = [&](const Position& position) {
      return ValueAt(test.operands[0], position) < ValueAt(test.operands[1], position);
    };
    for (const Move& move : moves_) {
      const Position& from = kept_[move.from];
      if (side(from) == side(move.to) || IsFinished(move.to)) continue;
      return Text(msg::kCauseJumpsPastEnd, Name(from), Name(move.to), rule.when.text);
    }
    return std::nullopt;
  }

 private:
  struct Move {
    size_t from;
    Position to;
  };

  void FindMoves() {
    solve::Columns starts(game_.width());
    for (const Position& position : kept_) starts.Append(position);
    solve::Moves(inquiry_.module, game_, inquiry_.context)
        .Each(starts.batch(), [&](const exec::Rows& rows) {
          for (size_t i = 0; i < rows.values.count; ++i) {
            moves_.push_back({rows.sources[i], solve::RowAt(rows.values, i)});
          }
          return moves_.size() < kSampledMoves;
        });
  }

  int64_t ValueAt(ir::Expr expr, const Position& position) const {
    exec::Context& context = inquiry_.context;
    const auto tick = [&] { context.budget().Tick(); };
    return ir::Evaluator(inquiry_.module, context.bags(), position, tick).Integer(expr);
  }

  bool IsFinished(const Position& position) const {
    return std::ranges::any_of(game_.end_rules, [&](const ir::EndRule& rule) {
      return !rule.when_stuck && ValueAt(rule.when.expr, position) != 0;
    });
  }

  Wide Total(const Position& position) const {
    const std::vector<int64_t> heaps = solve::HeapsOf(game_, inquiry_.context.bags(), position);
    return std::accumulate(heaps.begin(), heaps.end(), Wide{0});
  }

  std::string Name(const Position& position) const {
    return solve::PositionText(game_, inquiry_.context.bags(), position);
  }

  const Inquiry& inquiry_;
  const ir::Game& game_;
  size_t listed_ = 0;
  std::vector<Position> kept_;
  std::vector<Move> moves_;
};

std::optional<Text> FindCause(const Inquiry& inquiry, const StartRows& rows) {
  const Sample sample(inquiry);
  if (!sample.has_starts()) return msg::kCauseNoStarts;
  const ir::Expr kept = rows.Over(KeepsStart(inquiry.module, inquiry.task));
  if (sample.all_finished() || analysis::Ranges(inquiry.module, rows.Box()).Of(kept).high == 0) {
    return msg::kCauseAllFinished;
  }
  if (inquiry.demand.nothing()) return std::nullopt;
  const ir::Game& game = inquiry.task.game;
  const bool has_end = !std::ranges::all_of(game.end_rules, &ir::EndRule::when_stuck);
  if (!has_end && game.always.empty() && sample.OnlyGrows()) return msg::kCauseNoEnd;
  for (const ir::EndRule& rule : game.end_rules) {
    if (std::optional<Text> jump = sample.FindJump(rule)) return jump;
  }
  if (has_end && sample.is_whole() && !sample.SomeMoveEnds()) return msg::kCauseEndOutOfReach;
  return std::nullopt;
}

}  // namespace

std::optional<Text> LikelyCauseOfNone(const Inquiry& inquiry, const StartRows& rows) {
  try {
    return FindCause(inquiry, rows);
  } catch (const Failure&) {
    return std::nullopt;  // the answer did not need what failed here, and it stands
  }
}

}  // namespace pile::query
