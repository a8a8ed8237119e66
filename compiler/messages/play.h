#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

// What a person may type, separated by spaces.
PILE_TEXT(PlayWordHint, "hint h", "подсказка Подсказка п");
PILE_TEXT(PlayWordUndo, "undo u", "назад Назад отмена н");
PILE_TEXT(PlayWordMoves, "moves m", "ходы Ходы х");
PILE_TEXT(PlayWordHelp, "help ?", "помощь Помощь");
PILE_TEXT(PlayWordQuit, "quit exit q", "выход Выход в");

PILE_TEXT(PlayGreeting,
          "You are {0}; the solver is {1}. The game starts from {2}, and Petya moves first.",
          "Вы — {0}, программа — {1}. Начальная позиция: {2}. Первым ходит Петя.");
PILE_TEXT(PlayHelp,
          "Type a move's number, its name, or the heaps to leave in brackets. Also: hint, undo, "
          "moves, quit.",
          "Введите номер хода, его название или новые кучи в скобках. Ещё: подсказка, назад, ходы, "
          "выход.");
PILE_TEXT(PlayYourMove, "Position {0}. Your move:", "Позиция {0}. Ваш ход:");
PILE_TEXT(PlayMoreMoves, "  … and more; any of them can be typed, and `moves` lists more.",
          "  … и другие; ввести можно любой, а команда «ходы» покажет больше.");
PILE_TEXT(PlayNoSuchMove, "`{0}` is not a legal move here. Try again, or type `help`.",
          "Хода «{0}» здесь нет. Попробуйте ещё раз или введите «помощь».");
PILE_TEXT(PlayWhichMove, "That could be {0} or {1}. Type the move's number.",
          "Это может быть {0} или {1}. Введите номер хода.");
PILE_ERROR(NotALegalMove, "`{0}` is not a legal move in position {1}",
           "в позиции {1} нет хода «{0}»");
PILE_ERROR(AmbiguousMove, "`{0}` could be {1} or {2}", "«{0}» может означать {1} или {2}");
PILE_TEXT(PlayNothingToUndo, "You have made no move yet.", "Вы ещё не сделали ни одного хода.");
PILE_TEXT(PlayUndone, "Your last move and the reply are taken back.",
          "Ваш последний ход и ответ на него отменены.");
PILE_TEXT(PlaySolverGuesses, "The solver has not found the best move here, and guesses.",
          "Лучшего хода программа здесь не нашла и ходит наугад.");
PILE_TEXT(PlayYouWin, "The game is over: {0} wins. Well played!",
          "Игра окончена: выиграл {0}. Поздравляем с победой!");
PILE_TEXT(PlayYouLose, "The game is over: {0}, the solver, wins.",
          "Игра окончена: выиграл {0}, то есть программа.");
PILE_TEXT(PlayDrawn, "The game is over: a draw.", "Игра окончена вничью.");
PILE_TEXT(PlayBeyondFence,
          "The game has passed the `unknown` fence, and the rules do not say how it goes on.",
          "Игра вышла за границу `unknown`: что происходит дальше, в правилах не сказано.");
PILE_TEXT(PlayLeft, "The game is left unfinished.", "Партия не доиграна.");

// {0} is a move, {1} a level.
PILE_TEXT(HintWinIn, "You can win in {1} {1:move|moves}: play {0}.",
          "Вы можете выиграть за {1} {1:ход|хода|ходов}: сыграйте {0}.");
PILE_TEXT(HintWin, "You can win: play {0}.", "Вы можете выиграть: сыграйте {0}.");
PILE_TEXT(
    HintLossIn,
    "Every move loses. You hold out longest with {0}: the solver then needs {1} {1:move|moves}.",
    "Любой ход проигрывает. Дольше всего вы продержитесь после {0}: тогда программе понадобится "
    "{1} {1:ход|хода|ходов}.");
PILE_TEXT(HintLoss, "Every move loses, so {0} is as good as any.",
          "Любой ход проигрывает, так что {0} ничем не хуже других.");
PILE_TEXT(HintDraw, "You cannot force a win, but {0} holds the draw.",
          "Выигрышной стратегии у вас нет, но ход {0} сохраняет ничью.");
PILE_TEXT(HintMoveNotFound, "You can win, but the solver has not found the move.",
          "Вы можете выиграть, но нужного хода программа не нашла.");
PILE_TEXT(HintUnknown, "The solver cannot decide this position.",
          "Определить исход в этой позиции программа не может.");

}  // namespace pile::msg
