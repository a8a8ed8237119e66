#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

// The parts of a diagnostic.
PILE_TEXT(LabelError, "error", "ошибка");
PILE_TEXT(LabelNoAnswer, "undecided", "нет ответа");
PILE_TEXT(LabelMismatch, "failed", "не сходится");
PILE_TEXT(LabelNote, "note", "пояснение");
PILE_TEXT(LabelExample, "example", "пример");

// Expectations.
PILE_ERROR(UnexpectedAnswer, "task {0} gives {1}, but {2} is expected",
           "в задании {0} получилось {1}, а ожидалось {2}");
PILE_TEXT(FirstDifference, "value number {0} is {1}, not {2}",
          "значение номер {0} равно {1}, а не {2}");
PILE_TEXT(LengthsDiffer, "the answer has {0} {0:value|values}, not {1}",
          "в ответе {0} {0:значение|значения|значений}, а не {1}");
PILE_ERROR(NotExactly, "task {0} has {1} {1:value|values}, but should have exactly {2}",
           "в задании {0} подходящих значений: {1}, а должно быть ровно {2}");

// An answer.
PILE_TEXT(TaskHeadline, "Task {0}:", "Задание {0}:");
PILE_TEXT(TaskColumn, "task {0}", "задание {0}");
PILE_TEXT(QuestionLine, "Question: {0}", "Вопрос: {0}");
PILE_TEXT(StartLine, "Start: {0}", "Начальная позиция: {0}");
PILE_TEXT(NoteLine, "Note:", "Обратите внимание:");
PILE_TEXT(AllSuchValues, "All such {0}: {1}", "Все подходящие {0}: {1}");
PILE_TEXT(SomeSuchValues, "Such {0} include: {1} (there may be more)",
          "Среди подходящих {0}: {1} (могут быть и другие)");
PILE_TEXT(UnluckyLine, "If the paper says \"after an unlucky move by Petya\" (`unlucky`): {0}",
          "Если в условии сказано «после неудачного хода Пети» (`unlucky`): {0}");
PILE_TEXT(FirstIsPetya, "Petya, who moves first, wins", "Выигрывает Петя: он ходит первым");
PILE_TEXT(SecondIsVanya, "Vanya, who moves second, wins", "Выигрывает Ваня: он ходит вторым");
PILE_TEXT(NobodyWins, "A draw: neither player can force a win",
          "Ничья: выигрышной стратегии нет ни у кого");
PILE_TEXT(WinnersLegend, "`first` is Petya and `second` is Vanya",
          "`first` — это Петя, `second` — Ваня, `draw` — ничья");
PILE_TEXT(ExactVariants, "{0} every `exactly` holds: {1} of {2} {2:variant|variants}",
          "{0} выполнены все `exactly`: {1} из {2} {2:варианта|вариантов|вариантов}");

// What a task asks for: {0} is the expression, {1} how many, {2} the other expressions.
PILE_TEXT(AsksMin, "the least {0}", "наименьшее значение {0}");
PILE_TEXT(AsksMax, "the greatest {0}", "наибольшее значение {0}");
PILE_TEXT(AsksSum, "the sum of all {0}", "сумма всех значений {0}");
PILE_TEXT(AsksProduct, "the product of all {0}", "произведение всех значений {0}");
PILE_TEXT(AsksSmallest, "the {1} least {1:value|values} of {0}",
          "{1} {1:наименьшее значение|наименьших значения|наименьших значений} {0}");
PILE_TEXT(AsksLargest, "the {1} greatest {1:value|values} of {0}",
          "{1} {1:наибольшее значение|наибольших значения|наибольших значений} {0}");
PILE_TEXT(AsksExactly, "all values of {0} (there should be exactly {1})",
          "все значения {0} (их должно быть ровно {1})");
PILE_TEXT(AsksAll, "whether `{0}` holds (1) or not (0) at every start",
          "верно ли `{0}` во всех начальных позициях (1 — да, 0 — нет)");
