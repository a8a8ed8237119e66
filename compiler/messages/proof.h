#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

// Sets of values.
PILE_TEXT(EveryValueFrom, "every {0} >= {1}", "все {0} >= {1}");
PILE_TEXT(EveryValueFromWithRemainder, "every {0} >= {1} with {0} % {2} == {3}",
          "все {0} >= {1}, для которых {0} % {2} == {3}");
PILE_TEXT(RangeWithRemainder, "{1}..{2} with {0} % {3} == {4}", "{1}..{2} при {0} % {3} == {4}");
PILE_TEXT(MoreProgressions, "and {0} more {0:range|ranges}",
          "и ещё {0} {0:диапазон|диапазона|диапазонов}");

// Answers that are proved not to exist.
PILE_ERROR(InfinitelyManyStarts, "`{0}` has no value: infinitely many starts qualify",
           "у `{0}` нет значения: подходящих начальных позиций бесконечно много");
PILE_ERROR(NoLeastValue, "`{0}` has no value: there is always a start that gives less",
           "у `{0}` нет значения: всегда найдётся начальная позиция, которая даёт меньше");
PILE_ERROR(NoGreatestValue, "`{0}` has no value: there is always a start that gives more",
           "у `{0}` нет значения: всегда найдётся начальная позиция, которая даёт больше");
PILE_ERROR(EndlessList, "the list has no end: infinitely many starts qualify",
           "у списка нет конца: подходящих начальных позиций бесконечно много");
PILE_TEXT(ProvedToQualify, "these are proved to qualify: {0}", "доказано, что подходят: {0}");

// What stood in the way of a proof.
PILE_TEXT(NoProof, "no proof for the whole range: {0}",
          "доказательства для всего диапазона нет: {0}");
PILE_TEXT(ProofNotLinear, "in `{0}`, the operation `{1}` is not linear in the start",
          "в `{0}` операция `{1}` нелинейна по начальной позиции");
PILE_TEXT(ProofAnyDepth,
          "`won`, `lost`, `winner`, `level` and `grundy` look at the whole game; proofs take "
          "questions of bounded depth, such as `W2`",
          "`won`, `lost`, `winner`, `level` и `grundy` требуют всей игры; доказываются вопросы "
          "ограниченной глубины, например `W2`");
PILE_TEXT(ProofBag, "moves split or remove heaps", "ходы делят или убирают кучи");
PILE_TEXT(ProofFence, "play reaches a position that is `unknown`",
          "игра доходит до позиции с исходом `unknown`");
PILE_TEXT(ProofLongList, "in `{0}`, a long list would have to be walked item by item",
          "в `{0}` пришлось бы поэлементно перебрать длинный список");
PILE_TEXT(ProofManyResidues, "a division has more than {0} different remainders",
          "число разных остатков от деления превышает {0}");
PILE_TEXT(ProofTooDeep, "it would look more than {0} {0:move|moves} ahead",
          "пришлось бы смотреть вперёд больше чем на {0} {0:ход|хода|ходов}");
PILE_TEXT(ProofHugeNumbers, "its numbers grow past 128 bits",
          "числа в нём не помещаются в 128 бит");
PILE_TEXT(ProofTooLong, "it has too many cases", "в нём слишком много случаев");
PILE_TEXT(ProofMeetsError, "some start leads to an error",
          "одна из начальных позиций приводит к ошибке");

}  // namespace pile::msg
