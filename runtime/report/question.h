#pragma once

#include "compiler/base/message.h"
#include "compiler/ir/task.h"

namespace pile::report {

// "the least S such that Vanya wins with his first move, whatever Petya plays". The words come
// from what the condition means, not from how it is spelled; one that has no words is quoted.
Text QuestionInWords(ir::Module& module, const ir::Task& task);

}  // namespace pile::report
