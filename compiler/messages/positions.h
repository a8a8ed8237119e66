#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

// The players.
PILE_TEXT(Petya, "Petya", "Петя");
PILE_TEXT(Vanya, "Vanya", "Ваня");
PILE_TEXT(OfPetya, "Petya's", "Пети");
PILE_TEXT(OfVanya, "Vanya's", "Вани");

// Levels and verdicts.
PILE_TEXT(WonLevelName, "W{0}", "В{0}");
PILE_TEXT(LostLevelName, "L{0}", "П{0}");
PILE_TEXT(DrawnLevelName, "draw", "ничья");
PILE_TEXT(LevelLegend,
          "Petya moves first, Vanya second. W means that the player to move wins, L that he "
          "loses; the number is how many moves the winner needs against the best defence.",
          "Первым ходит Петя, вторым — Ваня. В (выигрыш) означает, что выигрывает тот, чей сейчас "
          "ход, П (проигрыш) — что он проигрывает; число показывает, сколько ходов нужно "
          "победителю при самой упорной защите.");
PILE_TEXT(OnFirstMove, "with his first move", "своим первым ходом");
PILE_TEXT(OnSecondMove, "with his second move", "своим вторым ходом");
PILE_TEXT(OnThirdMove, "with his third move", "своим третьим ходом");
PILE_TEXT(OnLaterMove, "with his move number {0}", "своим {0}-м ходом");
PILE_TEXT(BySecondMove, "by his second move", "не позднее своего второго хода");
PILE_TEXT(ByThirdMove, "by his third move", "не позднее своего третьего хода");
PILE_TEXT(ByLaterMove, "within {0} of his moves", "не позднее своего {0}-го хода");
PILE_TEXT(VerdictWins, "{0} wins", "выигрывает {0}");
PILE_TEXT(VerdictWinsBy, "{0} wins {1}", "{0} выигрывает {1}");
PILE_TEXT(VerdictWinsWithoutMove, "{0} wins without making a move",
          "{0} выигрывает, не сделав ни одного хода");
PILE_TEXT(VerdictDraw, "a draw, since neither player can force a win",
          "ничья, выигрышной стратегии нет ни у кого");
PILE_TEXT(VerdictOver, "the game is over, {0} has won", "игра окончена, выиграл {0}");
PILE_TEXT(VerdictOverDrawn, "the game is over, drawn", "игра окончена вничью");
PILE_TEXT(VerdictUnknown, "the winner is not known", "победитель неизвестен");

// The name of a move.
PILE_TEXT(HeapNumber, "{0}", "№{0}");
PILE_TEXT(MoveOnHeap, "{0} on heap {1}", "{0} в куче {1}");
PILE_TEXT(MoveOnHeapOfSize, "{0} on the heap of {1}", "{0} в куче размера {1}");
PILE_TEXT(NameIsHeap, "{0} is heap {1}", "{0} — куча {1}");

// solve.
PILE_TEXT(SurveyMoves, "Petya has {0} {0:move|moves}:", "У Пети {0} {0:ход|хода|ходов}:");
PILE_TEXT(SurveyCountlessMoves, "Petya has too many moves to look at them all:",
          "У Пети столько ходов, что все просмотреть невозможно:");
PILE_TEXT(MoveWins, "wins", "выигрывает");
PILE_TEXT(MoveWinsBy, "wins {0}", "выигрыш {0}");
PILE_TEXT(MoveLoses, "loses", "проигрывает");
PILE_TEXT(MoveDraws, "draws", "ведёт к ничьей");
PILE_TEXT(MoveUndecided, "not decided", "исход неизвестен");
PILE_TEXT(SurveyNotAllListed, "Only {0} of the moves {0:is|are} listed; --moves N lists more.",
          "Показаны не все ходы, а только {0}; чтобы увидеть больше, укажите --moves N.");
PILE_TEXT(SurveyAllWinningListed, "Every winning move is in the list.",
          "Все выигрышные ходы в списке есть.");
PILE_TEXT(SurveyWinningMoves, "There {0:is|are} {0} winning {0:move|moves} in all.",
          "Всего выигрышных ходов: {0}.");
PILE_TEXT(SurveyUndecidedMoves,
          "There may be more winning moves: {0} {0:move is|moves are} not decided.",
          "Выигрышных ходов может быть больше: для {0} {0:хода|ходов|ходов} исход неизвестен.");
