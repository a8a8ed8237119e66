#include "runtime/query/proof/number.h"

#include <utility>

#include "compiler/messages/proof.h"
#include "runtime/query/proof/obstacle.h"

namespace pile::query::proof {

void Number::ThrowTooLarge() { throw Obstacle{msg::kProofHugeNumbers}; }

Number Gcd(Number a, Number b) {
  for (a = a % b; a != 0; a = std::exchange(b, a) % a) {
  }
  return b;
}

}  // namespace pile::query::proof
