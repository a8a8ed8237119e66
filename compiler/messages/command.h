#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

// The command line.
PILE_ERROR(UnknownCommand, "there is no command `{0}`", "команды `{0}` нет");
PILE_TEXT(CommandsAre, "the commands are {0}", "есть команды {0}");
PILE_ERROR(UnknownOption, "there is no option `{0}` here", "ключа `{0}` здесь нет");
PILE_ERROR(OptionLacksValue, "`{0}` needs a value after it", "после `{0}` нужно значение");
PILE_ERROR(OptionRepeated, "`{0}` may be given only once", "`{0}` можно указать только один раз");
PILE_ERROR(OptionNotAChoice, "`{0}` cannot be `{1}`; the choices are {2}",
           "у `{0}` не бывает значения `{1}`; можно выбрать {2}");
PILE_ERROR(OptionNeedsInteger, "`{0}` needs a whole number in {2}, not `{1}`",
           "для `{0}` нужно целое число из диапазона {2}, а не `{1}`");
PILE_ERROR(OptionNeedsSeconds, "`{0}` needs a positive number of seconds, not `{1}`",
           "для `{0}` нужно положительное число секунд, а не `{1}`");
PILE_ERROR(OptionNeedsSize, "`{0}` needs a size with K, M, G or T after it, not `{1}`",
           "для `{0}` нужен объём с буквой K, M, G или T, а не `{1}`");
PILE_ERROR(OptionsClash, "`{0}` and `{1}` cannot be used together",
           "`{0}` и `{1}` нельзя указывать вместе");
PILE_ERROR(NoFileGiven, "`{0}` needs a game's file, or `-` for standard input",
           "команде `{0}` нужен файл с игрой или `-` для стандартного ввода");
PILE_ERROR(ExtraArgument, "`{0}` takes one file, so `{1}` is left over",
           "команда `{0}` принимает один файл, поэтому `{1}` здесь лишнее");
PILE_TEXT(QuoteValues, "put a value that has spaces in quotes, and repeat an option for each value",
          "значение с пробелами возьмите в кавычки, а перед каждым новым значением повторите ключ");
PILE_ERROR(VaryNeedsList, "`--vary` needs the name of a const, `=` and its values",
           "после `--vary` нужны имя константы, `=` и её значения");
PILE_ERROR(VaryOverNothing, "`{0}` holds no number to vary over",
           "в `{0}` нет ни одного числа для перебора");
PILE_ERROR(TooManyVariants, "`--vary` has more than {0} values, which is the limit",
           "у `--vary` больше {0} значений, а это предел");

// Files and streams.
PILE_ERROR(CannotReadFile, "cannot read `{0}`: {1}", "не удаётся прочитать `{0}`: {1}");
PILE_ERROR(CannotWriteFile, "cannot write `{0}`: {1}", "не удаётся записать `{0}`: {1}");
PILE_ERROR(CannotWriteOutput, "cannot write the output: {0}", "не удаётся вывести ответ: {0}");
PILE_TEXT(ReasonNoSuchFile, "there is no such file or folder", "нет такого файла или папки");
PILE_TEXT(ReasonIsFolder, "it is a folder, not a file", "это папка, а не файл");
PILE_TEXT(ReasonNoPermission, "permission is denied", "нет прав доступа");
PILE_TEXT(ReasonDiskFull, "the disk is full", "на диске нет места");
PILE_TEXT(ReasonPipeClosed, "the program that was reading it has closed the pipe",
          "программа, которая его читала, закрыла канал");
PILE_TEXT(FileWithEnding, "there is a file `{0}`", "есть файл `{0}`");
PILE_ERROR(FileIsEmpty, "`{0}` is empty; has the game been saved?",
           "файл `{0}` пуст; вы сохранили игру?");
PILE_ERROR(NoGamesInFolder, "the folder `{0}` has no .pile file",
           "в папке `{0}` нет ни одного файла .pile");
PILE_ERROR(InternalFault, "a fault in pilec itself, not in your game: {0}",
           "сбой в самой программе pilec, а не в вашей игре: {0}");

