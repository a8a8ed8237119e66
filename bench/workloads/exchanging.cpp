// A byte for each position of the last eight totals, by the second heap.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** argv) {
  const int n = std::atoi(argv[1]);
  const long stride = 2 * n + 1;
  std::vector<uint8_t> lost(8 * stride);
  const auto at = [&](int a, int b) -> uint8_t& { return lost[(a + b) % 8 * stride + b]; };
  long count = 0;
  for (int total = 0; total <= 2 * n; ++total)
    for (int b = 0; b <= total; ++b) {
      const int a = total - b;
      uint8_t wins = 0;
      if (a >= 2) wins |= at(a - 2, b + 1);
      if (b >= 3) wins |= at(a + 2, b - 3);
      if (a >= 5) wins |= at(a - 5, b);
      at(a, b) = !wins;
      count += !wins && a <= n && b <= n;
    }
  std::printf("%ld\n", count);
}
