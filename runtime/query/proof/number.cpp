#include "runtime/query/proof/number.h"

#include <utility>

#include "compiler/messages/proof.h"
#include "runtime/query/proof/obstacle.h"

namespace pile::query::proof {

void Number::ThrowTooLarge() { throw Obstacle{msg::kProofHugeNumbers}; }

Number Gcd(Number a, Number b) {
  for (Number rest = a % b; rest != 0; rest = a % b) a = std::exchange(b, rest);
  return b;
}

}  // namespace pile::query::proof
