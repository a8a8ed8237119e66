#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

// Starts.
PILE_TEXT(AtStart, "at the start {0}", "в начальной позиции {0}");
PILE_TEXT(StartWithParams, "{0}, where {1}", "{0} при {1}");
PILE_ERROR(NegativeStart, "a heap is negative at the start",
           "в начальной позиции в куче отрицательное число камней");
PILE_TEXT(NegativeStartWayOut,
          "narrow the range of the param, or use `state`, which may be negative",
          "сузьте диапазон параметра или возьмите `state`: оно может быть отрицательным");

// Refusals.
PILE_ERROR(OpenRangeUndecided,
           "{0} has no upper end, and pilec cannot prove what its greater values give",
           "у {0} нет верхней границы, а доказать, что будет при больших значениях, не удалось");
PILE_TEXT(CloseTheRange, "if the problem allows, give the range an upper end",
          "если условие задачи позволяет, задайте верхнюю границу");
PILE_ERROR(TooManyStarts, "this task has about 10 ** {0} starts, too many to try one by one",
           "в этом задании около 10 ** {0} начальных позиций: перебрать столько невозможно");
PILE_TEXT(NarrowTheRanges, "narrow the ranges of the params", "сузьте диапазоны параметров");
PILE_TEXT(FoundSoFar, "for {0} in {1} alone the answer would be {2}",
          "если взять только {0} из {1}, ответ был бы {2}");
PILE_TEXT(QualifyingSoFar, "the values of {0} that qualify there: {1}",
          "подходящие значения {0} на этом отрезке: {1}");
PILE_TEXT(SearchLonger, "with `--timeout SECONDS` the search goes on for that long",
          "с `--timeout СЕКУНДЫ` поиск продлится указанное время");
PILE_ERROR(AnswerTooLong, "the answer has more than {0} values, which is the limit",
           "в ответе больше {0} значений, а это предел");
PILE_TEXT(AnswerTooLongWayOut, "ask for `count()`, `min`, `max` or `smallest(n, ...)` instead",
          "спросите вместо этого `count()`, `min`, `max` или `smallest(n, ...)`");
PILE_ERROR(SystemOutOfMemory, "the system has no more memory to give",
           "в системе закончилась память");

// Notes on an answer.
PILE_TEXT(Counterexample, "`{0}` fails first at the start {1}",
          "`{0}` впервые нарушается в начальной позиции {1}");
PILE_TEXT(CauseNoStarts, "there is no start: the range of a param is empty",
          "начальных позиций нет: диапазон параметра пуст");
PILE_TEXT(
    CauseAllFinished,
    "the game is over at every start; check the sign in `end when` and the range of the param",
    "во всех начальных позициях игра уже окончена; проверьте знак в `end when` и диапазон "
    "параметра");
PILE_TEXT(CauseNoEnd,
          "the game has no end: the heaps only grow, and there is no rule such as "
          "`end when total >= 39`",
          "у игры нет конца: кучи только растут, а правила вроде `end when total >= 39` нет");
PILE_TEXT(CauseJumpsPastEnd,
          "play can jump past the end: the move from {0} to {1} misses `{2}`; perhaps `>=` or `<=` "
          "was meant",
          "конец игры можно проскочить: ход из {0} в {1} минует `{2}`; возможно, нужно `>=` или "
          "`<=`");
PILE_TEXT(CauseEndOutOfReach,
          "no move from any start ends the game; check `end when` and the range of the param",
          "ни один ход ни из одной начальной позиции не заканчивает игру; проверьте `end when` и "
          "диапазон параметра");

}  // namespace pile::msg
