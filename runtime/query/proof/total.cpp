#include "runtime/query/proof/total.h"

#include <boost/multiprecision/cpp_int.hpp>
#include <vector>

namespace pile::query::proof {
namespace {

using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;

// With exact bounds, the sum over the inner axes is a polynomial in this one, of a degree that
// grows by one with each. Newton's formula sums it from its first few values.
Big SumFrom(const Cell& cell, const Term& term, std::vector<Number>& point) {
  if (point.size() == cell.size()) return term.At(point).wide();
  const Axis& axis = cell[point.size()];
  const Number low = axis.low->At(point);
  const Number count = axis.high->At(point) - low + 1;
  const size_t degree = cell.size() - point.size() - (term.is_constant() ? 1 : 0);
  std::vector<Big> differences;
  for (size_t i = 0; i <= degree && i < count; ++i) {
    point.push_back(axis.offset + axis.step * (low + i));
    differences.push_back(SumFrom(cell, term, point));
    point.pop_back();
  }
  Big sum = 0;
  Big binomial = 1;
  for (size_t order = 0; !differences.empty(); ++order) {
    binomial = binomial * Big((count - order).wide()) / (order + 1);
    sum += binomial * differences.front();
    for (size_t i = 0; i + 1 < differences.size(); ++i) {
      differences[i] = differences[i + 1] - differences[i];
    }
    differences.pop_back();
  }
  return sum;
}

}  // namespace

struct Total::Sum {
  Big value;
};

Total::Total() : sum_(std::make_unique<Sum>()) {}
Total::~Total() = default;

void Total::Add(Region& region, const Term& term) {
  region.Exact(term);
  // Making a bound exact changes only the axes outside it.
  for (int i = region.axis_count() - 1; i >= 0; --i) {
    region.Exact(*region.cell()[i].low);
    region.Exact(*region.cell()[i].high);
  }
  std::vector<Number> point;
  sum_->value += SumFrom(region.cell(), term, point);
}

Wide Total::value() const {
  const Big most = Big(1) << 120;
  const Big& sum = sum_->value;
  return static_cast<Wide>(abs(sum) < most ? sum : most * sum.sign() + sum % 2);
}

}  // namespace pile::query::proof
