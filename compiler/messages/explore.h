#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

PILE_TEXT(ExploreNearStarts, "looks from each start only as many moves ahead as the question needs",
          "смотрит из каждой начальной позиции лишь на столько ходов вперёд, сколько нужно для "
          "ответа");
PILE_TEXT(ExploreAnyDepth, "follows the moves from the starts until their values are proved",
          "перебирает ходы из начальных позиций, пока не докажет ответ");

PILE_ERROR(BeyondFence, "the answer depends on the position {0}, where the game ends as `unknown`",
           "ответ зависит от позиции {0}, в которой игра заканчивается исходом `unknown`");
PILE_TEXT(BeyondFenceWayOut, "move this boundary further out and try again",
          "отодвиньте эту границу и попробуйте снова");
PILE_ERROR(TooManyMovesToExplore,
           "the answer depends on the position {0}, which has more than {1} {1:move|moves}",
           "ответ зависит от позиции {0}, а ходов из неё больше {1}");
PILE_ERROR(ExploredInVain, "still undecided after looking at {0} {0:position|positions}",
           "ответ не найден; просмотрено позиций: {0}");
PILE_TEXT(ExploredInVainWhy, "the game is endless, or too large to be solved move by move",
          "игра бесконечна или слишком велика, чтобы решить её перебором ходов");
PILE_TEXT(ExploredInVainWayOut,
          "ask about a bounded depth, as in `wins_within(5)`, or let the search go on with "
          "`--memory 8G`",
          "ограничьте глубину вопроса, например `wins_within(5)`, или разрешите искать дольше: "
          "`--memory 8G`");

PILE_ERROR(GrundyOfOtherEnding, "`grundy` needs a game in which the last move always wins",
           "`grundy` имеет смысл только в игре, где последний ход всегда выигрывает");
PILE_ERROR(GrundyOfPartisanGame,
           "`grundy` needs the same rules for both players, and these read `player`",
           "для `grundy` правила должны быть одинаковы для обоих игроков, а здесь они зависят от "
           "`player`");
PILE_ERROR(GrundyOfCycle,
           "`grundy` needs a game that always ends, and play can come back to the position {0}",
           "для `grundy` игра должна всегда заканчиваться, а здесь можно вернуться в позицию {0}");
PILE_TEXT(GrundyWayOut, "`won`, `lost` and `level` work in any game",
          "`won`, `lost` и `level` работают в любой игре");

}  // namespace pile::msg
