#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "cli/entry.h"

namespace pile::test {

struct Ran {
  int status;
  std::string out;
  std::string err;
};

// The whole command, in this process; link pile_cli. `input` is standard input, which the path
// `-` reads.
inline Ran RunPilec(const std::vector<std::string>& words, const std::string& input = "",
                    cli::Device device = {}) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const ExitStatus status = cli::Main(words, {in, out, err, device, device, device});
  return {static_cast<int>(status), out.str(), err.str()};
}

// Matches the text of `message` in English, whatever its arguments.
inline bool Says(const std::string& text, const Message& message) {
  size_t at = 0;
  for (std::string_view rest = message.english; !rest.empty() && at != std::string::npos;) {
    const std::string_view words = rest.substr(0, rest.find('{'));
    at = text.find(words, at);
    rest.remove_prefix(words.size() == rest.size() ? rest.size()
                                                   : rest.find('}', words.size()) + 1);
  }
  return at != std::string::npos;
}

}  // namespace pile::test
