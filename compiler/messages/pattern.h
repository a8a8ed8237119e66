#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

PILE_TEXT(HelpPattern, "the period of the outcomes and Grundy values of one heap, with its proof",
          "период исходов и значений Гранди одной кучи, с доказательством");
PILE_TEXT(HelpUpTo, "the largest heap to solve while looking for a period",
          "наибольшая куча, которую решать в поисках периода");

PILE_ERROR(PatternNeedsOneHeap,
           "a pattern is found for one heap, or for heaps that are alike and independent",
           "закономерность ищется для одной кучи или для одинаковых независимых куч");
PILE_TEXT(HeapsDiffer, "the heaps have different moves", "у куч разные ходы");
PILE_ERROR(PatternNeedsValue, "the pattern depends on `{0}`; give it a value",
           "закономерность зависит от `{0}`; задайте его значение");

PILE_TEXT(PatternOutcomes, "Outcomes, for the player to move", "Исходы для того, кто ходит");
PILE_TEXT(PatternGrundy, "Grundy values", "Значения Гранди");

PILE_TEXT(PatternLost, "lost", "проигрыш");
PILE_TEXT(PatternDrawn, "drawn", "ничья");
PILE_TEXT(PatternWon, "won", "выигрыш");
PILE_TEXT(PatternAlways, "always {0}", "всегда {0}");
PILE_TEXT(PatternExactlyWhen, "{0} exactly when {1}", "{0} тогда и только тогда, когда {1}");
PILE_TEXT(PatternFromOn, "from {0} = {1} on: {2}", "начиная с {0} = {1}: {2}");
PILE_TEXT(PatternBefore, "before that: {0}", "до этого: {0}");
PILE_TEXT(PatternAt, "{0} at {1} = {2}", "{0} при {1} = {2}");
PILE_TEXT(PatternMore, "{0}, ... ({1} in all)", "{0}, ... (всего {1})");
PILE_TEXT(
    PatternReply, "to win, leave a lost heap, then answer a take of k with {0} - k",
    "чтобы выиграть, оставьте проигрышную кучу, а затем на взятие k отвечайте взятием {0} - k");
PILE_TEXT(PatternValuesAt, "for {0} = {1}: {2}", "при {0} = {1}: {2}");
PILE_TEXT(PatternXor, "several heaps are lost exactly when the xor of their values is 0",
          "несколько куч проигрышны тогда и только тогда, когда xor их значений равен 0");

PILE_TEXT(PatternPeriod, "period {0}, preperiod {1}; {2}", "период {0}, предпериод {1}; {2}");
PILE_TEXT(PatternByWindow, "proved: takes are bounded, and a window of that length has repeated",
          "доказано: взятия ограничены, и окно такой длины повторилось");
PILE_TEXT(PatternByGuySmith, "proved: it holds up to the bound of Guy and Smith",
          "доказано: период сохраняется до границы Гая и Смита");
PILE_TEXT(PatternByInduction, "proved by induction on the moves of one period",
          "доказано индукцией по ходам одного периода");
PILE_TEXT(PatternObserved, "NOT PROVED, only observed for {0} up to {1}",
          "НЕ ДОКАЗАНО, лишь замечено при {0} до {1}");
PILE_TEXT(PatternNone, "no period shows for {0} up to {1}", "при {0} до {1} периода не видно");

}  // namespace pile::msg
