#pragma once

#include <memory>

#include "runtime/query/proof/region.h"

namespace pile::query::proof {

// The sum of terms over cells, in closed form and with no limit on the size of the numbers.
class Total {
 public:
  Total();
  ~Total();

  // Narrows the region's present cell, which is finite, and adds `term` at each of its points.
  void Add(Region& region, const Term& term);

  // A sum beyond 120 bits is cut down to that, and keeps its sign and parity.
  Wide value() const;

 private:
  struct Sum;
  std::unique_ptr<Sum> sum_;
};

}  // namespace pile::query::proof
