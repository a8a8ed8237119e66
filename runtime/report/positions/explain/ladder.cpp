#include "runtime/report/positions/explain/ladder.h"

#include <algorithm>

#include "compiler/messages/explain.h"
#include "runtime/report/number_ranges.h"
#include "runtime/report/positions/phrases.h"

namespace pile::report {
namespace {

using ir::Expr;
using ir::Op;

// Won starts that share a move take one line, so many can be looked at.
constexpr size_t kStartsGrouped = 2000;
constexpr size_t kLinesOfLevel = 8;

Value AtDepth(int64_t depth) { return Value::Of(solve::Score::AtDepth(depth)); }

Expr HasLevel(ir::Module& module, const ir::Game& game, Value value) {
  const auto within = [&](int64_t level) {
    if (level < 0) return module.Const(0);
    std::vector<Expr> operands = {module.Const(level)};
    for (int slot = 0; slot < game.width(); ++slot) operands.push_back(module.Slot(slot));
    return module.Make(value.won() ? Op::kWinsWithin : Op::kLosesWithin, std::move(operands));
  };
  return module.And(within(*value.level), module.Not(within(*value.level - 1)));
}

Text Definition(const ir::Game& game, int64_t depth) {
  const Text name = LevelName(AtDepth(depth));
  if (depth == 0) return {msg::kDefinesW0, name};
  if (depth == 1) return {msg::kDefinesL0, name};
  const Text below = LevelName(AtDepth(depth - 1));
  const bool plain = !CanWinWithoutMoving(game);
  if (depth == 2 && plain) return {msg::kDefinesW1, name};
  if (depth == 3 && plain) return {msg::kDefinesL1, name, below};
  if (depth == 2) return {msg::kDefinesW1ByL0, name, below};
  return {depth % 2 == 0 ? msg::kDefinesWon : msg::kDefinesLost, name, below};
}

// Neighbours in the list of won starts that have the same fastest move.
struct Group {
  std::vector<int64_t> values;
  Params params;  // of the first, as are the next two
  Position start;
  Option option;
  std::string move;
};

// Returns how many of the starts it has spoken of.
size_t WriteWonStarts(Narrator& narrator, Inquest& inquest, const ir::Task& task, Value value,
                      const std::vector<Params>& starts) {
  Judge& judge = narrator.judge();
  std::vector<Group> groups;
  size_t told = 0;
  for (const Params& params : starts) {
    const Position start = inquest.StartAt(params);
    const auto family =
        groups.empty() ? std::nullopt : std::optional(groups.back().option.move.family);
    const std::optional<Option> best = BestOption(judge, start, value, family);
    if (!best) break;
    std::string move = judge.referee().NameOf(best->move, start).In({});
    if (groups.empty() || groups.back().move != move) {
      if (groups.size() == kLinesOfLevel) break;
      groups.push_back({{}, params, start, *best, std::move(move)});
    }
    groups.back().values.push_back(params[0]);
    ++told;
  }
  for (const Group& group : groups) {
    const Text reason = narrator.ReasonByMove(group.start, value, Player::kFirst, group.option);
    const Text first = ParamsText(task, group.params);
    narrator.document().Item(group.values.size() == 1
                                 ? Text(msg::kItemStart, first, reason)
                                 : Text(msg::kItemStarts, first, reason, task.loops[0].name,
                                        NumberRanges(std::span(group.values).subspan(1))));
  }
  return told;
}

}  // namespace

bool WriteLevel(Narrator& narrator, Inquest& inquest, const ir::Task& task, int64_t depth) {
  Document& document = narrator.document();
  const Value value = AtDepth(depth);
  const auto census = inquest.Count(HasLevel(narrator.judge().referee().module(), task.game, value),
                                    kStartsGrouped);
  // Level 0 is a game that is as good as over, and most tasks have no such start.
  if (value.level == 0 && (!census || census->first.empty())) return true;

  document.Heading({msg::kLevelHeading, LevelName(value)}, 1);
  const Text found = !census                 ? msg::kCensusUnknown
                     : census->first.empty() ? msg::kCensusEmpty
                                             : census->summary;
  document.Paragraph(Sentences({Definition(task.game, depth), found}));
  if (!census) return false;
  size_t told = value.won() ? WriteWonStarts(narrator, inquest, task, value, census->first) : 0;
  for (const size_t most = std::min(kLinesOfLevel, census->first.size()); told < most; ++told) {
    const Params& params = census->first[told];
    document.Item({msg::kItemStart, ParamsText(task, params),
                   narrator.Reason(inquest.StartAt(params), value, Player::kFirst)});
  }
  if (told < census->first.size() || !census->all_in_first) document.Item(msg::kOthersLikewise);
  return true;
}

void ListFirstLevels(Document& document, Referee& referee, const solve::Tuning& tuning,
                     const ir::Task& task, double patience) {
  constexpr int64_t kW1 = 2;
  constexpr int64_t kL3 = 7;
  ir::Task unfinished = task;
  unfinished.skips_finished = true;
  query::Session session(referee.module(), referee.context(), tuning);
  Inquest inquest(session, referee, unfinished, patience);
  for (int64_t depth = kW1; depth <= kL3; ++depth) {
    const auto census = inquest.Count(HasLevel(referee.module(), task.game, AtDepth(depth)), 1);
    if (!census) return;
    if (depth == kW1) document.Heading({msg::kFirstLevelsHeading, task.loops[0].name}, 2);
    document.Item(Text::Join(
        {LevelName(AtDepth(depth)), census->first.empty() ? msg::kCensusEmpty : census->summary},
        ". "));
  }
}

}  // namespace pile::report
