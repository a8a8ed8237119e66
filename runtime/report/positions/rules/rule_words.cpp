#include "runtime/report/positions/rules/rule_words.h"

#include <algorithm>

#include "compiler/messages/rule_words.h"
#include "runtime/report/positions/phrases.h"
#include "runtime/report/positions/rules/condition_words.h"
#include "runtime/report/positions/rules/move_words.h"
#include "runtime/report/positions/starts.h"
#include "runtime/report/question.h"

namespace pile::report {
namespace {

using ir::Expr;

Text StartValue(const Speller& speller, const ir::Slot& slot, Expr value) {
  const std::optional<std::string> spelled = speller.Spell(value);
  const Text text = spelled ? Text(*spelled) : msg::kStartAsInFile;
  return slot.name.empty() ? text : Text::Join({slot.name, text}, " = ");
}

void DescribeStart(Document& document, const ir::Module& module, const ir::Task& task,
                   const Speller& speller) {
  const ir::Game& game = task.game;
  std::vector<Text> heaps;
  std::vector<Text> state;
  for (int i = 0; i < game.width(); ++i) {
    const ir::Slot& slot = game.slots[i];
    const Expr value = task.starts[0][i];
    if (slot.role == ir::Role::kHeap) heaps.push_back(StartValue(speller, slot, value));
    if (slot.role == ir::Role::kState) state.push_back(StartValue(speller, slot, value));
    if (slot.role != ir::Role::kBag) continue;
    for (const Expr heap : module[module[value].operands[0]].operands)
      heaps.push_back(StartValue(speller, {}, heap));
  }
  std::vector<Text> sentences;
  if (!heaps.empty()) {
    sentences.emplace_back(heaps.size() == 1 ? msg::kStartsWithHeap : msg::kStartsWithHeaps,
                           Text::Join(heaps, ", "), heaps.size());
  }
  if (game.is_bag()) sentences.emplace_back(msg::kHeapsAreBag);
  if (!state.empty()) sentences.emplace_back(msg::kStartsWithState, Text::Join(state, ", "));
  for (const ir::Loop& loop : task.loops) {
    const Text values =
        loop.open ? Text(msg::kFromOnwards, speller.Spell(loop.list).value_or(loop.text))
                  : ListWords(module, speller, loop.list).value_or(Text(msg::kFromList, loop.text));
    sentences.emplace_back(msg::kParamTakes, loop.name, values);
  }
  document.Paragraph(Sentences(std::move(sentences)));
}

Text Words(const ir::Module& module, const ir::Game& game, const Speller& speller,
           const ir::Condition& condition) {
  Text as_written = '`' + condition.text + '`';
  if (module.AsConst(condition.expr)) return as_written;
  return ConditionWords(module, game, speller, condition.expr).value_or(as_written);
}

void DescribeMoves(Document& document, ir::Module& module, const ir::Task& task,
                   const Speller& speller) {
  const ir::Game& game = task.game;
  const std::vector<Text> moves = MovesInWords(module, task);
  document.Paragraph(moves.empty() ? msg::kThereAreNoMoves : msg::kMovesLead);
  for (const Text& move : moves) document.Item(move);
  std::vector<Text> sentences;
  for (const ir::Condition& rule : game.always)
    sentences.emplace_back(msg::kAlwaysRule, Words(module, game, speller, rule));
  const bool has_heaps = game.is_bag() || game.Count(ir::Role::kHeap) > 0;
  const bool has_pass = std::ranges::any_of(game.moves, &ir::Move::is_pass);
  if (has_heaps) sentences.emplace_back(msg::kNoNegativeHeap);
  sentences.emplace_back(has_pass ? msg::kOnlyPassChangesNothing : msg::kMoveMustChange);
  document.Paragraph(Sentences(std::move(sentences)));
}

void DescribeEnd(Document& document, const ir::Module& module, const ir::Game& game,
                 const Speller& speller) {
  // In the order of ir::Verdict.
  constexpr const Message* kVerdicts[] = {
      &msg::kEndLastMoveWins, &msg::kEndLastMoveLoses, &msg::kEndNextMoveWins, &msg::kEndFirstWins,
      &msg::kEndSecondWins,   &msg::kEndDraw,          &msg::kEndUnknown};
  std::vector<ir::EndRule> rules = game.end_rules;
  std::ranges::stable_partition(rules, [](const ir::EndRule& rule) { return !rule.when_stuck; });
  std::vector<Text> endings;
  bool stuck_is_covered = false;
  for (const ir::EndRule& rule : rules) {
    const bool bare_stuck = rule.when_stuck && module.Is(rule.when.expr, 1);
    Text condition = bare_stuck ? msg::kPlayerIsStuck : Words(module, game, speller, rule.when);
    if (rule.when_stuck && !bare_stuck)
      condition = {msg::kBothHold, msg::kPlayerIsStuck, condition};
    endings.emplace_back(msg::kEndsWhen, condition, *kVerdicts[static_cast<int>(rule.verdict)]);
    stuck_is_covered |= bare_stuck;
  }
  if (!stuck_is_covered)
    endings.emplace_back(msg::kEndsWhen, msg::kPlayerIsStuck, msg::kEndStuckLoses);
  document.Paragraph(game.end_rules.size() > 1 ? msg::kEndsLeadInOrder : msg::kEndsLead);
  for (const Text& ending : endings) document.Item(ending);
  document.Paragraph(msg::kEndlessPlay);
}

}  // namespace

void DescribeRules(Document& document, ir::Module& module, const ir::Task& task) {
  const Speller speller(module, task);
  DescribeStart(document, module, task, speller);
  DescribeMoves(document, module, task, speller);
  DescribeEnd(document, module, task.game, speller);
}

void DescribeTasks(Document& document, ir::Module& module, const ir::Task& whole,
                   std::span<const ir::Task> tasks) {
  document.Paragraph(tasks.front().built_in ? msg::kExamTasksLead : msg::kTasksLead);
  for (const ir::Task& task : tasks) {
    const Text words(msg::kTaskInWords, task.name, QuestionInWords(module, task));
    document.Item(SameStarts(module, task, whole) ? words
                                                  : Text(msg::kTaskHasOwnStart, words, task.text));
  }
  if (std::ranges::any_of(tasks, &ir::Task::skips_finished))
    document.Paragraph(msg::kFinishedStartsSkipped);
}

}  // namespace pile::report
