#include "tests/random/generator.h"

#include <algorithm>

#include "tests/random/questions.h"
#include "tests/random/recipes.h"
#include "tests/random/terms.h"
#include "tests/random/traps.h"

namespace pile::random {
namespace {

class Generator {
 public:
  explicit Generator(uint64_t seed) : dice_(seed) {}

  Game Generate() {
    const int64_t family = dice_.Between(0, 13);
    if (family < 4) {
      Growing();
    } else if (family < 8) {
      Shrinking();
    } else if (family < 10) {
      Cyclic();
    } else if (family == 10) {
      Splitting();
    } else if (family == 11) {
      Transferring();
    } else if (family == 12) {
      Spanning();
    } else {
      OpenRange();
    }
    if (!game_.params[0].open) VaryStartsAndEnds();
    const bool grundy =
        acyclic_ && !game_.fence && !game_.reads_player && game_.when_stuck == Verdict::kLastWins &&
        std::ranges::all_of(game_.ends,
                            [](const EndRule& rule) { return rule.verdict == Verdict::kLastWins; });
    // A recipe's spellings differ in how many kinds they have.
    const Askable askable{grundy, game_.params[0].open, game_.recipe ? 0 : std::ssize(game_.moves)};
    for (int64_t count = dice_.Between(2, 3); count > 0; --count) {
      game_.tasks.push_back(RandomTask(dice_, game_, askable));
    }
    return game_;
  }

 private:
  int64_t heaps() const { return std::ssize(game_.start); }
  Term Between(int64_t low, int64_t high) { return Number(dice_.Between(low, high)); }
  char AnyHeap() { return static_cast<char>('a' + dice_.Between(0, heaps() - 1)); }
  char HeapAfter(char heap) { return static_cast<char>('a' + (heap - 'a' + 1) % heaps()); }

  // Now and then large enough for a row to span several words.
  void ChooseStarts(int64_t least, bool below_total) {
    const int64_t count = dice_.Pick<int64_t>({1, 1, 2, 2, 2, 3});
    const int64_t usual[] = {200, 30, 11};
    const int64_t large[] = {1500, 140, 22};
    game_.size = dice_.Between(8, (dice_.OneIn(6) ? large : usual)[count - 1]);
    Term last = Name('N');
    for (int64_t i = 0; i < count; ++i) {
      if (i + 1 < count && dice_.OneIn(5)) {
        game_.start.push_back(Between(least, 7));
        continue;
      }
      game_.start.push_back(Name(static_cast<char>('A' + game_.params.size())));
      game_.params.push_back({least + (dice_.OneIn(6) ? 3 : 0), last});
      if (below_total) last = Binary(last, "-", game_.start.back());
    }
    independent_ = dice_.OneIn(3);
  }

  // A heap that is not just its param.
  void DisguiseStart() {
    Term& heap = game_.start[dice_.Between(0, heaps() - 1)];
    const Term first = Name('A');
    heap = dice_.Pick<Term>({Binary(heap, "+", 3), Binary(heap, "//", 2), Binary(heap, "+", first),
                             Binary(Binary(heap, "*", 2), "+", 1),
                             Binary(Number(game_.size + 11), "-", heap)});
  }

  // A move that reads N, which becomes a param.
  void AddMoveByParam() {
    game_.more_sizes = dice_.Between(1, 4);
    const Term amount = Binary(Binary(Name('N'), "%", Between(2, 7)), "+", 1);
    Move move{.chosen_heaps = 1, .effects = {{'h', "-", amount}}};
    if (!game_.reads_kind() && dice_.OneIn(2)) {
      move.loop = Range(1, dice_.OneIn(2) ? amount : Binary(Name('h'), "//", amount));
      move.effects[0].operand = Name('k');
    }
    game_.moves.push_back(move);
  }

  void VaryStartsAndEnds() {
    if (dice_.OneIn(6)) DisguiseStart();
    if (dice_.OneIn(10)) {
      game_.second_start = Terms(game_.start.rbegin(), game_.start.rend());
      game_.second_start->back() = Binary(game_.second_start->back(), "//", 2);
    }
    if (game_.reads_player && dice_.OneIn(3)) game_.starter = 2;
    if (game_.when_stuck != Verdict::kLastWins && dice_.OneIn(3)) {
      game_.stuck_condition = RandomCondition(dice_, {Name('t')}, 0);
    }
    if (dice_.OneIn(16)) {
      game_.fence =
          Binary(Binary(Name('t'), "%", Between(12, game_.size + 12)), "==", Between(9, 11));
    } else if (dice_.OneIn(7)) {
      AddTrap();
    }
  }

