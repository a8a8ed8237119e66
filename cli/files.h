#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>

namespace pile::cli {

// The bytes of a game's file, or of standard input. Throws a Failure that names the cause.
std::string ReadFile(const std::string& path);
std::string ReadStream(std::istream& in, const std::string& name);

// Replaces the file by `bytes`, or throws a Failure and leaves it as it was.
void WriteFile(const std::string& path, std::string_view bytes);

}  // namespace pile::cli
