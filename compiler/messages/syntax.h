#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

// Limits.
PILE_ERROR(SourceTooLarge, "this file is larger than {0} MB, which is the limit",
           "этот файл больше {0} МБ, а это предел");
PILE_ERROR(TooManyTokens,
           "this text has more than {0} words, numbers and signs, which is the limit",
           "в этом тексте больше {0} слов, чисел и знаков, а это предел");
PILE_ERROR(WordTooLong, "this name or number is longer than {0} bytes, which is the limit",
           "это имя или число длиннее {0} байт, а это предел");
PILE_ERROR(BracketsTooDeep, "brackets are nested more than {0} deep, which is the limit",
           "вложенность скобок больше {0}, а это предел");

// Characters.
PILE_ERROR(TextNotUtf8, "this text is not in UTF-8; it looks like {0}",
           "этот текст записан не в UTF-8; похоже на кодировку {0}");
PILE_TEXT(SaveAsUtf8, "save the file again and choose the encoding UTF-8",
          "сохраните файл заново, выбрав кодировку UTF-8");
PILE_ERROR(StrayCharacter, "the character `{0}` ({1}) means nothing in Pile",
           "символ `{0}` ({1}) в Pile ничего не означает");
PILE_ERROR(InvisibleCharacter, "there is an invisible character ({0}) here; type this place again",
           "здесь стоит невидимый символ ({0}); наберите это место заново");
PILE_ERROR(SpelledOtherwise, "`{0}` is written `{1}` in Pile", "вместо `{0}` в Pile пишут `{1}`");
PILE_ERROR(AmbiguousDivision, "`{0}` does not say what to do with the remainder",
           "знак `{0}` не говорит, что делать с остатком");
PILE_TEXT(WaysToDivide,
          "`h // 2` rounds down and `ceil_div(h, 2)` rounds up; to allow only an exact division, "
          "add `if h % 2 == 0`",
          "`h // 2` округляет вниз, `ceil_div(h, 2)` — вверх; чтобы разрешить только деление "
          "нацело, добавьте `if h % 2 == 0`");
PILE_ERROR(AmbiguousCaret, "`^` is a power to some people and an exclusive or to others",
           "знак `^` для одних означает степень, а для других — исключающее «или»");
PILE_TEXT(PowerOrXor, "write `a ** b` for a power, or `xor(a, b)`",
          "для степени пишите `a ** b`, для исключающего «или» — `xor(a, b)`");
PILE_ERROR(NoFractions, "Pile has only integers", "в Pile есть только целые числа");
PILE_ERROR(NoModules, "functions are called by their bare names, without `math.`",
           "функции вызываются просто по имени, без `math.`");
PILE_ERROR(MalformedNumber, "`{0}` is not a number", "`{0}` — не число");
PILE_TEXT(CommaOrUnderscore, "groups of digits are separated by `_`, and two numbers by a comma",
          "группы цифр разделяют знаком `_`, а два числа — запятой");
PILE_ERROR(MultiplicationNeedsStar, "multiplication needs the sign `*`",
           "для умножения нужен знак `*`");
PILE_ERROR(StringNotClosed, "this quotation mark is not closed on its line",
           "эта кавычка не закрыта до конца строки");
PILE_ERROR(WrongQuotes, "text goes in straight double quotes `\"`, not in {0}",
           "текст заключают в прямые двойные кавычки `\"`, а не в {0}");
PILE_ERROR(BracketNotClosed, "this `{0}` is never closed", "эта скобка `{0}` не закрыта");
PILE_ERROR(BracketNotOpened, "this `{0}` closes nothing", "эта скобка `{0}` ничего не закрывает");

// Spelling.
PILE_TEXT(PerhapsMeant, "did you mean `{0}`?", "может быть, `{0}`?");
PILE_TEXT(CyrillicLetterInName, "it looks like `{0}`, but the letter `{1}` here is Cyrillic",
          "это похоже на `{0}`, но буква `{1}` здесь русская, а нужна латинская");
PILE_TEXT(LatinLetterInName, "it looks like `{0}`, but the letter `{1}` here is Latin",
          "это похоже на `{0}`, но буква `{1}` здесь латинская, а нужна русская");

// The grammar.
PILE_ERROR(UnexpectedToken, "I expected {0} here, not `{1}`", "здесь вместо `{1}` ожидается {0}");
PILE_ERROR(StatementCutShort, "this ends too early: I expected {0} next",
           "запись обрывается: дальше ожидается {0}");
PILE_TEXT(ExpectedValue, "a number, a name or a bracket", "число, имя или скобка");
PILE_TEXT(ExpectedName, "a name", "имя");
PILE_TEXT(ExpectedTaskName, "the name of the task", "имя задания");
PILE_TEXT(ExpectedString, "text in double quotes", "текст в двойных кавычках");
PILE_TEXT(ExpectedShortMove, "a move such as `+1`", "ход, например `+1`");
PILE_TEXT(ExpectedEnd, "the end of the statement", "конец инструкции");
PILE_TEXT(ExpectedWord, "`{0}`", "`{0}`");
PILE_TEXT(LineWasContinued, "a line that ends with `{0}` goes on in the next one",
          "строка, которая кончается на `{0}`, продолжается на следующей");
PILE_ERROR(UnknownStatement, "a statement cannot begin with `{0}`",
           "инструкция не может начинаться с `{0}`");
PILE_TEXT(StatementsAre, "a statement begins with one of: {0}",
          "инструкция начинается с одного из слов: {0}");
PILE_ERROR(CommentSign, "a comment begins with `#`", "комментарий начинается со знака `#`");
PILE_ERROR(ReservedWord, "`{0}` is a reserved word and cannot be a name",
           "`{0}` — служебное слово, оно не может быть именем");
PILE_ERROR(CommaBetweenEffects, "a comma here could mean one move or two",
           "запятая здесь может означать и один ход, и два");
PILE_TEXT(OneMoveOrTwo,
          "join the effects of one move with `and`; give each other move its own `move`",
          "действия одного хода соединяйте словом `and`, а для каждого другого хода пишите свой "
          "`move`");
PILE_ERROR(ShortMoveNeedsSign, "an item of `moves` begins with `+`, `-`, `*`, `//` or `=`",
           "ход в `moves` начинается со знака `+`, `-`, `*`, `//` или `=`");
PILE_ERROR(MovesWithTarget, "`moves` changes any one heap; to name the heap, write `move`",
           "`moves` меняет любую одну кучу; чтобы указать кучу, пишите `move`");
PILE_ERROR(MoveWithoutTarget, "`move` must name what it changes; for any one heap, write `moves`",
           "в `move` нужно указать, что меняется; для любой одной кучи пишите `moves`");
PILE_ERROR(StuckOutOfPlace, "`stuck` stands right after `end when`, and only `and` can follow it",
           "`stuck` пишется сразу после `end when`, и за ним может идти только `and`");
PILE_ERROR(ConditionalNeedsBrackets, "here `... if ... else ...` needs brackets around it",
           "здесь выражение `... if ... else ...` нужно взять в скобки");
PILE_ERROR(ConditionalNeedsElse, "this `if` has no `else`", "у этого `if` нет `else`");
PILE_ERROR(TaskFiltersWithWhere, "a task chooses its starts with `where`, not with `if`",
           "в задании начальные позиции отбирают словом `where`, а не `if`");
PILE_ERROR(AssignmentInCondition, "`=` cannot stand here; to compare, write `==`",
           "знак `=` здесь стоять не может; для сравнения пишите `==`");

}  // namespace pile::msg
