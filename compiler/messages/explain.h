#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

// The parts of a solution.
PILE_TEXT(RulesHeading, "The game", "Правила игры");
PILE_TEXT(TaskHeading, "Task {0}", "Задание {0}");
PILE_TEXT(TaskQuestion, "Find {0}.", "Что нужно найти: {0}.");
PILE_TEXT(LevelHeading, "{0} positions", "Позиции {0}");
PILE_TEXT(FirstLevelsHeading, "The first levels over the whole range of {0}",
          "Первые уровни во всём диапазоне {0}");
PILE_TEXT(StartHeading, "Start: {0}", "Начало игры: {0}");
PILE_TEXT(CheckHeading, "Check of {0}", "Проверка: {0}");
PILE_TEXT(NeighbourHeading, "Why {0} does not qualify", "Почему не подходит {0}");
PILE_TEXT(AnswerHeading, "Conclusion", "Вывод");
PILE_TEXT(WhatQualifies, "We take the starts that meet the task's condition. {0}",
          "Отберём начальные позиции, для которых выполнено условие задания. {0}");
PILE_TEXT(NothingQualifies, "No start meets the task's condition.",
          "Условие задания не выполнено ни для одной начальной позиции.");
PILE_TEXT(NoteOnAnswer, "Note: {0}", "Обратите внимание: {0}");
PILE_TEXT(AnswerIs, "Answer: {0}", "Ответ: {0}");

// What a level means: {0} is its name, and {1} that of the level one move on.
PILE_TEXT(DefinesW0, "A position is {0} if the game is over and the player to move has won.",
          "Позиция относится к {0}, если игра окончена и выиграл тот, чья очередь ходить.");
PILE_TEXT(DefinesL0,
          "A position is {0} if the player to move has already lost, or every move of his ends the "
          "game in the opponent's favour.",
          "Позиция относится к {0}, если тот, чья очередь ходить, уже проиграл или любой его ход "
          "заканчивает игру в пользу противника.");
PILE_TEXT(DefinesW1, "A position is {0} if there is a move that wins at once.",
          "Позиция относится к {0}, если из неё есть ход, который сразу приносит победу.");
PILE_TEXT(DefinesW1ByL0,
          "A position is {0} if there is a move to {1}: the opponent has then lost, or loses by "
          "any move of his own.",
          "Позиция относится к {0}, если из неё есть ход в {1}: после него противник уже проиграл "
          "или проигрывает любым своим ходом.");
PILE_TEXT(DefinesL1, "A position is {0} if after every move the opponent is in {1}.",
          "Позиция относится к {0}, если после любого хода из неё противник оказывается в {1}.");
PILE_TEXT(DefinesWon, "A position is {0} if it has no faster win and there is a move to {1}.",
          "Позиция относится к {0}, если более быстрого выигрыша в ней нет, но есть ход в {1}.");
PILE_TEXT(DefinesLost,
          "A position is {0} if after every move the opponent is in {1} or has a faster win, and "
          "at least one move leads to {1}.",
          "Позиция относится к {0}, если после любого хода из неё противник оказывается в {1} или "
          "выигрывает ещё быстрее, причём хотя бы один ход ведёт именно в {1}.");
PILE_TEXT(CensusValues, "All such {0}: {1}.", "Все такие значения {0}: {1}.");
PILE_TEXT(CensusSomeValues, "Some such {0}, perhaps not all: {1}.",
          "Такие значения {0} (возможно, не все): {1}.");
PILE_TEXT(CensusCount, "There {0:is|are} {0} such {0:start|starts}.",
          "Таких начальных позиций: {0}.");
PILE_TEXT(CensusEmpty, "None of the starts is such a position.",
          "Среди начальных позиций таких нет.");
PILE_TEXT(CensusUnknown, "Listing the starts of this level and deeper ones would take too long.",
          "Перечислять начальные позиции этого и следующих уровней слишком долго.");
