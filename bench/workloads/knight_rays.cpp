// Remembers which lines already hold a lost position.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** argv) {
  const long n = std::atol(argv[1]);
  std::vector<uint8_t> column(n + 2), diagonal(2 * n + 1), steep(3 * n + 1), flat(3 * n + 1);
  long count = 0, sum = 0;
  for (long a = 0, first = 0; a <= n; ++a) {
    while (column[first]) ++first;
    for (long b = first; b <= n; ++b)
      if (!(column[b] | diagonal[b - a + n] | steep[b - 2 * a + 2 * n] | flat[2 * b - a + n])) {
        column[b] = diagonal[b - a + n] = steep[b - 2 * a + 2 * n] = flat[2 * b - a + n] = 1,
        ++count, sum += a + 2 * b;
        break;
      }
  }
  std::printf("%ld %ld\n", count, sum);
}