  void AddTrap() {
    const int64_t place = dice_.Between(0, 4);
    if (place == 0) {
      game_.ends.insert(game_.ends.begin(), {Not(RandomTrap(dice_, {Name('t')}, game_.size))});
    } else if (place == 1) {
      const Term trap = RandomTrap(dice_, {Name('t')}, game_.size);
      game_.always = game_.always ? AndThen(*game_.always, trap) : trap;
    } else if (Move& move = game_.moves[0]; !move.effects.empty() || move.parts) {
      const Term trap = RandomTrap(dice_, Readable(move), game_.size);
      if (place == 2 && !move.parts && !move.effects[0].operation.empty()) {
        move.effects[0].operand = Binary(move.effects[0].operand, "+", trap);
      } else {
        move.guard = move.guard ? AndThen(*move.guard, trap) : trap;
      }
    }
  }

  // What a guard or an amount of this move may read.
  Terms Readable(const Move& move) {
    Terms terms = {Name(move.chosen_heaps > 0 ? 'h' : move.effects[0].target)};
    if (move.loop) terms.push_back(Name('k'));
    if (independent_) return terms;
    terms.push_back(Name('t'));
    if (!game_.is_bag) terms.push_back(Name(AnyHeap()));
    return terms;
  }

  // A move of any one heap, or of a named one, with its operation still to be chosen.
  Move OfOneHeap() {
    if (dice_.OneIn(independent_ ? 8 : 3)) return {.effects = {{AnyHeap()}}};
    return {.chosen_heaps = 1, .effects = {{'h'}}};
  }

  // `sign` is `+` or `-`.
  Move RandomMove(const std::string& sign) {
    Move move = OfOneHeap();
    Effect& effect = move.effects[0];
    const Term heap = Name(effect.target);
    effect = {effect.target, sign, Between(1, dice_.OneIn(12) ? 70 : 6)};
    const int64_t shape = dice_.Between(0, heaps() > 1 && !independent_ ? 12 : 8);
    if (only_shifts_) return move;
    if (shape <= 1) {
      effect = {effect.target, sign == "+" ? "*" : "//", Between(2, 4)};
    } else if (shape == 2) {
      const Term scaled = Binary(heap, "*", 2);
      effect = {effect.target, "", sign == "+" ? Binary(scaled, "+", 1) : Binary(scaled, "//", 3)};
    } else if (shape == 3) {
      effect.operand = Binary(RandomAmount(dice_, Readable(move)), "+", dice_.Between(0, 1));
    } else if (shape <= 5) {
      move.loop = RandomAmounts(dice_, heap);
      effect.operand = Name('k');
    } else if (shape > 8) {
      return OfTwoHeaps(sign);
    }
    return move;
  }

  Move OfTwoHeaps(const std::string& sign) {
    const bool named = dice_.OneIn(2);
    const char first = named ? AnyHeap() : 'h';
    const char second = named ? HeapAfter(first) : 'g';
    Move move{.chosen_heaps = named ? 0 : 2};
    const int64_t shape = dice_.Between(0, 4);
    if (shape == 0) {
      move.effects = {{first, sign, Binary(Name(second), "*", dice_.Between(1, 3))}};
    } else if (shape == 1) {
      move.loop = Range(1, sign == "-" ? Binary(Name(first), "min", Name(second)) : Number(3));
      move.effects = {{first, sign, Name('k')}, {second, sign, Name('k')}};
    } else if (shape == 2) {
      move.effects = {{first, sign, Between(2, 5)}, {second, sign == "+" ? "-" : "+", Number(1)}};
    } else {
      move.effects = {{first, sign, Between(1, 4)}, {second, sign, Between(1, 3)}};
      if (shape == 3) move.effects[1].operand = RandomAmount(dice_, Readable(move));
    }
    return move;
  }

  void AddMove(Move move) {
    if (!move.guard && dice_.OneIn(4)) move.guard = RandomCondition(dice_, Readable(move));
    game_.moves.push_back(std::move(move));
  }

  void AddMoves(const std::vector<std::string>& signs) {
    for (int64_t count = dice_.Between(2, 4); count > 0; --count) {
      AddMove(RandomMove(dice_.Pick(signs)));
    }
    AddTwist();
  }

  void Restrict(Move& move, const Term& condition) {
    move.guard = move.guard ? Binary(*move.guard, "and", condition) : condition;
  }

