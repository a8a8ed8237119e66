#pragma once

#include <iosfwd>

#include "cli/arguments.h"
#include "compiler/base/failure.h"
#include "compiler/base/sources.h"
#include "runtime/report/diagnostic.h"
#include "runtime/report/diagnostic_json.h"

namespace pile::cli {

// Writes a failure in the form that `--diagnostics` chooses.
inline void Complain(std::ostream& err, const Failure& failure, const Sources& sources,
                     const Arguments& arguments, const report::Style& style) {
  if (arguments.Value("--diagnostics") == "json") {
    report::WriteFailureJson(err, failure, sources, style.language);
  } else {
    report::WriteFailure(err, failure, sources, style);
  }
}

}  // namespace pile::cli
