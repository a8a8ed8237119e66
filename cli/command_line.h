#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/command.h"

namespace pile::cli {

std::vector<Command> AllCommands();

struct CommandLine {
  const Command* command = nullptr;
  Arguments arguments;
  // What is wrong with the line. The arguments are kept, since they say which language to use.
  std::optional<Diagnostic> error;
};

CommandLine ParseCommandLine(const std::vector<std::string>& words,
                             std::span<const Command> commands);

// The options that every command takes.
std::vector<Option> CommonOptions();

}  // namespace pile::cli
