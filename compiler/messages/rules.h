#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

// Limits.
PILE_ERROR(TooMuchState, "the game has more than {0} `state` names, which is the limit",
           "в игре больше {0} переменных `state`, а это предел");
PILE_ERROR(TooManyHeaps, "there are more than {0} heaps, which is the limit",
           "куч больше {0}, а это предел");
PILE_ERROR(
    TooManyRules,
    "the game has more than {0} `end`, `always` and `each move` statements, which is the limit",
    "в игре больше {0} инструкций `end`, `always` и `each move`, а это предел");
PILE_ERROR(
    TooManyMoveFamilies,
    "written out for each choice of heaps, there are more than {0} moves, which is the limit",
    "если выписать ходы для каждого выбора куч, их выйдет больше {0}, а это предел");

// The position.
PILE_ERROR(NoHeapsOrState, "there is no game here: a game needs `heaps` or `state`",
           "здесь нет игры: для игры нужны `heaps` или `state`");
PILE_ERROR(HeapNameMalformed, "this cannot be the name of a heap", "так кучу назвать нельзя");
PILE_ERROR(HeapIsRange, "a heap starts with one number; to try a range of them, declare a `param`",
           "в куче вначале одно определённое число; чтобы перебрать диапазон, объявите `param`");
PILE_ERROR(HeapStartsNegative, "a heap cannot start with a negative number; `state` can",
           "начальный размер кучи не может быть отрицательным; для таких чисел есть `state`");
PILE_ERROR(NamedHeapInBag, "heaps cannot have names in a game with `split` or `remove`",
           "в игре со `split` или `remove` у куч не бывает имён");
PILE_TEXT(BagHasNoOrder, "heaps come and go there, so a move picks one with `for h in heaps`",
          "кучи в ней появляются и исчезают, поэтому ход выбирает кучу через `for h in heaps`");
PILE_ERROR(StarterNotAPlayer, "the `starter` must be player 1 or 2",
           "в `starter` должен стоять номер игрока: 1 или 2");
PILE_ERROR(RulesReadStartParam,
           "`{0}` is the size of a heap at the start, and does not change as the game goes on",
           "`{0}` — размер кучи в начале игры; по ходу игры он не меняется");
PILE_TEXT(ReadTheHeapsInstead,
          "the present position is `total`, `heaps`, the name of a heap, or `h` in `moves`",
          "текущую позицию описывают `total`, `heaps`, имя кучи или `h` в `moves`");
PILE_ERROR(AssertFails, "an `assert` fails: {0}", "не выполнена проверка `assert`: {0}");

// Moves.
PILE_ERROR(NotAssignable, "a move cannot change `{0}`", "ход не может изменить `{0}`");
PILE_TEXT(WhatMovesChange,
          "it can change a named heap, `heaps[i]`, the `h` of `for h in heaps`, or a `state`",
          "менять можно кучу с именем, `heaps[i]`, `h` из `for h in heaps` или переменную `state`");
PILE_TEXT(ParamIsOnlyTheStart, "a param only gives the start; change the heap itself",
          "параметр задаёт только начало игры; меняйте саму кучу");
PILE_ERROR(PassWithEffects,
           "`pass` changes nothing, so it has no other effects; a move that changes only state "
           "needs no `pass`",
           "`pass` ничего не меняет, других действий при нём быть не может; ходу, который меняет "
           "только состояние, `pass` не нужен");
PILE_ERROR(SplitOfState, "`{0}` is state; only a heap can be split or removed",
           "`{0}` — состояние; разделить или убрать можно только кучу");
PILE_ERROR(TargetChangedTwice, "one move changes `{0}` twice", "один ход меняет `{0}` дважды");
PILE_TEXT(EffectsReadOldPosition,
          "all effects read the position before the move; write one, such as `a = 2 * (a + 1)`",
          "все действия исходят из позиции до хода; запишите одно, например `a = 2 * (a + 1)`");
PILE_TEXT(EachMoveChangesItToo, "an `each move` changes it too",
          "это же значение меняет и `each move`");
PILE_ERROR(EachMoveOnHeap, "`each move` can only give new values to `state`",
           "`each move` может только присваивать новые значения переменным `state`");
PILE_ERROR(MoveOnNoHeaps, "this move picks a heap, but the game has no `heaps`",
           "этот ход выбирает кучу, но в игре нет `heaps`");
PILE_ERROR(ShortMoveAmbiguous, "in `moves`, `{0}` takes one number, name, call or bracket",
           "в `moves` после `{0}` ставят одно число, имя, вызов функции или скобку");
PILE_TEXT(ShortMoveReadings, "write `{0}` or `{1}`, or put a comma between two moves",
          "напишите `{0}` или `{1}`, а если это два хода, поставьте между ними запятую");
PILE_ERROR(TrailingIfAmbiguous, "this `if` could cover the last move or all of them",
           "этот `if` может относиться и к последнему ходу, и ко всем");
PILE_TEXT(TrailingIfWaysOut,
          "for the last alone, give it a `moves` of its own; for all, repeat the `if` after each",
          "если только к последнему, вынесите его в отдельный `moves`; если ко всем, повторите "
          "`if` после каждого");
PILE_ERROR(KindOfLoopAmbiguous,
           "the rules read `kind`, and it is not clear whether the moves of this `for` are one "
           "kind or many",
           "правила используют `kind`, и неясно, считать ли ходы этого `for` ходами одного вида "
           "или разных");
PILE_TEXT(
    KindOfLoopWaysOut,
    "for a kind each, list them, as in `moves -1, -2`; otherwise keep what matters in a `state`",
    "если виды разные, перечислите ходы: `moves -1, -2`; иначе запоминайте нужное сами, в `state`");

// The end.
PILE_ERROR(UnknownOutcome, "`{0}` is not an outcome", "исхода `{0}` не бывает");
PILE_TEXT(OutcomesAre, "the outcomes are: {0}", "возможные исходы: {0}");
PILE_ERROR(StuckNeedsBrackets, "it is not clear whether `stuck and` covers all of this",
           "неясно, относится ли `stuck and` ко всему этому условию");
PILE_TEXT(StuckWaysOut, "if it does, add brackets; if not, write two `end` rules",
          "если да, поставьте скобки; если нет, напишите два правила `end`");
PILE_ERROR(
    EndRuleHidden,
    "this `end` rule never applies: the one on line {0} ends the game first, with another outcome",
    "это правило `end` никогда не сработает: правило в строке {0} закончит игру раньше и с другим "
    "исходом");
PILE_TEXT(EndRulesGoInOrder, "the rules are tried from the top, so the narrower one goes first",
          "правила проверяются сверху вниз, поэтому более узкое должно стоять выше");

}  // namespace pile::msg
