#pragma once

#include "compiler/base/message.h"

// What the man page says beyond the help of the commands and options.
namespace pile::msg {

PILE_TEXT(ManName, "NAME", "ИМЯ");
PILE_TEXT(ManSynopsis, "SYNOPSIS", "СИНТАКСИС");
PILE_TEXT(ManDescription, "DESCRIPTION", "ОПИСАНИЕ");
PILE_TEXT(ManCommands, "COMMANDS", "КОМАНДЫ");
PILE_TEXT(ManOptions, "OPTIONS", "КЛЮЧИ");
PILE_TEXT(ManExitStatus, "EXIT STATUS", "КОД ВОЗВРАТА");
PILE_TEXT(ManEnvironment, "ENVIRONMENT", "ОКРУЖЕНИЕ");
PILE_TEXT(ManFiles, "FILES", "ФАЙЛЫ");
PILE_TEXT(ManExamples, "EXAMPLES", "ПРИМЕРЫ");

PILE_TEXT(ManSummary, "solve two-player heap games", "решение игр двух игроков с кучами камней");
PILE_TEXT(ManCall, "COMMAND FILE [OPTIONS]", "КОМАНДА ФАЙЛ [КЛЮЧИ]");
PILE_TEXT(ManPromise,
          "It gives the exact answer, or says that it cannot. Answers go to standard output, and "
          "diagnostics to standard error. The file `-` is standard input.",
          "Программа даёт точный ответ или сообщает, что не может его найти. Ответы идут в "
          "стандартный вывод, сообщения об ошибках — в поток ошибок. Файл `-` означает стандартный "
          "ввод.");
PILE_TEXT(ManLocale, "messages are in Russian if the first of these that is set starts with `ru`",
          "сообщения выводятся по-русски, если первая заданная из этих переменных начинается с "
          "`ru`");
PILE_TEXT(ManNoColour, "if set, turns colour off", "если задана, отключает цвет");
PILE_TEXT(ManFilesAreRelative, "Under the folder where pilec is installed, such as `/usr`:",
          "В папке, куда установлен pilec, например `/usr`:");
PILE_TEXT(ManSamples, "sample games", "примеры игр");
PILE_TEXT(ManDocs, "the tutorial, and the manual of the language and the command",
          "учебник и справочник по языку и командам");
PILE_TEXT(ManExampleGame,
          "An exam game, in the file `game.pile`:", "Игра из ЕГЭ в файле `game.pile`:");

}  // namespace pile::msg
