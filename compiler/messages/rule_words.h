#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

// The start.
PILE_TEXT(StartsWithHeap, "The game starts with one heap: {0}.",
          "В начале игры есть одна куча: {0}.");
PILE_TEXT(StartsWithHeaps, "The game starts with {1} heaps: {0}.",
          "В начале игры есть {1} {1:куча|кучи|куч}: {0}.");
PILE_TEXT(HeapsAreBag, "The order of the heaps does not matter, and an empty heap vanishes.",
          "Порядок куч не важен, пустая куча исчезает.");
PILE_TEXT(StartsWithState, "The position has state, which starts as {0}.",
          "В позиции хранится состояние; вначале {0}.");
PILE_TEXT(StartAsInFile, "(as the file computes it)", "(как вычислено в файле)");
PILE_TEXT(ParamTakes, "{0} is any whole number {1}.", "Параметр {0} — любое целое число {1}.");
PILE_TEXT(FromTo, "from {0} to {1} inclusive", "от {0} до {1} включительно");
PILE_TEXT(FromOnwards, "from {0} on, with no upper bound", "от {0} и больше, без верхней границы");
PILE_TEXT(FromList, "from the list {0}", "из списка {0}");

// Moves. A target is in the accusative; a deed gets the target and then the amount.
PILE_TEXT(
    MovesLead, "Petya and Vanya move in turn, Petya first. In one move a player does one of these:",
    "Петя и Ваня ходят по очереди, начинает Петя. За один ход игрок может сделать что-то одно:");
PILE_TEXT(ThereAreNoMoves, "The game has no moves.", "В этой игре нет ни одного хода.");
PILE_TEXT(TargetAnyHeap, "any one heap {0}", "любую одну кучу {0}");
PILE_TEXT(TargetHeap, "heap {0}", "кучу {0}");
PILE_TEXT(TargetAnyNamelessHeap, "any one heap", "любую одну кучу");
PILE_TEXT(TargetOnlyHeap, "the heap", "кучу");
PILE_TEXT(DoAdd, "add {1} to {0}", "увеличить {0} на {1}");
PILE_TEXT(DoSubtract, "take {1} from {0}", "уменьшить {0} на {1}");
PILE_TEXT(DoMultiply, "multiply {0} by {1}", "умножить {0} на {1}");
PILE_TEXT(DoDivide, "divide {0} by {1}, rounding down", "разделить {0} на {1} с округлением вниз");
PILE_TEXT(DoSet, "change {0} to {1}", "заменить {0} на {1}");
PILE_TEXT(DoRemove, "remove {0}", "убрать {0} целиком");
PILE_TEXT(DoSplit, "replace {0} by the heaps {1}", "заменить {0} кучами {1}");
PILE_TEXT(DoLeaveHeaps, "leave the heaps as they are", "оставить кучи как есть");
PILE_TEXT(DoPass, "pass", "пропустить ход");
PILE_TEXT(DoAsWritten, "play `{0}`", "сделать ход `{0}`");
PILE_TEXT(DoAsWrittenToHeap, "play `{0}` on any one heap h",
          "сделать с любой одной кучей h ход `{0}`");
PILE_TEXT(LabelledMove, "\"{0}\": {1}", "«{0}»: {1}");
PILE_TEXT(ForDifferentHeaps, "for any different heaps {0}", "где {0} — любые разные кучи");
PILE_TEXT(ForAny, "for any {0} {1}", "где {0} — любое число {1}");
PILE_TEXT(OnlyIf, "only if {0}", "только если {0}");
PILE_TEXT(AfterMoveState, "; then {0}", "; после этого {0}");
PILE_TEXT(StateChanges, "{0} changes as `each move` says", "{0} меняется по правилу `each move`");
PILE_TEXT(AlwaysRule, "A move is allowed only if after it {0}.",
          "Ход разрешён, только если после него {0}.");
PILE_TEXT(NoNegativeHeap, "No move may make a heap negative.",
          "Куча не может стать отрицательной.");
PILE_TEXT(MoveMustChange, "A move that changes nothing is not allowed, and a player may not pass.",
          "Ход, который ничего не меняет, запрещён; пропускать ход нельзя.");
