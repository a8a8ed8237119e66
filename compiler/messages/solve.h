#pragma once

#include "compiler/base/message.h"

namespace pile::msg {

PILE_TEXT(InPosition, "in the position {0}", "в позиции {0}");
PILE_TEXT(EngineTurnedOff, "turned off on the command line", "отключён в командной строке");
PILE_ERROR(EngineRefuses, "the solver `{0}` cannot take this task",
           "решатель `{0}` не может взяться за эту задачу");
PILE_ERROR(NoSuchSolver, "there is no solver `{0}`; the solvers are {1}",
           "решателя `{0}` нет; есть решатели {1}");

}  // namespace pile::msg
