#pragma once

#include "runtime/query/method.h"

namespace pile::query {

std::optional<Answer> AnswerByProof(const Inquiry& inquiry);

}  // namespace pile::query
