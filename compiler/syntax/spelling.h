#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/base/message.h"

namespace pile::syntax {

// Only Latin letters change: every keyword and built-in name is Latin.
std::string LowerCase(std::string_view word);

// The word with each Cyrillic letter that looks like a Latin one replaced by it.
std::u32string AsItLooks(std::string_view word);

// A note that names the known word for which `word` is probably a slip: one that looks the same
// but has letters of another alphabet, or else one that is spelled much like it.
std::optional<Text> SuggestSpelling(std::string_view word, const std::vector<std::string>& known);

// Source text on one line, without comments, as reports and messages quote it.
std::string OnOneLine(std::string_view text);

}  // namespace pile::syntax
