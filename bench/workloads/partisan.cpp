// Each cell holds a bit for each player: lost if that player is to move.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** argv) {
  const long n = std::atol(argv[1]), side = n + 1;
  std::vector<uint8_t> table(side * side);
  auto at = [&](long a, long b) -> unsigned { return a >= 0 && b >= 0 ? table[a * side + b] : 0; };
  long count = 0, sum = 0;
  for (long a = 0; a <= n; ++a)
    for (long b = 0; b <= n; ++b) {
      if (a + b <= 25) {
        table[a * side + b] = 3;
        continue;
      }
      const unsigned both = at((a + 2) / 3, b) | at(a, (b + 2) / 3);
      const unsigned first =
          (both | at(a - 1, b) | at(a, b - 1) | at(a - 4, b) | at(a, b - 4)) >> 1;
      const unsigned second =
          (both | at(a - 2, b) | at(a, b - 2) | at(a - 3, b) | at(a, b - 3)) & 1;
      table[a * side + b] = 3 ^ first ^ second << 1;
      count += first, sum += first * b;
    }
  std::printf("%ld %ld\n", count, sum);
}
