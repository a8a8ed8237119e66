#include "runtime/query/proof/grounds.h"

#include <algorithm>

namespace pile::query::proof {

void Grounds::NeedNotNegative(const Term& lowest) {
  const auto parallel = std::ranges::find_if(
      not_negative, [&](const Term& other) { return other.IsParallelTo(lowest); });
  if (parallel == not_negative.end()) {
    not_negative.push_back(lowest);
  } else if (lowest.constant() < parallel->constant()) {
    *parallel = lowest;
  }
}

// `residue.remainder` is a value of the axis in the present cell, so it meets the earlier needs
// too.
void Grounds::NeedResidue(int axis, Residue residue) {
  if (residue.modulus == 1) return;
  if (axis >= std::ssize(residues)) residues.resize(axis + 1);
  const Number modulus = residues[axis].modulus;
  residues[axis] = {residue.remainder, modulus / Gcd(modulus, residue.modulus) * residue.modulus};
}

}  // namespace pile::query::proof