PILE_TEXT(AsksArgmin, "{2} at the first start with the least {0}",
          "{2} для первой начальной позиции с наименьшим значением {0}");
PILE_TEXT(AsksArgmax, "{2} at the first start with the greatest {0}",
          "{2} для первой начальной позиции с наибольшим значением {0}");
PILE_TEXT(AsksCountOfValues, "the number of values of {0}", "количество значений {0}");
PILE_TEXT(AsksCountOfStarts, "the number of starts", "количество начальных позиций");
PILE_TEXT(AsksEvery, "every {0}", "все значения {0}");
PILE_TEXT(AsksValue, "the value of `{0}`", "значение `{0}`");
PILE_TEXT(AsksWinner, "who wins", "кто выигрывает");
PILE_TEXT(AsksLevel, "how many moves the winner needs", "сколько ходов нужно победителю");
PILE_TEXT(AsksGrundy, "the Grundy value", "число Гранди");
PILE_TEXT(AsksBoth, "{0} and {1}", "{0} и {1}");
PILE_TEXT(AsksSuchThat, "{0} such that {1}", "{0} при условии, что {1}");

// A name where Russian needs the genitive and English no change.
PILE_TEXT(GenitivePetya, "Petya", "Пети");
PILE_TEXT(GenitiveVanya, "Vanya", "Вани");

// A condition: {0} is the winner, {1} the loser in that form, {2} the level.
PILE_TEXT(SaysHasWon, "{0} has won with no further move of his",
          "{0} выигрывает, больше не делая ходов");
PILE_TEXT(SaysW1, "{0} can win with his first move", "{0} может выиграть своим первым ходом");
PILE_TEXT(SaysL1, "{0} wins with his first move, whatever {1} plays",
          "{0} выигрывает своим первым ходом при любой игре {1}");
PILE_TEXT(SaysW2, "{0} cannot win in one move, but wins with his second, whatever {1} plays",
          "{0} не может выиграть за один ход, но выигрывает своим вторым ходом при любой игре {1}");
PILE_TEXT(SaysL2,
          "{0} wins with his first or second move, whatever {1} plays, but cannot be sure to win "
          "with his first",
          "{0} выигрывает первым или вторым ходом при любой игре {1}, но не может гарантированно "
          "выиграть первым");
PILE_TEXT(SaysWinsNextMove, "{0} can win with his next move",
          "{0} может выиграть своим следующим ходом");
PILE_TEXT(
    SaysWinsInExactly,
    "{0} wins within {2} {2:move|moves}, whatever {1} plays, but cannot be sure to win sooner",
    "{0} выигрывает не более чем за {2} {2:ход|хода|ходов} при любой игре {1}, но не может "
    "гарантированно выиграть быстрее");
PILE_TEXT(SaysWinsWithin, "{0} wins within {2} {2:move|moves}, whatever {1} plays",
          "{0} выигрывает не более чем за {2} {2:ход|хода|ходов} при любой игре {1}");
PILE_TEXT(SaysWins, "{0} has a winning strategy", "{0} имеет выигрышную стратегию");
PILE_TEXT(SaysDraw, "neither player can force a win", "выигрышной стратегии нет ни у кого");
PILE_TEXT(SaysUnlucky,
          "{0} can win with his first move after some move by {1}, perhaps an unlucky one",
          "{0} может выиграть своим первым ходом после какого-то, возможно неудачного, хода {1}");
// {0} is the player in that form, {1} a condition.
PILE_TEXT(SaysSomeMove, "{0} has a move after which {1}", "у {0} есть ход, после которого {1}");
PILE_TEXT(SaysNoMove, "{0} has no move after which {1}", "у {0} нет хода, после которого {1}");
PILE_TEXT(SaysBoth, "{0}, and {1}", "{0}, и при этом {1}");
PILE_TEXT(SaysAsWritten, "`{0}` holds", "верно `{0}`");

}  // namespace pile::msg
