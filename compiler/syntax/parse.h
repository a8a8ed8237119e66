#pragma once

#include <string>
#include <string_view>

#include "compiler/base/sources.h"
#include "compiler/syntax/tree.h"

namespace pile::syntax {

// Adds `bytes` to the sources under the name `path`, and parses them as `what`: kFile, kAsk,
// kDefinition or kPosition. Throws a Failure at the first error.
Node Parse(Sources& sources, std::string path, std::string_view bytes, Kind what);

}  // namespace pile::syntax
