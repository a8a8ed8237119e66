#pragma once

#include "cli/command.h"

namespace pile::cli {

Command RunCommand();
Command TestCommand();
Command CheckCommand();
Command IrCommand();

// `run --vary NAME=LIST`.
ExitStatus RunVariants(Invocation& invocation);

}  // namespace pile::cli
