#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "runtime/query/answer.h"
#include "runtime/query/method.h"

namespace pile::query {

// The same values in fewer progressions, ordered by `first`. `values` do not overlap.
std::vector<Progression> Simplify(std::span<const Progression> values);

// "13, 15..19, every S >= 42 with S % 3 == 0", for the param `name`.
Text Describe(const std::string& name, std::span<const Progression> values);

// Answers a task that has one start and one param, over a range, without visiting the starts.
// `values` do not overlap, and are exactly those that are not skipped and satisfy `where`. Gives
// nothing if an item is neither linear nor of bounded depth; throws if the answer is infinite.
std::optional<Answer> AnswerOver(const Inquiry& inquiry, std::span<const Progression> values);

}  // namespace pile::query
