#pragma once

#include <vector>

#include "cli/command.h"

namespace pile::cli {

// solve, tree, table, explain and play.
std::vector<Command> PositionCommands();

// For `check`: writes the rules in plain words to standard output.
void ReadRulesBack(Invocation& invocation, sema::Program& program);

}  // namespace pile::cli
