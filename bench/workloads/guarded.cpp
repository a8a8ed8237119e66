// One sweep from the end over a byte table.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** argv) {
  const unsigned n = std::atol(argv[1]);
  std::vector<uint8_t> lost(n + 8, 1);
  long count = 0, sum = 0;
  for (unsigned s = n - 1; s >= 1; --s) {
    const uint8_t won = lost[s + 1] | lost[s + 4] | (lost[std::min(s + s / 2, n)] & ~s) |
                        (lost[s + 7] & (s % 3 == 1));
    count += lost[s] = !won;
    sum += won ? 0 : s;
  }
  std::printf("%ld %ld\n", count, sum);
}
