#include "runtime/report/style.h"

#include "runtime/report/escape.h"

namespace pile::report {

std::string Style::Say(const Text& text) const { return Printable(text.In(language)); }

std::string Style::Paint(Tone tone, std::string_view text) const {
  constexpr std::string_view kParameters[] = {"1", "2", "1;32", "1;31", "1;33", "1;34"};
  return Paint(kParameters[static_cast<int>(tone)], text);
}

std::string Style::Paint(std::string_view parameters, std::string_view text) const {
  if (!colour || text.empty()) return std::string(text);
  return "\x1b[" + std::string(parameters) + "m" + std::string(text) + "\x1b[0m";
}

}  // namespace pile::report