// Running tasks.
PILE_TEXT(InTask, "in task {0}: `{1}`", "в задании {0}: `{1}`");
PILE_TEXT(InVariant, "in the variant {0} = {1}", "в варианте {0} = {1}");
PILE_TEXT(TestsPassed, "{0} {0:task|tasks} passed in {2} {2:file|files}",
          "Всё сходится: {0} {0:задание|задания|заданий} в {2} {2:файле|файлах|файлах}");
PILE_TEXT(TestsFailed, "{1} failed, {0} passed in {2} {2:file|files}",
          "Не прошло: {1}, прошло: {0} в {2} {2:файле|файлах|файлах}");
PILE_TEXT(NothingToTest, "Nothing was tested: no task in {2} {2:file|files} has an `expect`",
          "Проверять нечего: в {2} {2:файле|файлах|файлах} нет заданий с `expect`");
PILE_TEXT(VerifiedPositions, "Checked against the rules: {0} {0:position|positions}",
          "Сверено с правилами: {0} {0:позиция|позиции|позиций}");
PILE_TEXT(
    UnverifiedAnswers, "Not checked in full: {0} {0:answer|answers} with too many starts to visit",
    "Сверено не полностью: {0} {0:ответ|ответа|ответов}, где начальных позиций слишком много");
PILE_TEXT(TraceLine, "techniques: {0}; routines compiled: {1}",
          "приёмы: {0}; скомпилировано подпрограмм: {1}");

// The progress bar.
PILE_TEXT(ProgressKnown, "[{0}] {1}%, about {2} left", "[{0}] {1}%, осталось около {2}");
PILE_TEXT(ProgressUnknown, "Working for {0}; Ctrl-C stops", "Идёт счёт: {0}; остановить — Ctrl-C");
PILE_TEXT(ProgressSeconds, "{0} s", "{0} с");
PILE_TEXT(ProgressMinutes, "{0} min", "{0} мин");
PILE_TEXT(ProgressHours, "{0} h", "{0} ч");

// The plan that `ir` shows.
PILE_TEXT(PlanTitle, "plan", "план");
PILE_TEXT(PlanStarts, "starts: about {0}, within ({1})",
          "начальных позиций: около {0}, в пределах ({1})");
PILE_TEXT(PlanNeeds, "needs: {0}", "нужно найти: {0}");
PILE_TEXT(PlanNoSolver, "needs no solver", "решатель не нужен");
PILE_TEXT(PlanOutcomes, "outcomes", "исходы");
PILE_TEXT(PlanLevels, "levels", "уровни");
PILE_TEXT(PlanGrundy, "Grundy values", "числа Гранди");
PILE_TEXT(PlanDepth, "levels to depth {0}", "уровни до глубины {0}");
PILE_TEXT(PlanChosen, "chosen, about {0} s", "выбран, около {0} с");
PILE_TEXT(PlanFallback, "in reserve, about {0} s", "в запасе, около {0} с");
PILE_TEXT(PlanRefused, "refuses", "не подходит");
PILE_TEXT(PlanMegabytes, " ({0} MB)", " ({0} МБ)");

// Help.
PILE_TEXT(HelpAbout, "pilec solves two-player heap games written in the Pile language.",
          "pilec решает игры двух игроков с кучами камней, записанные на языке Pile.");
PILE_TEXT(HelpUsage, "Usage: pilec COMMAND FILE [OPTIONS]   (FILE may be - for standard input)",
          "Вызов: pilec КОМАНДА ФАЙЛ [КЛЮЧИ]   (вместо файла можно указать -: стандартный ввод)");
PILE_TEXT(HelpUsageOfFile, "Usage: pilec {0} FILE [OPTIONS]", "Вызов: pilec {0} ФАЙЛ [КЛЮЧИ]");
PILE_TEXT(HelpUsageOfPaths, "Usage: pilec {0} PATH... [OPTIONS]",
          "Вызов: pilec {0} ПУТЬ... [КЛЮЧИ]");
