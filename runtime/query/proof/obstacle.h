#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "compiler/messages/proof.h"

namespace pile::query::proof {

// What a proof throws when it cannot go on. None gets past AnswerByProof.
struct NoProof {
  Text reason;
};

// The present cell needs something that is not linear. Other cells may still be decided.
struct Obstacle : NoProof {
  explicit Obstacle(Text why) : NoProof{std::move(why)} {}
};

// Every start of the present cell meets an arithmetic error, a negative heap or a broken assertion.
struct Flaw : NoProof {
  Flaw() : NoProof{msg::kProofMeetsError} {}

  std::vector<int64_t> params;  // of one such start, once that is known and if they fit
};

}  // namespace pile::query::proof
