#pragma once

#include <string_view>
#include <vector>

#include "cli/invocation.h"
#include "compiler/base/failure.h"
#include "compiler/base/message.h"

namespace pile::cli {

struct Option {
  std::string_view name;   // `--start`
  std::string_view value;  // what the help calls its value, `HEAPS`; empty for a flag
  Text help;
  bool repeatable = false;
  std::vector<std::string_view> choices;  // if not empty, the only values allowed
};

// A command of pilec, as data. Every command also takes its file and the common options.
struct Command {
  std::string_view name;
  Text help;
  std::vector<Option> options;
  // A Failure that it throws is shown to the user and gives the exit status.
  ExitStatus (*run)(Invocation&) = nullptr;
  bool many_paths = false;
};

}  // namespace pile::cli