PILE_TEXT(ItemStart, "{0}: {1}.", "{0}: {1}.");
PILE_TEXT(ItemStarts, "{0}: {1}. The same move serves for {2} = {3}.",
          "{0}: {1}. Тот же ход годится при {2} = {3}.");
PILE_TEXT(OthersLikewise, "The other starts are checked in the same way.",
          "Остальные начальные позиции разбираются так же.");

// One step of a reason.
PILE_TEXT(ReasonWinsAtOnce, "{0} wins at once by {1}", "{0} сразу выигрывает ходом {1}");
PILE_TEXT(ReasonWon, "there is a move that leaves the opponent in a lost position, {0}",
          "есть ход {0}, который оставляет противника в проигрышной позиции");
PILE_TEXT(ReasonLost, "after every one of {0} moves, {1} wins: {2}",
          "после любого хода {0} выигрывает {1}: {2}");
PILE_TEXT(ReasonDrawn, "no move leads to a lost position, but {0} holds the draw",
          "ни один ход не ведёт в проигрышную позицию, но ход {0} сохраняет ничью");
PILE_TEXT(ReasonNotFound, "such a move exists, but it was not found among so many",
          "такой ход есть, но среди стольких ходов найти его не удалось");
PILE_TEXT(Indeed, "Indeed, {0}.", "В самом деле, {0}.");
PILE_TEXT(AndOtherMoves, "and so on for the other moves", "и так далее для остальных ходов");
PILE_TEXT(StepAndWins, "{0} and wins", "{0} и выигрывает");
PILE_TEXT(DecidingMove, "{0} can play {1}.", "{0} может сделать ход {1}.");
PILE_TEXT(NoMoveSuits, "None of {0} moves leads to the position asked for: {1}.",
          "Ни один ход {0} не ведёт в нужную позицию: {1}.");
PILE_TEXT(EveryMoveSuits, "Every one of {0} moves leads to a position of the kind asked for: {1}.",
          "Любой ход {0} ведёт в позицию нужного вида: {1}.");
PILE_TEXT(AllMoves, "{0} moves are: {1}.", "Ходы {0}: {1}.");
PILE_TEXT(NoMoves, "There is no move from this position.", "Ходов из этой позиции нет.");
PILE_TEXT(ConditionFails, "Here `{0}` is false, whatever the moves.",
          "Здесь условие `{0}` ложно независимо от ходов.");
PILE_TEXT(GrundyOption, "G = {1} for {0}", "G = {1} для {0}");
PILE_TEXT(GrundyByMex,
          "The Grundy value of {0} is {1}, the least number that none of the positions one move on "
          "has: {2}.",
          "Число Гранди позиции {0} равно {1}: это наименьшее число, которого нет ни у одной из "
          "позиций, достижимых за один ход: {2}.");
PILE_TEXT(GrundyOfEnd, "There is no move from {0}, so its Grundy value is {1}.",
          "Из позиции {0} ходов нет, поэтому её число Гранди равно {1}.");

// A strategy.
PILE_TEXT(StatementWithLevel, "Position {0} is {1}: {2}.", "Позиция {0} — это {1}: {2}.");
PILE_TEXT(StatementPlain, "Position {0}: {1}.", "Позиция {0}: {1}.");
PILE_TEXT(OpeningMove, "Petya's first move is {0}.", "Первым ходом Петя играет {0}.");
PILE_TEXT(AnswersLead, "In position {0} it is {1} to move. Here is {2} answer to every move:",
          "В позиции {0} ходит {1}, и на любой его ход у {2} есть ответ:");
PILE_TEXT(ItemMove, "{0}.", "{0}.");
PILE_TEXT(ItemAnswer, "{0}; {1} answers {2}.", "{0}; {1} отвечает {2}.");
PILE_TEXT(WinningRule,
          "From there on {0} keeps to one rule: move to a lost position of the least level. The "
          "level falls with each such move, so the game ends in his win.",
          "Дальше {0} действует по тому же правилу: ходит в проигрышную позицию наименьшего "
          "уровня. С каждым таким ходом уровень убывает, поэтому игра закончится его победой.");
