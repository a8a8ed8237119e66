#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

PILE_ERROR(OverMemory, "this needs at least {0} of memory, and the limit is {1}",
           "для этого нужно не меньше {0} памяти, а разрешено {1}");
PILE_TEXT(OverMemoryWayOut, "make the game smaller, or allow more with --memory",
          "уменьшите игру или разрешите больше памяти с помощью --memory");
PILE_ERROR(MemoryRefused, "the system refused to give {0} of memory",
           "система отказалась выделить {0} памяти");
PILE_TEXT(SizeInKilobytes, "{0} KB", "{0} КБ");
PILE_TEXT(SizeInMegabytes, "{0} MB", "{0} МБ");
PILE_TEXT(SizeInGigabytes, "{0} GB", "{0} ГБ");

PILE_ERROR(OverTime, "no answer within the time limit of {0} s",
           "ответ не найден за отведённое время ({0} с)");
PILE_TEXT(OverTimeWayOut, "make the game smaller, or allow more with --timeout",
          "уменьшите игру или дайте больше времени с помощью --timeout");
PILE_ERROR(RunInterrupted, "interrupted", "работа прервана");

PILE_ERROR(JitUnavailable, "cannot compile to machine code: {0}",
           "не удаётся получить машинный код: {0}");
PILE_TEXT(JitNotBuilt, "this pilec was built without LLVM", "эта сборка pilec сделана без LLVM");
PILE_TEXT(JitWayOut, "--engine auto and --engine interp give the same answers without it",
          "--engine auto и --engine interp дают те же ответы и без него");

}  // namespace pile::msg
