// Numbers each heap's reachable values, then sweeps a table of plies; odd is a win.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

struct Heap {
  std::vector<long> values{0};
  std::vector<int> next;

  explicit Heap(long start) {
    for (long a = start; a > 0; a /= 2)
      for (long b = a; b > 0; b /= 3)
        for (long c = b; c > 0; c /= 5)
          for (long d = c; d > 0; d /= 11) values.push_back(d);
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
    for (long x : values)
      for (long k : {2, 3, 5, 11})
        next.push_back(std::lower_bound(values.begin(), values.end(), x / k) - values.begin());
  }
};

int main(int, char** argv) {
  const long n = std::atol(argv[1]);
  const Heap a(n), b(3 * n + 1);
  const size_t side = b.values.size();
  std::vector<uint8_t> plies(a.values.size() * side);
  for (size_t i = 0; i < a.values.size(); ++i)
    for (size_t j = 0; j < side; ++j) {
      if (a.values[i] + b.values[j] <= 100) continue;
      int fastest = 255, slowest = 0;
      auto see = [&](int d) {
        if (d % 2 == 0) fastest = std::min(fastest, d);
        slowest = std::max(slowest, d);
      };
      for (int k = 0; k < 4; ++k) {
        if (i > 0) see(plies[a.next[4 * i + k] * side + j]);
        if (j > 0) see(plies[i * side + b.next[4 * j + k]]);
      }
      plies[i * side + j] = 1 + (fastest < 255 ? fastest : slowest);
    }
  std::printf("%s %d\n", plies.back() % 2 ? "first" : "second", (plies.back() + 1) / 2);
}
