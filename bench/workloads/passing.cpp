// A byte for each position of the last four values of a, with b and c bounded by the sums.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** argv) {
  const int n = std::atoi(argv[1]);
  const long stride = 3 * n + 1, slab = (2 * n + 1) * stride;
  std::vector<uint8_t> lost(4 * slab);
  const auto at = [&](int a, int b, int c) -> uint8_t& {
    return lost[a % 4 * slab + b * stride + c];
  };
  long count = 0;
  for (int a = 0; a <= n; ++a)
    for (int b = 0; a + b <= 2 * n; ++b)
      for (int c = 0; a + b + c <= 3 * n; ++c) {
        uint8_t wins = c >= 2 && at(a, b, c - 2);
        for (int k = 1; k <= 3 && k <= a; ++k) wins |= at(a - k, b + k, c);
        for (int k = 1; k <= 2 && k <= b; ++k) wins |= at(a, b - k, c + k);
        at(a, b, c) = !wins;
        count += !wins && b <= n && c <= n;
      }
  std::printf("%ld\n", count);
}
