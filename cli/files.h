#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/base/message.h"

namespace pile::cli {

// The bytes of a game's file, or of standard input. Throws a Failure that names the cause.
// Reading stops just past the size that the parser refuses, so an endless stream is refused too.
std::string ReadFile(const std::string& path);
std::string ReadStream(std::istream& in, const std::string& name);

// Replaces the file by `bytes`, or throws a Failure and leaves it as it was.
void WriteFile(const std::string& path, std::string_view bytes);

// The path itself, or every .pile file under a folder, sorted.
std::vector<std::string> FindGames(const std::string& path);

// What a value of errno means.
Text SystemReason(int error);

}  // namespace pile::cli
