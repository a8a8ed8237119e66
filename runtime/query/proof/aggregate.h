#pragma once

#include <optional>

#include "runtime/query/proof/start_set.h"

namespace pile::query::proof {

// The task's items over `set`, which is exactly the starts that qualify. Throws a Failure if the
// answer is infinite or does not fit, and an Obstacle for an item that is not linear.
Answer AnswerOver(const Inquiry& inquiry, const StartSet& set);

// The values of the task's param in these cells, if it has one start and one param, over a range.
std::optional<Qualifying> QualifyingIn(const Inquiry& inquiry, std::span<const Cell> cells);

}  // namespace pile::query::proof
