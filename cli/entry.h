#pragma once

#include <string>
#include <vector>

#include "cli/environment.h"
#include "compiler/base/failure.h"

namespace pile::cli {

// The whole command: `words` are its arguments, without the program's name. It throws nothing.
ExitStatus Main(const std::vector<std::string>& words, const Environment& environment);

}  // namespace pile::cli
