#pragma once

#include "runtime/query/method.h"

namespace pile::query {

// Answers from what is known of single heaps: their Grundy values, or their proved periods.
std::optional<Answer> AnswerBySums(const Inquiry& inquiry);

}  // namespace pile::query
