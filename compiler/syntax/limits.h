#pragma once

#include <cstddef>

namespace pile::syntax {

// A game is a few hundred bytes; more than this is some other kind of file.
inline constexpr size_t kMaxFileBytes = size_t{4} << 20;

// The parser needs up to 2 KB for a token, so this keeps it under half a gigabyte.
inline constexpr size_t kMaxTokens = 250'000;

// A name or a number. It is compared or converted again at each expansion of a def.
inline constexpr size_t kMaxWordBytes = 1000;

// Brackets and braces inside each other. The parser recurses a dozen times for each level.
inline constexpr size_t kMaxNesting = 100;

}  // namespace pile::syntax