  // State, or different moves for the two players.
  void AddTwist() {
    const int64_t twist = dice_.Between(0, 15);
    const bool has_loops =
        std::ranges::any_of(game_.moves, [](const Move& move) { return move.loop.has_value(); });
    if (twist <= 1 && !has_loops) {
      game_.memory = dice_.OneIn(3) ? Memory::kNoRepeatOwn : Memory::kNoRepeat;
    } else if (twist == 2) {
      game_.memory = Memory::kOwn;
      game_.first_state = dice_.OneIn(3) ? Binary(Name('t'), "%", 3) : Between(1, 2);
      game_.moves.push_back({.effects = {{'s', "-", Number(1)}}});
      Restrict(game_.moves.back(), Binary(Name('s'), ">=", 1));
    } else if (twist == 3) {
      game_.memory = Memory::kOwn;
      game_.first_state = Number(-1);
      game_.each_move_state = Binary(Binary(Name('s'), "+", 1), "%", 3);
      Restrict(game_.moves.back(), Binary(Name('s'), "!=", 1));
    } else if (twist == 4 && game_.moves[0].loop) {
      game_.memory = Memory::kOwn;
      game_.first_state = Number(3);
      game_.moves[0].effects.push_back({'s', "", Binary(Name('k'), "min", 5)});
      Restrict(game_.moves[0], Binary(Name('k'), "<=", Binary(Name('s'), "+", 1)));
    } else if (twist == 5 || twist == 6) {
      game_.reads_player = true;
      if (dice_.OneIn(4)) game_.moves.emplace_back();
      Restrict(game_.moves.back(), Binary(Name('p'), "==", dice_.Between(1, 2)));
    }
  }

  Verdict RandomVerdict() {
    const auto verdict =
        static_cast<Verdict>(dice_.OneIn(3) ? dice_.Between(0, 5) : dice_.Between(0, 2));
    game_.reads_player |= verdict == Verdict::kFirstWins || verdict == Verdict::kSecondWins;
    return verdict;
  }

  void AddEnd(const Term& when) {
    game_.ends.push_back({when, dice_.OneIn(4) ? RandomVerdict() : Verdict::kLastWins});
  }

  void AddOddEndings(int64_t one_in) {
    if (dice_.OneIn(one_in)) {
      const Term mixed = Binary(Name('t'), "+", game_.is_bag ? Number(1) : Name(AnyHeap()));
      AddEnd(Binary(Binary(mixed, "%", dice_.Pick<int64_t>({7, 11, 17})), "==", 3));
    }
    if (dice_.OneIn(5)) game_.when_stuck = RandomVerdict();
  }

  void Growing() {
    ChooseStarts(dice_.OneIn(4) ? 0 : 1, !dice_.OneIn(4));
    AddMoves({"+"});
    if (game_.size < 60 && heaps() < 3 && dice_.OneIn(6)) game_.more_sizes = dice_.Between(1, 4);
    AddOddEndings(12);
    const Term measure = Name(dice_.OneIn(5) ? '>' : 't');
    if (dice_.OneIn(4)) {
      const Term far = Binary(Name('N'), "+", dice_.Between(2, game_.size));
      game_.ends.push_back({Binary(measure, ">=", far), RandomVerdict()});
    }
    if (dice_.OneIn(10)) game_.always = Binary(measure, "<=", Binary(Name('N'), "+", 4));
    AddEnd(Binary(measure, ">=", Name('N')));
  }

  void Shrinking() {
    ChooseStarts(dice_.Between(0, 1), dice_.OneIn(6));
    only_shifts_ = dice_.OneIn(3);
    AddMoves({"-"});
    if (heaps() < 3 && dice_.OneIn(8)) AddMoveByParam();
    if (!game_.reads_kind() && dice_.OneIn(6)) game_.recipe = RandomTaking(dice_, heaps());
    AddOddEndings(12);
    if (dice_.OneIn(3)) {
      const Term measure = Name(dice_.Pick<char>({'t', 't', '<', '>'}));
      AddEnd(Binary(measure, "<=", dice_.Between(0, 6)));
    }
  }

  void Cyclic() {
    acyclic_ = false;
    const bool by_total = dice_.OneIn(2);
    ChooseStarts(0, by_total);
    AddMoves({"+", "-", "-"});
    AddOddEndings(2);
    const Term measure = Name(by_total ? 't' : '>');
    if (dice_.OneIn(3)) return AddEnd(Binary(measure, ">=", Name('N')));
    game_.always = Binary(measure, "<=", Name('N'));
  }

