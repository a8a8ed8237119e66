// One sweep over a byte table, without branches on the outcomes.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** argv) {
  const unsigned n = std::atoi(argv[1]);
  const long side = n + 1;
  std::vector<uint8_t> table(side * side);
  auto lost = [&](int a, int b) -> uint8_t { return a >= 0 && b >= 0 ? table[a * side + b] : 0; };
  long count = 0;
  for (unsigned a = 0; a <= n; ++a)
    for (unsigned b = 0; b <= n; ++b) {
      uint8_t won = lost(a - 1 - (a ^ b) % 9, b) | lost(a - 1 - b * b / 7 % 5, b - b / 64 % 6) |
                    lost(a, b - 1 - a % 3);
      if ((a ^ 3 * b) % 4 == 0) won |= lost(a - 2, b * 7 / 8);
      count += table[a * side + b] = !won;
    }
  std::printf("%ld\n", count);
}
