// One sweep over a byte table, without branches on the outcomes.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** argv) {
  const long n = std::atol(argv[1]), side = n + 1;
  std::vector<uint8_t> table(side * side * side), none(side);
  auto row = [&](long a, long b, bool legal) {
    return legal ? &table[(a * side + b) * side] : none.data();
  };
  long count = 0;
  for (long a = 0; a <= n; ++a)
    for (long b = 0; b <= n; ++b) {
      uint8_t* lost = row(a, b, true);
      const uint8_t *p = row(a - 3, b, a >= 3), *q = row(a, b - 3, b >= 3),
                    *r = row(a / 2, b, a > 0), *s = row(a, b / 2, b > 0), *t = row(a - 1, b, a > 0);
      for (long c = 0; c <= n; ++c) {
        uint8_t won = p[c] | q[c] | r[c] | s[c] | lost[c / 2] | (a + b + c == 0);
        if (c >= 2) won |= t[c - 2];
        if (c >= 3) won |= lost[c - 3];
        count += lost[c] = !won;
      }
    }
  std::printf("%ld\n", count);
}
