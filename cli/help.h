#pragma once

#include <iosfwd>
#include <span>

#include "cli/command.h"

namespace pile::cli {

struct Example {
  std::string call;
  Text help;
};

std::vector<Example> Examples();

// What a bare `pilec` prints.
void WriteGreeting(std::ostream& out, const report::Style& style);
// The help of `command`, or of the whole program if that is null.
void WriteHelp(std::ostream& out, std::span<const Command> commands, const Command* command,
               const report::Style& style);
void WriteVersion(std::ostream& out);

}  // namespace pile::cli
