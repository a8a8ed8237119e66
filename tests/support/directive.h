#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pile::test {

// The rest of the line after `# key: `, by which Pile text tells a test what to do with it.
inline std::optional<std::string> Directive(std::string_view text, const std::string& key) {
  const std::string lead = "# " + key + ": ";
  const size_t at = text.find(lead);
  if (at == std::string::npos) return {};
  const std::string_view rest = text.substr(at + lead.size());
  return std::string(rest.substr(0, rest.find('\n')));
}

}  // namespace pile::test
