#include "tests/random/questions.h"

#include <algorithm>

#include "tests/random/judge.h"
#include "tests/random/terms.h"
#include "tests/random/traps.h"

namespace pile::random {
namespace {

using Kind = Item::Kind;

// A question about the rank, with -1 for a draw.
Term OfRank(std::vector<std::string> spellings, const std::function<int64_t(int64_t)>& meaning) {
  return {std::move(spellings), {}, [meaning](const Scene& scene, const Terms&) {
            return meaning((*scene.judge)[*scene.position].rank.value_or(-1));
          }};
}

// 0 for won, 1 for lost, -1 for drawn.
Term Outcome(int64_t parity) {
  const std::vector<std::string> words[] = {
      {"drawn", "(not won and not lost)"}, {"won", "WON"}, {"lost", "(not (won or drawn))"}};
  return OfRank(words[parity + 1], [parity](int64_t rank) { return rank % 2 == parity; });
}

Term Level() {
  return OfRank({"level"}, [](int64_t rank) { return rank / 2; });
}

Term Grundy() {
  return {{"grundy"}, {}, [](const Scene& scene, const Terms&) {
            return scene.judge->GrundyOf(*scene.position);
          }};
}

Term Bounded(Dice& dice, int64_t deepest) {
  const int64_t rank = dice.Between(2, deepest);
  const std::string level = std::to_string(rank / 2);
  const std::string within = rank % 2 == 0 ? "wins_within(" : "loses_within(";
  if (dice.OneIn(4)) {
    return OfRank({within + level + ")"},
                  [rank](int64_t own) { return own <= rank && own % 2 == rank % 2; });
  }
  return OfRank({(rank % 2 == 0 ? "W" : "L") + level,
                 "(" + within + level + ") and not " + within + level + " - 1))"},
                [rank](int64_t own) { return own == rank; });
}

size_t CountMoves(const Scene& scene, const Term& condition) {
  return scene.judge->After(scene, condition).size();
}

Term SomeMove(const Term& condition) {
  return {{"some_move($0)", "(count_moves($0) > 0)", "(after_moves(total, $0) != [])"},
          {condition},
          [](const Scene& scene, const Terms& of) { return CountMoves(scene, of[0]) > 0; }};
}

Term AboutMoves(Dice& dice, const Term& condition) {
  if (dice.OneIn(2)) return SomeMove(condition);
  if (dice.OneIn(2)) {
    return {{"(count_moves($0) == 1)"}, {condition}, [](const Scene& scene, const Terms& of) {
              return CountMoves(scene, of[0]) == 1;
            }};
  }
  return {{"every_move($0)", "(some_move(true) and not some_move($1))"},
          {condition, Not(condition)},
          [](const Scene& scene, const Terms& of) {
            return !(*scene.judge)[*scene.position].moves.empty() && CountMoves(scene, of[1]) == 0;
          }};
}

// Now and then the condition also asks which move was played.
Term WithKind(Dice& dice, Askable askable, const Term& condition) {
  if (askable.kinds == 0 || !dice.OneIn(3)) return condition;
  const int64_t kind = dice.Between(1, askable.kinds);
  const Term played = {{"(kind == @" + std::to_string(kind) + ")"},
                       {},
                       [kind](const Scene& scene, const Terms&) { return scene.kind == kind; }};
  // `or` would hold for all large values of an open range.
  return Binary(condition, askable.open_range || dice.OneIn(2) ? "and" : "or", played);
}

Terms ParamsOf(const Game& game) {
  Terms params;
  for (size_t i = 0; i < game.params.size(); ++i)
    params.push_back(Name(static_cast<char>('A' + i)));
  return params;
}

Task BoundedTask(Dice& dice, Askable askable) {
  if (!askable.open_range && dice.OneIn(10)) {
    const Term inner =
        AboutMoves(dice, WithKind(dice, askable, RandomCondition(dice, {Name('t')})));
    return {{}, AboutMoves(dice, WithKind(dice, askable, inner))};
  }
  if (dice.OneIn(3)) {
    const Term level = Bounded(dice, askable.open_range ? 3 : 5);
    return {{}, AboutMoves(dice, WithKind(dice, askable, level))};
  }
  return {{}, Bounded(dice, askable.open_range || !dice.OneIn(4) ? 5 : 12)};
}

Task DeepTask(Dice& dice, Askable askable) {
  if (askable.grundy && dice.OneIn(3)) {
    const Term where = Binary(Grundy(), ">=", dice.Between(0, 2));
    return {{{dice.OneIn(2) ? Kind::kSum : Kind::kMax, {Grundy()}}}, where};
  }
  const int64_t parity = dice.Pick<int64_t>({1, 1, 1, 1, 0, 0, -1});
  if (dice.OneIn(8)) return {{}, AboutMoves(dice, WithKind(dice, askable, Outcome(parity)))};
  if (parity < 0 || !dice.OneIn(3)) return {{}, Outcome(parity)};
  return {{{dice.OneIn(2) ? Kind::kSum : Kind::kMax, {Level()}}}, Outcome(parity)};
}

Item RandomAggregate(Dice& dice, const Terms& params, Askable askable) {
  const auto kind = dice.Pick<Kind>({Kind::kCount, Kind::kCount, Kind::kSum, Kind::kSum, Kind::kMin,
                                     Kind::kMax, Kind::kSmallest, Kind::kLargest, Kind::kAll,
                                     Kind::kArgmin, Kind::kArgmax, Kind::kExactly, Kind::kProduct});
  if (kind == Kind::kCount) return {kind};
  if (kind == Kind::kAll) return {kind, {RandomCondition(dice, params)}};
  if (kind == Kind::kProduct) {
    return {kind, {Binary(Number(1), "-", Binary(Binary(dice.Pick(params), "%", 2), "*", 2))}};
  }
  Terms arguments = {dice.Pick(params), dice.Pick(params)};
  if (dice.OneIn(4)) arguments[0] = Binary(arguments[0], dice.OneIn(2) ? "+" : "-", arguments[1]);
  if (!askable.open_range && dice.OneIn(8)) arguments[0] = RandomAmount(dice, params);
  return {kind, arguments};
}

}  // namespace

Task RandomTask(Dice& dice, const Game& game, Askable askable) {
  const Terms params = ParamsOf(game);
  const bool bounded = askable.open_range || dice.OneIn(3);
  Task task = bounded ? BoundedTask(dice, askable) : DeepTask(dice, askable);
  if (dice.OneIn(6)) task.where = Binary(task.where, "and", RandomCondition(dice, params));
  if (!askable.open_range && !game.fence && dice.OneIn(40)) {
    task.where = AndThen(task.where, RandomTrap(dice, params, game.size));
  }
  // Whether a fenced start counts is not for the judge to say.
  if (game.fence) task.where = Binary(Not(*game.fence), "and", task.where);
  if (task.items.empty() && dice.OneIn(8)) {
    task.items.push_back({Kind::kPlain, {params.back()}});
    if (!bounded) task.items.push_back({Kind::kWinner});
    if (dice.OneIn(3)) task.items.push_back({Kind::kValuesAfter, {Bounded(dice, 4), Name('t')}});
    return task;
  }
  for (int64_t count = dice.Between(1, 2); count > 0; --count) {
    task.items.push_back(RandomAggregate(dice, params, askable));
  }
  return task;
}

}  // namespace pile::random
