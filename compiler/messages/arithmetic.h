#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

PILE_ERROR(Overflow, "this number does not fit in 64 bits (the greatest is about 9.2 * 10 ** 18)",
           "это число не помещается в 64 бита (наибольшее — около 9,2 * 10 ** 18)");
PILE_ERROR(DivisionByZero, "division by zero", "деление на ноль");
PILE_ERROR(NegativeExponent, "the exponent is negative, so the power is not an integer",
           "показатель отрицателен, поэтому степень не будет целым числом");
PILE_ERROR(NegativeRoot, "`isqrt` of a negative number", "`isqrt` от отрицательного числа");
PILE_ERROR(BadLogarithm, "`ilog(base, n)` needs a base of at least 2 and an n of at least 1",
           "в `ilog(основание, n)` основание должно быть не меньше 2, а n — не меньше 1");
PILE_ERROR(IndexOutsideList, "the list has no item with this index (the first item is number 0)",
           "в списке нет элемента с таким номером (нумерация идёт с нуля)");
PILE_ERROR(ExtremeOfEmptyList, "the list is empty, so it has no least or greatest item",
           "список пуст, поэтому в нём нет ни наименьшего, ни наибольшего элемента");
PILE_ERROR(ListTooLong, "this list has more than {0} items, which is the limit",
           "в этом списке больше {0} элементов, а это предел");
PILE_ERROR(HeapChangedTwice, "two effects of this move change the same heap",
           "два действия этого хода меняют одну и ту же кучу");
PILE_ERROR(LevelOfDraw, "this position is a draw, and a draw has no `level`",
           "эта позиция ничейная, а у ничьей нет уровня `level`");

}  // namespace pile::msg
