#pragma once

#include <string>
#include <vector>

#include "compiler/ir/task.h"

namespace pile::ir {

// What is malformed in a task and its game: types, unbound variables, slots out of range,
// questions inside the rules. Anything found is a fault of pilec, never of the user's file.
std::vector<std::string> Verify(const Module& module, const Task& task);

}  // namespace pile::ir
