#pragma once

#include "runtime/query/method.h"

namespace pile::query {

// Answers over an open or huge range by running the task on whole cells of starts at once (see
// region.h). Records "proof". With "enumeration" disabled it takes small ranges too.
std::optional<Answer> AnswerByProof(const Inquiry& inquiry);

}  // namespace pile::query
