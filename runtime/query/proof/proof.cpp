#include "runtime/query/proof/proof.h"

namespace pile::query {

std::optional<Answer> AnswerByProof(const Inquiry& /*inquiry*/) { return std::nullopt; }

}  // namespace pile::query
