#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/command.h"

namespace pile::cli {

struct Words {
  Arguments arguments;               // whatever is not an option counts as a path
  std::vector<std::string> unknown;  // options that are not in the list
  std::string lacks_value;           // an option that ends the line before its value
};

// Sorts the words of a command line into options and paths. It judges no value.
Words SplitWords(const std::vector<std::string>& words, std::span<const Option> options);

// `-q` for `--quiet`; empty for most options.
std::string_view ShortName(const Option& option);

}  // namespace pile::cli
