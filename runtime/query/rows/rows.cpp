#include "runtime/query/rows/rows.h"

namespace pile::query {

std::optional<Answer> AnswerByRows(const Inquiry& /*inquiry*/) { return std::nullopt; }

}  // namespace pile::query