PILE_TEXT(SurveyUnseenMoves, "There may be winning moves among those not looked at.",
          "Среди непросмотренных ходов могут быть выигрышные.");
PILE_TEXT(
    SurveyLevelUnknown,
    "The level (how many moves the win takes) is not known; --patience SECONDS tries for longer.",
    "Уровень (сколько ходов нужно для победы) неизвестен; искать дольше позволяет --patience "
    "СЕКУНДЫ.");

// tree. A heading gets the player as an owner, and the number of his move.
PILE_TEXT(PlyHeading, "{0} move {1}", "{1}-й ход {0}");
PILE_TEXT(PlyEveryMove, "every move", "все ходы");
PILE_TEXT(PlyByStrategy, "by strategy", "по стратегии");
PILE_TEXT(TreeHeadline, "Position {0}: {1}", "Позиция {0}: {1}");
PILE_TEXT(ColumnStart, "Start", "Начало");
PILE_TEXT(ColumnResult, "Result", "Итог");
PILE_TEXT(LeafDraw, "draw", "ничья");
PILE_TEXT(LeafWinsByRule, "{0} wins (this counts as his move {1})",
          "выигрывает {0} (это считается его {1}-м ходом)");
PILE_TEXT(LeafCut, "… (cut)", "… (обрезано)");
PILE_TEXT(LeafRepeat, "↺ shown elsewhere", "↺ уже разобрано");
PILE_TEXT(NodeMoreMoves, "… (not all moves)", "… (не все ходы)");
PILE_TEXT(
    TreeIsCut, "The tree is cut at the marks …; --depth and --nodes let it grow.",
    "Дерево обрезано там, где стоит знак …; чтобы увидеть больше, увеличьте --depth и --nodes.");
PILE_TEXT(TreeMayNotBeFastest,
          "The level is not known, so the chosen moves keep the win but may not be the fastest.",
          "Уровень неизвестен, поэтому выбранные ходы сохраняют выигрыш, но могут быть не самыми "
          "быстрыми.");

// table.
PILE_ERROR(MapTooLarge, "a map can have at most {0} cells",
           "на карте может быть не больше {0} клеток");
PILE_ERROR(MapUndecided,
           "no position of this map could be decided; choose another --range, or ask for the first "
           "levels only",
           "ни для одной позиции на карте исход определить не удалось; выберите другой --range или "
           "ограничьтесь первыми уровнями");
PILE_ERROR(MapHasNoAxes,
           "a map needs one or two heaps or params to vary; fix the other params with -D",
           "для карты нужно менять одну-две кучи или один-два параметра; остальные параметры "
           "задайте через -D");
PILE_ERROR(BadRange, "`{0}` is not a range of whole numbers from the least to the greatest",
           "`{0}` — не диапазон целых чисел от меньшего к большему");
PILE_ERROR(TooManyRanges,
           "this map has {0} {0:axis|axes}, so --range can be given at most {0} {0:time|times}",
           "у этой карты {0} {0:ось|оси|осей}, поэтому --range можно указать не больше {0} "
           "{0:раза|раз|раз}");
PILE_TEXT(AxisHeap, "heap {0}", "куча {0}");
PILE_TEXT(AxisOnlyHeap, "heap", "куча");
PILE_TEXT(MapTitleLine, "Map of levels: {0}", "Карта уровней: {0}");
PILE_TEXT(MapTitleGrid, "Map of levels: {0} and {1}", "Карта уровней: {0} и {1}");
PILE_TEXT(MapStart, "start ({0})", "начальная позиция ({0})");
PILE_TEXT(MapDirections, "down: {0}; across: {1}", "по вертикали: {0}; по горизонтали: {1}");
PILE_TEXT(MapPlaceInRow, "place in the row", "место в строке");
PILE_TEXT(MapAllWon, "All won:", "Все выигрышные:");
PILE_TEXT(MapAllLost, "All lost:", "Все проигрышные:");
PILE_TEXT(MapAndMore, "… ({0} in all)", "… (всего {0})");
PILE_TEXT(MapClipped, "The map stops at {0} = {1}; --range A..B shows any other part.",
          "Карта обрывается там, где {0} = {1}; другую часть покажет --range A..B.");
PILE_TEXT(MapBlocks,
          "A cell stands for a block of {0} x {1} positions, and shows the first kind in the "
          "legend that occurs in it.",
          "Одна клетка — это блок из {0} × {1} позиций; показан первый по легенде вид позиций, "
          "который в нём есть.");
