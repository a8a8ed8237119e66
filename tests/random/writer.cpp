#include "tests/random/writer.h"

#include <algorithm>
#include <numeric>

#include "tests/random/dice.h"
#include "tests/random/terms.h"

namespace pile::random {
namespace {

using Lines = std::vector<std::string>;

// Each heap is raised by one of these, so that it crosses the edge of some number type.
const Numbers kLifts = {120,
                        (1 << 15) - 9,
                        (int64_t{1} << 31) - 9,
                        (int64_t{1} << 32) - 9,
                        (int64_t{1} << 53) - 9,
                        1'000'000'000'000'000'000};

std::string Join(const Lines& parts, const std::string& separator) {
  std::string joined;
  for (const std::string& part : parts) joined += (joined.empty() ? "" : separator) + part;
  return joined;
}

class Writer {
 public:
  Writer(const Game& game, uint64_t style) : game_(game), dice_(style), plain_(style == 0) {}

  // Each block keeps its own order; the blocks may come in any.
  std::string Write() {
    if (!game_.is_bag && !game_.recipe && Sometimes(4)) lift_ = dice_.Pick(kLifts);
    params_in_tasks_ = Sometimes(6);
    starts_in_tasks_ = params_in_tasks_ || game_.second_start || Sometimes(6);
    Lines blocks = {Starts(), Moves(), Restrictions(), Ends(), Tasks()};
    if (!plain_) dice_.Shuffle(blocks);
    std::string text = Join(blocks, "");
    if (text.find("imported_") == std::string::npos) return text;
    return "import \"" PILE_IMPORTED "\"\n" + text;
  }

 private:
  bool Sometimes(int64_t one_in) { return !plain_ && dice_.OneIn(one_in); }

  template <typename Value>
  std::string Spell(const Form<Value>& form) {
    const std::string pattern = Sometimes(2) ? dice_.Pick(form.spellings) : form.spellings[0];
    std::string text;
    for (size_t i = 0; i < pattern.size(); ++i) {
      if (pattern[i] == '$') {
        text += Spell(form.operands[pattern[++i] - '0']);
      } else if (pattern[i] == '@') {
        const auto move = std::ranges::find(move_order_, pattern[++i] - '1');
        text += std::to_string(move - move_order_.begin() + 1);
      } else {
        text += pattern[i];
      }
    }
    if (form.heaps_added == Heaps::kNone) return text;
    return Lowered(text, form.heaps_added == Heaps::kOne ? 1 : std::ssize(game_.start));
  }

  std::string Lowered(const std::string& text, int64_t heaps) const {
    return lift_ == 0 ? text : "(" + text + " - " + std::to_string(heaps * lift_) + ")";
  }

  std::string Lifted(const std::string& text) const {
    return lift_ == 0 ? text : text + " + " + std::to_string(lift_);
  }

  Lines SpellStart(const Terms& heaps) {
    Lines spelled = SpellEach(heaps);
    for (std::string& heap : spelled) heap = Lifted(heap);
    return spelled;
  }

  Lines SpellEach(const Terms& terms) {
    Lines spelled;
    for (const Term& term : terms) spelled.push_back(Spell(term));
    return spelled;
  }

  std::string Params(const std::string& lead) {
    std::string text;
    char name = 'A';
    for (const Param& param : game_.params) {
      text += lead + std::string(1, name++) + " in ";
      text +=
          param.open ? std::to_string(param.first) + ".." : Spell(Range(param.first, param.last));
    }
    return text;
  }

  std::string Starts() {
    std::string text =
        (game_.more_sizes > 0 ? "param N in " : "const N = ") + std::to_string(game_.size);
    if (game_.more_sizes > 0) text += ".." + std::to_string(game_.size + game_.more_sizes);
    if (!params_in_tasks_) text += Params("\nparam ");
    if (game_.starter != 1) text += "\nstarter " + std::to_string(game_.starter);
    Lines heaps = starts_in_tasks_ ? Lines(game_.start.size(), "1") : SpellStart(game_.start);
    for (size_t i = 0; !game_.is_bag && i < heaps.size(); ++i) {
      heaps[i].insert(0, std::string(1, static_cast<char>('a' + i)) + " = ");
    }
    return text + "\nheaps " + Join(heaps, ", ") + "\n";
  }

  std::string Moves() {
    move_order_.resize(game_.moves.size());
    std::iota(move_order_.begin(), move_order_.end(), 0);
    if (!plain_) dice_.Shuffle(move_order_);
    Lines moves;
    for (const int64_t move : move_order_) moves.push_back(SpellMove(game_.moves[move]));
    if (game_.recipe) {
      moves.insert(Sometimes(2) ? moves.begin() : moves.end(),
                   Spell(Term{game_.recipe->spellings}));
    }
    if (Sometimes(4)) {
      return "rule play(digit) {\nassert digit in 0..7, \"not octal\"\n" + Join(moves, "\n") +
             "\n}\nuse play(7)\n";
    }
    return Join(moves, Sometimes(4) ? "; " : "\n") + "\n";
  }

