#pragma once

#include <iosfwd>
#include <span>

#include "cli/command.h"

// The man page and the shells' completions, all made from the definitions that the command itself
// parses its arguments by.
namespace pile::reference {

using Commands = std::span<const cli::Command>;

void WriteManPage(std::ostream& out, Commands commands, Language language);

void WriteBashCompletion(std::ostream& out, Commands commands);
void WriteZshCompletion(std::ostream& out, Commands commands);
void WriteFishCompletion(std::ostream& out, Commands commands);

// `text` with `prefix` before each of the `special` characters.
inline std::string Escaped(std::string_view text, std::string_view special,
                           std::string_view prefix = "\\") {
  std::string escaped;
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) escaped += prefix;
    escaped += c;
  }
  return escaped;
}

}  // namespace pile::reference