  // Heaps grow only by what others lose, so nothing but their sum bounds them.
  void Transferring() {
    ChooseStarts(0, dice_.OneIn(3));
    AddMoves({"-"});
    // If each transfer loses a stone, the total falls.
    const bool loses = dice_.OneIn(2);
    acyclic_ = heaps() == 1 || loses;
    for (int64_t count = heaps() > 1 ? dice_.Between(1, 2) : 0; count > 0; --count) {
      const bool named = !dice_.OneIn(4);
      const char from = named ? AnyHeap() : 'h';
      Move move{.chosen_heaps = named ? 0 : 2};
      Term amount = dice_.OneIn(4) ? Binary(Name(from), "//", 2) : Between(1, 4);
      if (!game_.reads_kind() && dice_.OneIn(3)) {
        move.loop = RandomAmounts(dice_, Name(from));
        amount = Name('k');
      }
      const Term taken = loses ? Binary(amount, "+", 1) : amount;
      move.effects = {{from, "-", taken}, {named ? HeapAfter(from) : 'g', "+", amount}};
      AddMove(move);
    }
    AddOddEndings(4);
  }

  // One heap, and ranges that grow with it.
  void Spanning() {
    game_.size = dice_.Between(8, 400);
    game_.params = {{dice_.Between(0, 1), Name('N')}};
    game_.start = {Name('A')};
    for (int64_t count = dice_.Between(1, 2); count > 0; --count) {
      const List amounts = Range(dice_.Between(1, 3), Binary(Name('h'), "//", dice_.Between(2, 5)));
      AddMove({.chosen_heaps = 1, .loop = amounts, .effects = {{'h', "-", Name('k')}}});
    }
    if (dice_.OneIn(2)) AddMove(RandomMove("-"));
    if (dice_.OneIn(8)) AddMoveByParam();
    AddOddEndings(4);
  }

  void Splitting() {
    game_.is_bag = true;
    independent_ = !dice_.OneIn(5);
    game_.size = dice_.Between(5, 20);
    game_.params = {{dice_.Between(0, 1), Name('N')}};
    game_.start = {Name('A')};
    if (dice_.OneIn(3)) {
      game_.params.push_back({1, Between(2, 6)});
      game_.start.push_back(Name('B'));
    }
    for (int64_t count = dice_.Between(1, 4); count > 0; --count) {
      const int64_t taken = dice_.Between(0, 3);
      const Term left = Binary(Name('h'), "-", taken);
      Move move{.chosen_heaps = 1};
      if (game_.moves.empty() || taken == 0 || dice_.OneIn(4)) {
        const Term below = Binary(left, "-", 1);
        move.loop =
            Range(1, dice_.Pick<Term>({below, Binary(below, "//", 2), Binary(left, "//", 2)}));
        move.parts = {Name('k'), Binary(left, "-", Name('k'))};
      } else if (dice_.OneIn(2)) {
        move.parts.emplace();
        move.guard = Binary(Name('h'), "==", taken);
      } else {
        move.effects = {{'h', "-", Number(taken)}};
      }
      AddMove(move);
    }
    if (dice_.OneIn(3)) game_.recipe = RandomSplitting(dice_);
    if (dice_.OneIn(2)) AddOddEndings(6);
  }

  // Nobody is ever stuck, and no move does more than divide by 3 or take 6. So a start from which
  // the end is 4 moves away is below 81 * (N + 7).
  void OpenRange() {
    game_.size = dice_.Between(6, 12);
    game_.params = {{dice_.Between(1, 14), Binary(Binary(Name('N'), "+", 7), "*", 81), true}};
    game_.start = {Name('A')};
    game_.moves = {{.chosen_heaps = 1, .effects = {{'h', "-", Between(1, 6)}}}};
    for (int64_t count = dice_.Between(1, 3); count > 0; --count) {
      Move move{.chosen_heaps = 1, .effects = {{'h', "//", Between(2, 3)}}};
      if (dice_.OneIn(3)) move.effects = {{'h', "-", Between(1, 6)}};
      if (dice_.OneIn(3)) move.guard = Binary(Binary(Name('h'), "%", Between(2, 4)), "==", 0);
      game_.moves.push_back(move);
    }
    game_.ends = {{Binary(Name('t'), "<=", Name('N'))}};
  }

  Dice dice_;
  Game game_;
  bool independent_ = false;  // no move reads or changes a second heap
  bool only_shifts_ = false;  // so that one heap has a period
  bool acyclic_ = true;
};

}  // namespace

Game RandomGame(uint64_t seed) { return Generator(seed).Generate(); }

}  // namespace pile::random
