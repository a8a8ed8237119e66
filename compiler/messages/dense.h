#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

PILE_TEXT(TableHasNoBags, "a table needs a fixed number of heaps",
          "для таблицы число куч должно быть постоянным");
PILE_TEXT(TableHasNoGrundyValues, "its tables hold outcomes and levels, not Grundy values",
          "в его таблицах исходы и уровни, а не числа Гранди");
PILE_TEXT(TableHasNoUnknowns, "a table cannot hold the outcome `unknown`",
          "таблица не может хранить исход `unknown`");
PILE_TEXT(TooSmallForTable, "the task is too small to repay a table",
          "задача так мала, что таблица не окупится");
PILE_TEXT(TooLargeForTable, "the reachable positions fit no table",
          "достижимые позиции не умещаются ни в какую таблицу");
PILE_TEXT(FaultInTable, "the rules cannot be evaluated in every position of a table",
          "правила вычисляются не во всех позициях таблицы");
PILE_TEXT(NoOrderForSweep, "no table has its cells in an order that the moves keep to",
          "нет таблицы с таким порядком клеток, который соблюдали бы все ходы");
PILE_TEXT(SweepOfBits, "one pass over a table of {0}, a bit for each position",
          "один проход по таблице {0}, по биту на позицию");
PILE_TEXT(SweepOfScores, "one pass over a table of {0}, a level for each position",
          "один проход по таблице {0} с уровнем каждой позиции");

PILE_TEXT(SweepOfLayers, "a pass for each Grundy value over a table of {0}",
          "по проходу на каждое число Гранди по таблице {0}");
PILE_TEXT(SweepHasOneTable, "its table holds levels or Grundy values, but not both",
          "в его таблице либо уровни, либо числа Гранди");

PILE_TEXT(PropagateNeedsShapes, "it cannot trace one of the moves backwards",
          "один из ходов не удаётся обратить");
PILE_TEXT(PropagateOverTable,
          "wins and losses spread backwards over a table of {0}, and the rest is drawn",
          "выигрыши и проигрыши распространяются назад по таблице {0}, остальное — ничьи");

PILE_TEXT(GrundyNeedsNormalPlay, "only an impartial game that the last move wins has Grundy values",
          "числа Гранди есть только у равноправной игры, в которой последний ход выигрывает");
PILE_TEXT(CensusOfTable, "lists the moves of every position in a table of {0}",
          "перечисляет ходы из каждой позиции таблицы {0}");

}  // namespace pile::msg
