#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

// The asserts of stdlib/, which are found here by their English text.
PILE_ERROR(OctalDigitOutOfRange, "each digit of an octal game must be from 0 to 7",
           "каждая цифра восьмеричной игры должна быть от 0 до 7");
PILE_ERROR(RuleNeedsOneHeap, "this rule is for a game with one heap",
           "это правило — для игры с одной кучей");
PILE_ERROR(RuleNeedsTwoHeaps, "this rule is for a game with two heaps",
           "это правило — для игры с двумя кучами");

}  // namespace pile::msg
