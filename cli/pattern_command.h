#pragma once

#include "cli/command.h"

namespace pile::cli {

Command PatternCommand();

}  // namespace pile::cli