PILE_TEXT(OnlyPassChangesNothing, "Apart from a pass, a move that changes nothing is not allowed.",
          "Ход, который ничего не меняет, запрещён, если только это не пропуск хода.");

// Conditions. The Russian quantities are all neuter, so that one form of each comparison agrees.
PILE_TEXT(SizeOfHeap, "the heap", "число камней в куче");
PILE_TEXT(SumOfHeaps, "the sum of the heaps", "общее число камней");
PILE_TEXT(ProductOfHeaps, "the product of the heaps", "произведение размеров куч");
PILE_TEXT(LargestHeap, "the largest heap", "число камней в наибольшей куче");
PILE_TEXT(SmallestHeap, "the smallest heap", "число камней в наименьшей куче");
PILE_TEXT(IsExactly, "{0} is exactly {1}", "{0} равно {1}");
PILE_TEXT(IsNotExactly, "{0} is not {1}", "{0} не равно {1}");
PILE_TEXT(IsLess, "{0} is less than {1}", "{0} меньше {1}");
PILE_TEXT(IsMore, "{0} is more than {1}", "{0} больше {1}");
PILE_TEXT(IsAtMost, "{0} is {1} or less", "{0} не больше {1}");
PILE_TEXT(IsAtLeast, "{0} is {1} or more", "{0} не меньше {1}");
PILE_TEXT(IsDivisible, "{0} is divisible by {1}", "{0} делится на {1}");
PILE_TEXT(IsNotDivisible, "{0} is not divisible by {1}", "{0} не делится на {1}");
PILE_TEXT(IsToMove, "{0} is to move", "ходит {0}");
PILE_TEXT(BothHold, "{0} and {1}", "{0} и {1}");

// The end.
PILE_TEXT(EndsLead, "The game ends:", "Игра заканчивается:");
PILE_TEXT(EndsLeadInOrder, "The game ends by the first of these rules that applies:",
          "Игра заканчивается по первому из этих правил, которое подходит:");
PILE_TEXT(EndsWhen, "when {0}: {1}", "когда {0}: {1}");
PILE_TEXT(PlayerIsStuck, "the player to move has no legal move", "игрок не может сделать ход");
PILE_TEXT(EndStuckLoses, "that player loses", "он проигрывает");
PILE_TEXT(EndLastMoveWins, "whoever moved last wins", "выигрывает тот, кто сделал последний ход");
PILE_TEXT(EndLastMoveLoses, "whoever moved last loses",
          "проигрывает тот, кто сделал последний ход");
PILE_TEXT(EndNextMoveWins,
          "the opponent of whoever moved last wins, and that counts as one more move of the winner",
          "выигрывает противник того, кто сделал последний ход, и считается, что победитель сделал "
          "ещё один ход");
PILE_TEXT(EndFirstWins, "Petya wins", "выигрывает Петя");
PILE_TEXT(EndSecondWins, "Vanya wins", "выигрывает Ваня");
PILE_TEXT(EndDraw, "it is a draw", "объявляется ничья");
PILE_TEXT(EndUnknown, "play is not followed any further, and the result counts as unknown",
          "дальше игра не рассматривается, исход считается неизвестным");
PILE_TEXT(EndlessPlay, "A game that never ends is a draw.",
          "Если игра длится бесконечно, это ничья.");

// The tasks.
PILE_TEXT(TasksLead, "The tasks ask for:", "В заданиях нужно найти:");
PILE_TEXT(ExamTasksLead, "The file has no tasks of its own, so `pilec run` answers these:",
          "Своих заданий в файле нет, поэтому `pilec run` отвечает на такие:");
PILE_TEXT(TaskInWords, "task {0}: {1}", "задание {0}: {1}");
PILE_TEXT(TaskHasOwnStart, "{0} (with its own start or values: `{1}`)",
          "{0} (со своим началом или своими значениями: `{1}`)");
PILE_TEXT(FinishedStartsSkipped,
          "A task that chooses among starts skips those at which the game is already over.",
          "Начальные позиции, в которых игра уже окончена, при отборе пропускаются.");

}  // namespace pile::msg