  std::string SpellMove(const Move& move) {
    std::string clauses;
    if (move.loop) clauses += " for k in " + Spell(*move.loop);
    if (move.guard) clauses += (Sometimes(4) ? "\n  if " : " if ") + Spell(*move.guard);
    if (move.chosen_heaps == 1 && move.effects.size() == 1 && !NeedsLowering(move.effects[0]) &&
        !Sometimes(2)) {
      const Effect& effect = move.effects[0];
      const std::string sign = effect.operation.empty() ? "= " : effect.operation;
      return "moves " + sign + "(" + Spell(effect.operand) + ")" + clauses;
    }
    if (move.chosen_heaps == 2) clauses.insert(0, " for g in heaps");
    if (move.chosen_heaps >= 1) clauses.insert(0, " for h in heaps");
    Lines effects;
    for (const Effect& effect : move.effects) effects.push_back(SpellEffect(effect));
    if (move.parts && move.parts->empty()) effects.emplace_back("remove h");
    if (move.parts && !move.parts->empty()) {
      effects.push_back("split h into (" + Join(SpellEach(*move.parts), ", ") + ")");
    }
    if (effects.empty()) effects.emplace_back("pass");
    if (!plain_) dice_.Shuffle(effects);
    return (Sometimes(5) ? "MOVE \"a move\": " : "move ") + Join(effects, " and ") + clauses;
  }

  bool NeedsLowering(const Effect& effect) const {
    return lift_ != 0 && effect.target != 's' && effect.operation != "+" && effect.operation != "-";
  }

  std::string SpellEffect(const Effect& effect) {
    const std::string target(1, effect.target);
    const std::string operand = Spell(effect.operand);
    if (NeedsLowering(effect)) {
      const std::string before =
          effect.operation.empty() ? "" : Lowered(target, 1) + effect.operation;
      return target + " = " + Lifted(before + operand);
    }
    if (effect.operation.empty() || !Sometimes(3)) {
      return target + " " + effect.operation + "= " + operand;
    }
    return target + " = " + target + " " + effect.operation + " " + operand;
  }

  std::string Restrictions() {
    std::string text;
    if (game_.memory == Memory::kNoRepeat) {
      text = Spell(Term{{"use no_repeat\n", "use imported_no_repeat\n",
                         "state s = 0\neach move s = kind if kind != s\n"}});
    }
    if (game_.memory == Memory::kNoRepeatOwn) text = "use no_repeat_own\n";
    if (game_.first_state) text = "state s = " + Spell(*game_.first_state) + "\n";
    if (game_.each_move_state) text += "each move s = " + Spell(*game_.each_move_state) + "\n";
    if (lift_ != 0) text += "always min(heaps) >= " + std::to_string(lift_) + "\n";
    if (game_.always) text += "always " + Spell(*game_.always) + "\n";
    return text;
  }

  std::string SpellVerdict(Verdict verdict) {
    const char* words[] = {"last move wins", "last move loses", "next move wins",
                           "first wins",     "second wins",     "draw"};
    if (verdict == Verdict::kLastWins && !Sometimes(3)) return "\n";
    return std::string(": ") + words[static_cast<int>(verdict)] + "\n";
  }

  std::string Ends() {
    std::string text;
    if (game_.fence) text = "end when " + Spell(*game_.fence) + ": unknown\n";
    for (const EndRule& rule : game_.ends) {
      std::string condition = Spell(rule.when);
      if (Sometimes(4)) {
        const std::string name = "конец" + std::to_string(text.size());
        text += "def " + name + " = " + std::exchange(condition, name) + "\n";
      }
      text += "end when " + condition + SpellVerdict(rule.verdict);
    }
    if (game_.stuck_condition) {
      text += "end when stuck and " + Spell(*game_.stuck_condition);
      return text + SpellVerdict(game_.when_stuck);
    }
    if (game_.when_stuck == Verdict::kLastLoses && Sometimes(2)) return text + "use misere\n";
    if (game_.when_stuck == Verdict::kLastWins && !Sometimes(4)) return text;
    return text + "end when stuck" + SpellVerdict(game_.when_stuck);
  }

  std::string SpellItem(const Item& item) {
    const char* patterns[] = {"$0",
                              "after_moves($1, $0)",
                              "winner",
                              "count()",
                              "sum($0)",
                              "product($0)",
                              "min($0)",
                              "max($0)",
                              "smallest(2, $0)",
                              "largest(2, $0)",
                              "exactly(2, $0)",
                              "all($0)",
                              "argmin($0, $1)",
                              "argmax($0, $1)"};
    return Spell(Term{{patterns[static_cast<int>(item.kind)]}, item.arguments});
  }

  std::string Tasks() {
    std::string text;
    int name = 0;
    for (const Task& task : game_.tasks) {
      Lines items;
      for (const Item& item : task.items) items.push_back(SpellItem(item));
      text += "task " + std::to_string(++name) + ": " + Join(items, ", ");
      if (starts_in_tasks_) text += " from (" + Join(SpellStart(game_.start), ", ") + ")";
      if (game_.second_start) text += ", (" + Join(SpellStart(*game_.second_start), ", ") + ")";
      if (params_in_tasks_) text += Params(" for ");
      text += " where " + Spell(task.where) + "\n";
    }
    return text;
  }

  const Game& game_;
  Dice dice_;
  bool plain_;
  Numbers move_order_;  // the model's moves as they are written
  int64_t lift_ = 0;
  bool params_in_tasks_ = false;  // by `for`
  bool starts_in_tasks_ = false;  // by `from`
};

}  // namespace

std::string Write(const Game& game, uint64_t style) { return Writer(game, style).Write(); }

}  // namespace pile::random
