#pragma once

#include <iosfwd>

#include "compiler/base/failure.h"
#include "compiler/base/sources.h"

namespace pile::report {

// Writes a line of JSON for each diagnostic of a failure. docs/command.md gives the shape.
void WriteFailureJson(std::ostream& out, const Failure& failure, const Sources& sources,
                      Language language);

}  // namespace pile::report
