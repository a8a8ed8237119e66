#pragma once

#include <iosfwd>

#include "compiler/base/failure.h"
#include "compiler/base/sources.h"
#include "runtime/report/style.h"

namespace pile::report {

// Writes each diagnostic of a failure:
//
//   game.pile:3:7: error: the cause
//     |
//   3 | moves *2+1
//     |       ^^^^
//     = note: the way out
//     = example: moves = 2 * h + 1
void WriteFailure(std::ostream& out, const Failure& failure, const Sources& sources,
                  const Style& style);

}  // namespace pile::report
