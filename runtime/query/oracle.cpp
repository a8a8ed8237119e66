#include "runtime/query/oracle.h"

#include <algorithm>
#include <optional>
#include <set>

#include "compiler/ir/rewrite.h"
#include "runtime/query/demand.h"
#include "runtime/query/identities.h"
#include "runtime/solve/columns.h"
#include "runtime/solve/position_text.h"

namespace pile::query {
namespace {

bool TellsPositionsApart(const ir::Module& module, const ir::Task& task) {
  std::set<int64_t> read;
  bool found = false;
  ir::Walk(module, QuestionRoots(task), [&](ir::Expr expr) {
    const ir::Node& node = module[expr];
    if (node.op == ir::Op::kVar) read.insert(node.immediate);
    if (node.op == ir::Op::kForMoves)
      found |= read.contains(node.immediate + task.game.width() + 1);
  });
  return found;
}

}  // namespace

TaskOracle::TaskOracle(const Inquiry& inquiry, std::function<solve::Solution&()> solution)
    : game_(inquiry.task.game),
      context_(inquiry.context),
      solution_(std::move(solution)),
      moves_(inquiry.module, game_, context_),
      tells_positions_apart_(TellsPositionsApart(inquiry.module, inquiry.task)) {}

void TaskOracle::Answer(ir::Op question, exec::Batch operands, int64_t* answers) {
  if (operands.count == 0) return;
  try {
    if (question == ir::Op::kOutcome) {
      solution_().Outcomes(operands, answers);
    } else if (question == ir::Op::kGrundy) {
      solution_().GrundyValues(operands, answers);
    } else if (question == ir::Op::kLevel) {
      Levels(operands, answers);
    } else {
      Within(question, operands, answers);
    }
  } catch (const ir::Fault& fault) {
    // Its inputs are a position, which the task's own kernel must not take for a start.
    throw solve::FaultInPosition(fault, game_, context_.bags());
  }
}

void TaskOracle::Levels(exec::Batch positions, int64_t* levels) {
  scores_.resize(positions.count);
  solution_().Scores(positions, scores_.data());
  std::ranges::transform(scores_, levels,
                         [](solve::Score score) { return score.drawn() ? -1 : score.level(); });
}

void TaskOracle::Within(ir::Op question, exec::Batch operands, int64_t* answers) {
  const int64_t* levels = operands.columns[0];
  const exec::Batch positions{operands.columns.subspan(1), operands.count};
  std::vector<const int64_t*> columns;
  for (size_t first = 0, end = 0; first < operands.count; first = end) {
    while (end < operands.count && levels[end] == levels[first]) ++end;
    if (levels[first] < 0) {
      std::fill(answers + first, answers + end, 0);
    } else {
      solution_().DecidedWithin(DepthOf(question, levels[first]),
                                solve::Slice(positions, first, end - first, columns),
                                answers + first);
    }
  }
}

// Play only seems to end at a fence, so having no moves there would be a guess.
void TaskOracle::RefuseFenced(exec::Batch positions) {
  if (!ir::HasVerdict(game_, ir::Verdict::kUnknown)) return;
  std::vector<ir::Ending> endings(positions.count);
  moves_.Endings(positions, endings.data());
  const auto fenced = std::ranges::find(endings, ir::Ending::kUnknown);
  if (fenced == endings.end()) return;
  const std::vector<int64_t> position = solve::RowAt(positions, fenced - endings.begin());
  throw solve::BeyondFence(game_, solve::PositionText(game_, context_.bags(), position));
}

void TaskOracle::EachMove(exec::Batch positions,
                          const std::function<void(const exec::Rows&)>& visit) {
  RefuseFenced(positions);
  Identities identities(context_.budget());
  std::vector<int64_t> kinds;
  std::vector<const int64_t*> columns;
  moves_.Each(positions, [&](const exec::Rows& moves) {
    context_.budget().Tick();
    const size_t count = moves.values.count;
    kinds.assign(count, game_.moves[moves.branch].kind);
    columns.assign(moves.values.columns.begin(), moves.values.columns.end());
    columns.push_back(kinds.data());
    columns.push_back(tells_positions_apart_ ? identities.Of(moves.values) : kinds.data());
    visit({moves.branch, moves.sources, {columns, count}});
    return true;
  });
}

}  // namespace pile::query
