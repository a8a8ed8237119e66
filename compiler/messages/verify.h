#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

PILE_ERROR(SelfCheckFailed,
           "the self-check failed: the rules do not bear out `{1}` in the position {0}",
           "самопроверка не пройдена: правила не подтверждают `{1}` в позиции {0}");
PILE_TEXT(SelfCheckFailedNote,
          "this is a fault in pilec, not in your file; please report it together with the file",
          "это ошибка в pilec, а не в вашем файле; пожалуйста, сообщите о ней и приложите файл");

}  // namespace pile::msg
