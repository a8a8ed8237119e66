#pragma once

#include <optional>

#include "runtime/query/method.h"
#include "runtime/query/sums/sole_start.h"

namespace pile::query {

// Counts and sums over the starts of a sum from the Grundy values of each param's heaps, without
// visiting the tuples. Nothing if the task does not come apart so, or if its params have more than
// `most_values` values in all.
std::optional<Answer> AnswerOverTuples(const Inquiry& inquiry, const SoleStart& start,
                                       double most_values);

}  // namespace pile::query
