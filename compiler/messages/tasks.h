#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

PILE_ERROR(TooManyParams, "there are more than {0} params, which is the limit",
           "параметров больше {0}, а это предел");

// Which task.
PILE_ERROR(TaskNamedTwice, "there is already a task `{0}`", "задание `{0}` уже есть");
PILE_ERROR(FileLacksTask, "the file has no task `{0}`", "в файле нет задания `{0}`");
PILE_TEXT(TasksOfFile, "its tasks are: {0}", "есть задания: {0}");
PILE_ERROR(
    ExamTaskNeedsOneParam,
    "the file has no task {0}, and the exam's needs exactly one `param`, not {1}",
    "в файле нет задания {0}, а для стандартного нужен ровно один `param`, тогда как здесь их {1}");
PILE_TEXT(AskItYourself, "write the question as a `task`, or give it with --ask",
          "запишите вопрос в файле как `task` или задайте его ключом --ask");

// Starts and loops.
PILE_ERROR(WrongNumberOfHeaps, "the game has {0} {0:heap|heaps}, but this start has {1}",
           "в игре {0} {0:куча|кучи|куч}, а в этой начальной позиции — {1}");
PILE_TEXT(
    WhenHeapsMayVary, "another number of heaps is allowed only if the rules name and index none",
    "другое число куч допустимо, только если правила не обращаются к кучам по имени или номеру");
PILE_ERROR(StartsDifferInLength,
           "the starts of one task must have equally many heaps; give this one a task of its own",
           "во всех начальных позициях одного задания должно быть поровну куч; вынесите эту в "
           "отдельное задание");
PILE_ERROR(ForOverridesOther,
           "a task's `for` can override a param or a const, and `{0}` is neither",
           "`for` в задании может заменить параметр или константу, а `{0}` — ни то ни другое");
PILE_ERROR(ForEqualsList, "`=` gives one value; to try each of a list, write `in`",
           "`=` задаёт одно значение; чтобы перебрать список, пишите `in`");
PILE_ERROR(ForNameUnread, "nothing reads `{0}`: not the start, not the rules, not the task",
           "`{0}` нигде не используется: ни в начальной позиции, ни в правилах, ни в задании");
PILE_ERROR(ParamMultipliesStarts,
           "a task would loop over `{0}` only because the list of `{1}` reads it, and so would "
           "meet the same start many times",
           "заданию пришлось бы перебирать `{0}` лишь потому, что от него зависят значения `{1}`, "
           "и одна позиция встретилась бы много раз");
PILE_TEXT(
    ParamMultipliesWaysOut, "make `{0}` a `const`, or ask for this loop with the task's own `for`",
    "сделайте `{0}` константой (`const`) или явно задайте этот перебор через `for` в задании");

// Items.
PILE_ERROR(AggregateOutOfPlace, "`{0}` gathers all the starts of a task, so it cannot stand here",
           "`{0}` подводит итог по всем начальным позициям задания и здесь стоять не может");
PILE_ERROR(FunctionOfOneNumber, "here `{0}` needs a list, not one value",
           "здесь для `{0}` нужен список, а не одно значение");
PILE_TEXT(AggregateIsWholeItem,
          "an aggregate such as `min(S)` is a whole item of a task: it is never part of an "
          "expression or of another aggregate",
          "итог вроде `min(S)` пишется в задании отдельно: он не может быть частью выражения или "
          "другого итога");
PILE_ERROR(HowManyNotConstant, "the number of values must be a positive constant",
           "количество значений должно быть положительной константой");
PILE_ERROR(ItemsMixed, "a task's items must be all aggregates or all plain expressions",
           "в одном задании нельзя смешивать итоги и обычные выражения");
PILE_TEXT(ItemsMixedWaysOut,
          "write two tasks, or use `argmin` or `argmax` to see more of one start",
          "напишите два задания или используйте `argmin` или `argmax`, чтобы узнать больше об "
          "одной позиции");
PILE_ERROR(CountAmbiguous,
           "`{0}` could count the starts or the different values, and here these may differ",
           "`{0}` может означать и число начальных позиций, и число разных значений, а здесь они "
           "могут не совпасть");
PILE_ERROR(ExpectNeedsLiterals,
           "`expect` takes numbers and the words `first`, `second`, `draw`, `none`, `true` and "
           "`false`, not `{0}`",
           "после `expect` пишут числа и слова `first`, `second`, `draw`, `none`, `true`, `false`, "
           "но не `{0}`");

}  // namespace pile::msg
