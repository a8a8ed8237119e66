#include "runtime/query/sums/sums.h"

namespace pile::query {

std::optional<Answer> AnswerBySums(const Inquiry& /*inquiry*/) { return std::nullopt; }

}  // namespace pile::query
