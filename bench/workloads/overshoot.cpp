// One sweep from the end over a table of plies; odd is a win.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** argv) {
  const int n = std::atoi(argv[1]);
  std::vector<std::vector<uint16_t>> plies(n);
  long count = 0, levels = 0;
  int deepest = 0;
  for (int a = n - 2; a >= 1; --a) {
    plies[a].resize(n - a);
    for (int b = n - 1 - a; b >= 1; --b) {
      int fastest = 1 << 20, slowest = 0;
      auto see = [&](int x, int y) {
        const int d = x + y > n + n / 2 ? 1 : x + y >= n ? 0 : plies[x][y];
        if (d % 2 == 0) fastest = std::min(fastest, d);
        slowest = std::max(slowest, d);
      };
      see(a + 2, b), see(a, b + 2), see(a + 5, b), see(a, b + 5), see(3 * a, b), see(a, 3 * b);
      const int d = plies[a][b] = 1 + (fastest < 1 << 20 ? fastest : slowest);
      if (d % 2 == 1) ++count, levels += (d + 1) / 2, deepest = std::max(deepest, (d + 1) / 2);
    }
  }
  std::printf("%ld %ld %d\n", count, levels, deepest);
}
