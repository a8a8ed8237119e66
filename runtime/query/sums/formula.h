#pragma once

#include <optional>

#include "runtime/query/method.h"
#include "runtime/query/sums/sole_start.h"

namespace pile::query {

// The value of the operation Outcome, for a position of this Grundy value.
ir::Expr OutcomeOfValue(ir::Module& module, ir::Expr grundy);

// The same task with a proved formula in place of each question about the whole game, so that it is
// plain arithmetic on its params. Nothing if there is no such proof, or it would take too long.
std::optional<ir::Task> WithFormulas(const Inquiry& inquiry, const SoleStart& start);

}  // namespace pile::query
