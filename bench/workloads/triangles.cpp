// A sieve: each lost position marks the positions that can move to it.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** argv) {
  const long n = std::atol(argv[1]);
  std::vector<uint8_t> won(n + 1);
  long count = 0, sum = 0;
  for (long s = 0; s <= n; ++s) {
    if (won[s]) continue;
    ++count, sum += s;
    for (long k = 1, next = s + 1; next <= n; next += ++k) won[next] = 1;
  }
  std::printf("%ld %ld\n", count, sum);
}
