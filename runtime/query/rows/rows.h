#pragma once

#include "runtime/query/method.h"

namespace pile::query {

std::optional<Answer> AnswerByRows(const Inquiry& inquiry);

}  // namespace pile::query
