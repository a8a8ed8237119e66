#pragma once

#include <vector>

#include "runtime/query/proof/term.h"

namespace pile::query::proof {

// What a computation relied on. It would go the same way at every point that meets these
// conditions, also far outside the cell for which it was made.
struct Grounds {
  // The axis has this remainder.
  struct Residue {
    Number remainder = 0;
    Number modulus = 1;
  };

  // The term is in its lowest terms.
  void NeedNotNegative(const Term& lowest);
  void NeedResidue(int axis, Residue residue);

  int axes = 0;                    // how many there were; any others were the computation's own
  std::vector<Term> not_negative;  // only the strongest of those that are parallel
  std::vector<Residue> residues;   // by axis
};

}  // namespace pile::query::proof
