#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

// Types.
PILE_TEXT(TypeInteger, "a number", "число");
PILE_TEXT(TypeBoolean, "a condition", "условие");
PILE_TEXT(TypeWinner, "a winner (`first`, `second` or `draw`)",
          "победитель (`first`, `second` или `draw`)");
PILE_TEXT(TypeList, "a list", "список");
PILE_TEXT(TypeWinnerList, "a list of winners", "список победителей");
PILE_ERROR(WrongType, "I expected {0} here, but `{1}` is {2}",
           "здесь ожидается {0}, а `{1}` — это {2}");
PILE_ERROR(ArgumentOfWrongType, "an argument here must be {0}, but is {1}",
           "здесь в аргументе ожидается {0}, а стоит {1}");
PILE_ERROR(PlayerIsANumber, "`player` is the number 1 or 2", "`player` — это число: 1 или 2");

// Lists.
PILE_ERROR(OpenRangeOutOfPlace,
           "a range with no end can only be the whole list of a `param` or of a task's `for`",
           "диапазон без конца можно указать только как весь список значений в `param` или в `for` "
           "задания");
PILE_ERROR(IndexOfNumber, "an item of a list is a number, and cannot be indexed again",
           "элемент списка — число, к нему нельзя ещё раз применить индекс");
PILE_ERROR(ListNeedsSquareBrackets, "a list goes in square brackets",
           "список записывают в квадратных скобках");
PILE_ERROR(ListInsideList, "this is already a list, and a list holds only numbers",
           "это уже список, а внутри списка могут быть только числа");
PILE_ERROR(
    GeneratorOutsideFor,
    "`{0}` gives lists, so it can stand only after `for ... in` in a move or a list",
    "`{0}` перебирает списки, поэтому может стоять только после `for ... in` в ходе или в списке");
PILE_ERROR(ChoicesOfUnknownLength,
           "`choices` needs a fixed number of lists: write them out, or give one `for` over the "
           "heaps or a literal list",
           "для `choices` число списков должно быть известно: перечислите их или напишите один "
           "`for` по кучам либо по явному списку");

// What may be read where.
PILE_ERROR(NotAFunction, "`{0}` is not a function, so it takes no brackets",
           "`{0}` — не функция, скобки после этого имени не ставятся");
PILE_ERROR(RuleAsValue, "`{0}` is a rule, not a value", "`{0}` — правило, а не значение");
PILE_ERROR(ConstReadsParam, "a `const` cannot read the param `{0}`",
           "константа не может зависеть от параметра `{0}`");
PILE_TEXT(DefMayReadParam, "a `def` can", "используйте `def`");
PILE_ERROR(NoPositionHere, "`{0}` reads the position, and there is none yet here",
           "`{0}` зависит от позиции, а здесь позиции ещё нет");
PILE_TEXT(
    WhereThereIsAPosition,
    "a const, the list of a param and the start of the heaps are computed before the game begins",
    "константы, списки значений параметров и начальные размеры куч вычисляются до начала игры");
PILE_ERROR(
    StateNotStartedYet,
    "`{0}` has no start yet: a state's start can read only the state declared before it",
    "у `{0}` ещё нет начального значения: здесь доступно только состояние, объявленное раньше");
PILE_ERROR(KindOutsideMove,
           "`kind` is known only in a move, in `each move`, and inside `some_move` and its kin",
           "`kind` известен только в ходе, в `each move` и внутри `some_move` и подобных ему");
PILE_ERROR(QuestionOutsideTask, "`{0}` asks about the solved game, so only a task can use it",
           "`{0}` — вопрос об уже решённой игре, он допустим только в задании");
PILE_ERROR(ConditionIgnoresMove,
           "this condition of `{0}` is the same after every move: it reads no heap, state, level "
           "or `kind`",
           "это условие в `{0}` одинаково после любого хода: в нём нет ни куч, ни состояния, ни "
           "уровня, ни `kind`");
PILE_TEXT(ParamsKeepStartValues,
          "params and the arguments of a `def` keep the values that they had before the move; "
          "`total` and `heaps` are those after it",
          "параметры и аргументы `def` сохраняют значения, которые были до хода; после хода "
          "меняются `total` и `heaps`");

}  // namespace pile::msg