PILE_TEXT(MapLacksLevels,
          "The level of some positions is not known, so a level may have more positions than are "
          "shown; --patience SECONDS tries for longer.",
          "Уровень некоторых позиций неизвестен, поэтому позиций каждого уровня может быть больше, "
          "чем показано; искать дольше позволяет --patience СЕКУНДЫ.");
PILE_TEXT(MapMagnified, "The framed part, enlarged", "Участок в рамке крупным планом");
PILE_TEXT(ShadeDeeper, "{0} and deeper", "{0} и далее");
PILE_TEXT(ShadeBeyond, "none of these levels", "ни один из этих уровней");
PILE_TEXT(ShadeBlank, "not in play", "вне игры");

// The commands.
PILE_ERROR(NeedsOneStart,
           "this command needs one start, and the file has several; give the heaps with --start, "
           "or a param's value with -D",
           "этой команде нужна одна начальная позиция, а в файле их несколько; укажите кучи через "
           "--start или значение параметра через -D");
PILE_ERROR(
    TooManyStartsToShow,
    "the file has more than {0} starts; choose some with --start or -D, or use `pilec table`",
    "в файле больше {0} начальных позиций; выберите нужные через --start или -D либо вызовите "
    "`pilec table`");
PILE_ERROR(NoStartToShow, "there is no start, since the range of a param is empty",
           "начальных позиций нет: диапазон одного из параметров пуст");
PILE_ERROR(
    ExplainOneWay,
    "`explain` takes either tasks (--task, --ask) or a position (--start, --strategy, --claim)",
    "команде `explain` указывают либо задания (--task, --ask), либо позицию (--start, --strategy, "
    "--claim)");
PILE_ERROR(PlayNeedsFile, "`play` reads moves from standard input, so the game must be in a file",
           "команда `play` читает ходы со стандартного ввода, поэтому игра должна быть в файле");
PILE_TEXT(HelpSolve, "who wins from a position, how fast, and by which moves",
          "кто выигрывает из позиции, как быстро и какими ходами");
PILE_TEXT(HelpTree, "the tree of all games under the winning strategy",
          "дерево всех партий при выигрышной стратегии");
PILE_TEXT(HelpTable, "the map of levels", "карта уровней");
PILE_TEXT(HelpExplain, "a written solution, or the check of a claim",
          "подробное решение или проверка утверждения");
PILE_TEXT(HelpPlay, "a game against the solver", "партия против программы");
PILE_TEXT(HelpStartHeaps, "start from these heaps, such as 5,25",
          "начать с этих куч, например 5,25");
PILE_TEXT(HelpPatience, "how long to try for a value that the answer can do without",
          "сколько искать значения, без которых можно ответить");
PILE_TEXT(HelpShowFormat, "the form of the output", "формат вывода");
PILE_TEXT(HelpShowOutput, "write to this file, in the form that its name suggests",
          "записать в этот файл; формат определяется по его имени");
PILE_TEXT(HelpMovesListed, "list up to so many moves, besides the winning ones",
          "сколько ходов показывать, не считая выигрышных");
PILE_TEXT(HelpFullTree, "every move of both players", "все ходы обоих игроков");
PILE_TEXT(HelpTreeDepth, "stop after so many moves, counting both players'",
          "остановиться после стольких ходов обоих игроков вместе");
PILE_TEXT(HelpTreeNodes, "cut the tree at so many positions",
          "обрезать дерево на таком числе позиций");
PILE_TEXT(HelpMapRange, "the values along an axis; twice for rows and then columns",
          "значения по оси; если указать дважды — для строк и для столбцов");
PILE_TEXT(HelpMapParams, "vary the file's params, not the two heaps",
          "менять параметры из файла, а не две кучи");
PILE_TEXT(HelpMapUpTo, "look only for the levels up to this one",
          "искать только уровни не выше этого");
PILE_TEXT(HelpStrategy, "explain the file's own start, not its tasks",
          "разобрать начальную позицию из файла, а не задания");
PILE_TEXT(HelpClaim, "confirm or refute W2, L1, won, lost or drawn",
          "подтвердить или опровергнуть W2, L1, won, lost или drawn");
PILE_TEXT(HelpPlayAfter, "a move already made, by either player; repeat it for each in turn",
          "уже сделанный ход любого из игроков; укажите по порядку все такие ходы");
PILE_TEXT(HelpPlayAs, "your side; by default you move first",
          "за кого вы играете; по умолчанию ходите первым");

}  // namespace pile::msg