PILE_TEXT(HelpCommands, "Commands:", "Команды:");
PILE_TEXT(HelpOptions, "Options:", "Ключи:");
PILE_TEXT(HelpCommonOptions, "Options of every command:", "Ключи любой команды:");
PILE_TEXT(HelpExamples, "Examples:", "Примеры:");
PILE_TEXT(HelpExampleRun, "answer exam tasks 19, 20 and 21", "решить задания 19, 20 и 21");
PILE_TEXT(HelpExampleAsk, "ask a question of your own", "задать свой вопрос");
PILE_TEXT(HelpExampleTree, "draw the winning strategy", "нарисовать выигрышную стратегию");
PILE_TEXT(HelpMore, "`pilec --help` lists every command. По-русски: `pilec --lang ru`.",
          "Все команды: `pilec --help`. In English: `pilec --lang en`.");
PILE_TEXT(HelpOfCommand, "`pilec COMMAND --help` lists the options of one command.",
          "Ключи отдельной команды: `pilec КОМАНДА --help`.");
PILE_TEXT(HelpStatus,
          "Exit status: 0 done, 1 an `expect` failed, 2 a bad file or argument, 3 undecided.",
          "Код возврата: 0 — готово, 1 — не сошёлся `expect`, 2 — ошибка в файле или ключах, 3 — "
          "нет ответа.");
PILE_TEXT(HelpRun, "answer the file's tasks, or the exam's 19, 20 and 21",
          "решить задания из файла или задания ЕГЭ 19, 20 и 21");
PILE_TEXT(HelpTest, "check every `expect` in files and folders",
          "проверить все `expect` в файлах и папках");
PILE_TEXT(HelpCheck, "look for errors, and read the rules back in words",
          "найти ошибки и пересказать правила словами");
PILE_TEXT(HelpIr, "show the compiled rules, and which solver is chosen and why",
          "показать скомпилированные правила и объяснить выбор решателя");
PILE_TEXT(HelpTask, "this task of the file, or 19, 20 or 21; may be repeated",
          "задание из файла или 19, 20, 21; можно повторять");
PILE_TEXT(HelpAsk, "a task of your own, such as 'max(S) where W2'; may be repeated",
          "своё задание, например 'max(S) where W2'; можно повторять");
PILE_TEXT(HelpVary, "a row of answers for each value of a const, such as N=60..90",
          "строка ответов для каждого значения константы, например N=60..90");
PILE_TEXT(HelpCsv, "print tables for a spreadsheet",
          "вывести в формате CSV для электронных таблиц");
PILE_TEXT(HelpVerify, "check every value against the rules again, by other code; slower",
          "заново сверить каждое значение с правилами независимым способом; это медленнее");
PILE_TEXT(HelpDefine, "override a const, or pin a param",
          "изменить константу или закрепить параметр");
PILE_TEXT(HelpQuiet, "print only the answers", "вывести только ответы");
PILE_TEXT(HelpJson, "print JSON", "вывести JSON");
PILE_TEXT(HelpDiagnostics, "the form of errors on standard error", "в каком виде выводить ошибки");
PILE_TEXT(HelpLang, "the language of messages; by default the locale's",
          "язык сообщений; по умолчанию язык системы");
PILE_TEXT(HelpTimeout, "give up after this long", "прекратить счёт через столько секунд");
PILE_TEXT(HelpMemory, "the most memory to take, such as 2G; by default what is free",
          "предел памяти, например 2G; по умолчанию вся свободная");
PILE_TEXT(HelpThreads, "how many threads; by default one for each core",
          "число потоков; по умолчанию по числу ядер");
PILE_TEXT(HelpEngine, "interpret the rules, or compile them to machine code",
          "интерпретировать правила или компилировать их в машинный код");
PILE_TEXT(HelpSolver, "use only this solver; `pilec ir` lists them",
          "взять только этот решатель; список покажет `pilec ir`");
PILE_TEXT(HelpDisable, "do without a technique that --trace names; may be repeated",
          "обойтись без приёма, который назвал --trace; можно повторять");
PILE_TEXT(HelpTrace, "say which solvers and techniques ran",
          "сообщить, какие решатели и приёмы сработали");
PILE_TEXT(HelpHelp, "show this help", "показать эту справку");
PILE_TEXT(HelpVersion, "show the version", "показать версию");

}  // namespace pile::msg
