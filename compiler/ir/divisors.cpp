#include "compiler/ir/divisors.h"

#include <algorithm>
#include <cmath>

namespace pile::ir {
namespace {

constexpr uint64_t kNumbersPerTick = 192;

// Divides `n` by the prime for as long as it can, and adds what that gives to the list.
void TakeOut(Op op, uint64_t prime, uint64_t& n, std::vector<int64_t>& items) {
  const size_t coprime = op == Op::kDivisors ? items.size() : 0;
  if (op == Op::kPrimeDivisors) items.push_back(static_cast<int64_t>(prime));
  for (; n % prime == 0; n /= prime) {
    const size_t first = items.size() - coprime;
    for (size_t i = first; i < first + coprime; ++i) {
      items.push_back(items[i] * static_cast<int64_t>(prime));
    }
  }
}

}  // namespace

void ListDivisors(Op op, int64_t n, std::vector<int64_t>& items,
                  const std::function<void()>& tick) {
  items.clear();
  if (n < 1) return;
  if (op == Op::kDivisors) items.push_back(1);
  auto rest = static_cast<uint64_t>(n);
  const auto try_factor = [&](uint64_t factor) {
    if (rest % factor == 0) TakeOut(op, factor, rest, items);
  };
  try_factor(2);
  try_factor(3);
  // Every other prime is next to a multiple of 6.
  for (uint64_t middle = 6; (middle - 1) * (middle - 1) <= rest; middle += 6) {
    try_factor(middle - 1);
    try_factor(middle + 1);
    if (middle % kNumbersPerTick == 0) tick();
  }
  if (rest > 1) try_factor(rest);
  std::ranges::sort(items);
}

int64_t MostDivisors(Op op, int64_t n) {
  if (n < 1) return 0;
  const auto real = static_cast<double>(n);
  // The ratio of the divisors to the cube root is greatest at 2520, where it is 3.53.
  return static_cast<int64_t>(op == Op::kDivisors ? 3.6 * std::cbrt(real) : std::log2(real) + 0.5);
}

}  // namespace pile::ir
