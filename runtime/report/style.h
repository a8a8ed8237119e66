#pragma once

#include <string>
#include <string_view>

#include "compiler/base/message.h"

namespace pile::report {

enum class Tone { kBold, kDim, kGood, kBad, kWarning, kAccent };

// How to write for one reader.
struct Style {
  Language language = Language::kEnglish;
  bool colour = false;
  int columns = 100;

  // The text in the reader's language, safe for a terminal.
  std::string Say(const Text& text) const;
  // `text` is already safe. Without colour it comes back as it is.
  std::string Paint(Tone tone, std::string_view text) const;
  // The same by the parameters of an SGR sequence, such as `48;5;33`.
  std::string Paint(std::string_view parameters, std::string_view text) const;
};

}  // namespace pile::report
