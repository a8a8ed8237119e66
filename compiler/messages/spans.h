#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

PILE_TEXT(SpansPlan, "one pass over the heap, whose moves reach {0} unbroken {0:span|spans}",
          "один проход по куче, ходы из которой ведут в {0} {0:отрезок|отрезка|отрезков}");
PILE_TEXT(SpansNeedOneHeap, "it needs one heap, no state, and moves over unbroken ranges",
          "нужны одна куча без состояния и ходы по сплошным диапазонам");
PILE_TEXT(SumBySpans, "by sliding along the spans that the moves reach",
          "скользящими отрезками, в которые ведут ходы");

}  // namespace pile::msg
