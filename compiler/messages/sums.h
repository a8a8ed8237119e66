#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

// Why a game is not a sum of its heaps.
PILE_TEXT(SumHasNoHeaps, "the game has no heaps", "в игре нет куч");
PILE_TEXT(SumReadsPlayer, "the rules tell the two players apart", "правила различают игроков");
PILE_TEXT(SumNotNormalPlay, "the last move does not always win",
          "последний ход не всегда выигрывает");
PILE_TEXT(SumHasPass, "a player may pass", "игрок может пропустить ход");
PILE_TEXT(SumChangesState, "a move changes state", "ход меняет состояние");
PILE_TEXT(SumTiedByMove, "a move changes or depends on more than one heap",
          "ход меняет несколько куч или зависит от нескольких");
PILE_TEXT(SumTiedByEnd, "an end rule can stop the game while some heap still has a move",
          "правило конца может остановить игру, пока в какой-то куче ещё есть ход");

// Plans.
PILE_TEXT(SumPlan, "the xor of the Grundy values of single heaps, found {0}",
          "xor значений Гранди отдельных куч, найденных {0}");
PILE_TEXT(SumByRules, "by playing every move", "перебором всех ходов");
PILE_TEXT(SumByTakes, "from the amounts taken, until a period is proved",
          "по размерам взятий, пока не доказан период");
PILE_TEXT(SumByRareValues, "by rare values, until a period is proved",
          "методом редких значений, пока не доказан период");
PILE_TEXT(SumGivesNoLevels, "Grundy values do not give levels", "значения Гранди не дают уровней");
PILE_TEXT(SumOfOneGrowingHeap, "one heap that may grow gains nothing from Grundy values",
          "для одной растущей кучи значения Гранди ничего не дают");
PILE_TEXT(PeriodsPlan,
          "takes of at most {0} with {1} {1:state|states}: a repeated window proves a period",
          "взятия не больше {0}, {1} {1:состояние|состояния|состояний}: период доказывается "
          "повтором окна");
PILE_TEXT(PeriodsNeedBoundedTakes, "this is not one heap with bounded takes and a few states",
          "это не одна куча с ограниченными взятиями и небольшим числом состояний");
PILE_TEXT(PeriodsNotNeeded, "the question is too shallow to need a period",
          "вопрос слишком неглубок, чтобы искать период");

PILE_TEXT(AtAHeapOf, "at a heap of {0}", "для кучи из {0}");
PILE_ERROR(NoPeriodProved,
           "a heap of {0} is too large for a table, and the first {1} heaps prove no period",
           "куча из {0} слишком велика для таблицы, а первые {1} куч не доказывают периода");
PILE_ERROR(ValueTooLarge, "the level or Grundy value of a heap of {0} is too large to hold",
           "уровень или значение Гранди кучи из {0} слишком велики");

}  // namespace pile::msg
