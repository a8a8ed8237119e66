#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

// Limits.
PILE_ERROR(ExpressionTooDeep,
           "with everything that it uses put in, this is more than {0} operations deep, which is "
           "the limit",
           "если подставить всё, что здесь используется, глубина выйдет больше {0} операций, а это "
           "предел");
PILE_ERROR(ExpansionTooLarge,
           "with every `def`, `use` and loop over the heaps put in, the file has more than {0} "
           "parts, which is the limit",
           "если подставить все `def`, `use` и циклы по кучам, в файле выйдет больше {0} частей, а "
           "это предел");
PILE_ERROR(ImportsTooDeep, "more than {0} files import each other in a chain, which is the limit",
           "цепочка `import` длиннее {0} файлов, а это предел");

// Names.
PILE_ERROR(UnknownName, "the name `{0}` is not declared", "имя `{0}` не объявлено");
PILE_TEXT(HowToDeclare, "an unknown is declared with `param`, a fixed number with `const`",
          "неизвестную объявляют словом `param`, постоянное число — словом `const`");
PILE_TEXT(RangeIncludesBothEnds, "unlike `range` in Python, `1..5` includes both 1 and 5",
          "в отличие от `range` в Python, `1..5` включает и 1, и 5");
PILE_ERROR(AmbiguousLevelLetter,
           "`{0}` means won or lost in some books, and Vanya or Petya in others",
           "в одних книгах `{0}` означает выигрыш или проигрыш, в других — Ваню или Петю");
PILE_TEXT(LevelLetters,
          "write `W{0}` if the player to move (at the start, Petya) wins with his move number {0}, "
          "and `L{0}` if the other player does",
          "пишите `W{0}`, если своим ходом номер {0} выигрывает тот, чья очередь ходить (в начале "
          "это Петя), и `L{0}`, если его соперник");
PILE_ERROR(HeapLetterUnbound, "`h` is a heap only in `moves` and after `for h in heaps`",
           "`h` обозначает кучу только в `moves` и после `for h in heaps`");
PILE_TEXT(WaysToReadHeaps, "`total` is the sum of the heaps, and `max(heaps)` the largest one",
          "`total` — сумма всех куч, `max(heaps)` — самая большая из них");
PILE_ERROR(NameDeclaredTwice, "the name `{0}` is declared twice", "имя `{0}` объявлено дважды");
PILE_ERROR(DefinedByItself, "`{0}` is defined in terms of itself",
           "определение `{0}` ссылается само на себя");
PILE_TEXT(NoRecursion, "Pile has no recursion; use a list such as `[k * k for k in 1..n]`",
          "в Pile нет рекурсии; используйте список, например `[k * k for k in 1..n]`");
PILE_ERROR(WrongArgumentCount, "`{0}` needs {1} {1:argument|arguments}, but gets {2}",
           "`{0}` принимает {1} {1:аргумент|аргумента|аргументов}, а здесь их {2}");
PILE_ERROR(NothingToRedefine, "the file has no const or param `{0}` for -D to set",
           "в файле нет константы или параметра `{0}`, которые мог бы задать ключ -D");

// Rules and imports.
PILE_ERROR(UseOfNonRule, "`use` takes a `rule`, and `{0}` is not one",
           "после `use` должно стоять правило (`rule`), а `{0}` — не правило");
PILE_ERROR(StatementNotForRule,
           "a `rule` holds only `state`, `move`, `moves`, `each move`, `always`, `end`, `use` and "
           "`assert`",
           "внутри `rule` могут быть только `state`, `move`, `moves`, `each move`, `always`, "
           "`end`, `use` и `assert`");
PILE_ERROR(StatementRepeated, "there can be only one `{0}`",
           "`{0}` можно написать только один раз");
PILE_ERROR(ImportNotFound, "cannot read the file `{0}`", "не удаётся прочитать файл `{0}`");
PILE_TEXT(ImportIsRelative, "the path is counted from the folder of the file that imports it",
          "путь отсчитывается от папки того файла, в котором стоит `import`");
PILE_ERROR(ImportCycle, "the imports go round in a circle: `{0}` is already being read",
           "файлы подключают друг друга по кругу: `{0}` уже читается");
PILE_ERROR(ImportedNameClashes, "this file brings the name `{0}`, which is already declared",
           "этот файл приносит имя `{0}`, которое уже объявлено");

}  // namespace pile::msg