PILE_TEXT(WinningRuleWithoutLevels,
          "From there on {0} keeps moving to lost positions. The levels are not known, so these "
          "moves may not be the fastest.",
          "Дальше {0} так же ходит в проигрышные позиции. Уровни неизвестны, поэтому эти ходы "
          "могут быть не самыми быстрыми.");
PILE_TEXT(DrawRule,
          "From a drawn position no move leads to a lost one, and there is a move to another drawn "
          "one. Petya holds the draw by always making such a move, and Vanya can do the same.",
          "Из ничейной позиции нет хода в проигрышную, но есть ход в другую ничейную. Делая такие "
          "ходы, Петя не проиграет; то же может делать и Ваня.");
PILE_TEXT(TreeLead, "The tree of all games under {0} strategy:",
          "Дерево всех партий, возможных при стратегии {0}:");
PILE_TEXT(
    TreeTooLarge, "The tree of all games is too large to print here; `pilec tree` shows it.",
    "Дерево всех партий слишком велико, чтобы приводить его здесь; его покажет `pilec tree`.");

// Why a win is not there, or not so soon.
PILE_TEXT(GameIsNotOver, "The game is not over, so Petya has not won yet.",
          "Игра ещё не окончена, значит, Петя пока не выиграл.");
PILE_TEXT(NoWinAtOnce,
          "Petya cannot win in one move, since no move ends the game in his favour: {0}.",
          "За один ход Петя выиграть не может, так как ни один ход не заканчивает игру в его "
          "пользу: {0}.");
PILE_TEXT(NoWinInOne,
          "Petya cannot force a win in one move, since after every move Vanya can avoid losing at "
          "once: {0}.",
          "Гарантированно выиграть за один ход Петя не может, так как после любого его хода Ваня "
          "может избежать немедленного поражения: {0}.");
PILE_TEXT(NoWinWithin,
          "Petya cannot force a win in {0} {0:move|moves}. After every move of his, Vanya has a "
          "reply that leaves him no sure win in {1} {1:move|moves}:",
          "Гарантированно выиграть за {0} {0:ход|хода|ходов} Петя не может. На любой его ход у "
          "Вани есть ответ, после которого у Пети нет верного выигрыша за {1} {1:ход|хода|ходов}:");
PILE_TEXT(NoLossAtOnce, "Petya need not lose at once: there is the move {0}.",
          "Петя не обязан проигрывать сразу: у него есть ход {0}.");
PILE_TEXT(NoLossWithin,
          "Vanya cannot force a win in {0} {0:move|moves}. Petya has a move that prevents it: {1}.",
          "Гарантированно выиграть за {0} {0:ход|хода|ходов} Ваня не может. У Пети есть ход, "
          "который этому мешает: {1}.");

// A claim.
PILE_ERROR(BadClaim, "`{0}` is not a claim; write a level such as W2 or L1, or won, lost or drawn",
           "`{0}` — не утверждение о позиции; напишите уровень, например W2 или L1, либо won, lost "
           "или drawn");
PILE_TEXT(ClaimLetters,
          "W means that the player to move wins and L that he loses; В and П are not taken, as "
          "some books use them for Vanya and Petya",
          "W — выигрыш того, чей ход, L — проигрыш; буквы В и П не принимаются, потому что в "
          "некоторых книгах они означают Ваню и Петю");
PILE_TEXT(ClaimHolds, "The claim \"{0}: {1}\" is right", "Утверждение «{0}: {1}» верно");
PILE_TEXT(ClaimFails, "The claim \"{0}: {1}\" is wrong", "Утверждение «{0}: {1}» неверно");
PILE_TEXT(ClaimTooSlow, "It names the right winner, but he can win sooner.",
          "Победитель назван правильно, но выиграть он может быстрее.");

}  // namespace pile::msg
