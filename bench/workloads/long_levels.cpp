// One sweep over a table of plies; odd is a win.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** argv) {
  const unsigned n = std::atol(argv[1]);
  std::vector<uint32_t> plies(n + 1);
  long levels = 0;
  uint32_t deepest = 0;
  for (unsigned s = 1; s <= n; ++s) {
    uint32_t fastest = UINT32_MAX, slowest = 0;
    auto see = [&](uint32_t d) {
      if (d % 2 == 0) fastest = std::min(fastest, d);
      slowest = std::max(slowest, d);
    };
    see(plies[s / 2]), see(plies[s - 1]);
    if (s >= 3) see(plies[s - 3]);
    if (s >= 4) see(plies[s - 4]);
    const uint32_t d = plies[s] = 1 + (fastest < UINT32_MAX ? fastest : slowest);
    if (d % 2 == 0) levels += d / 2, deepest = std::max(deepest, d / 2);
  }
  std::printf("%ld %u\n", levels, deepest);
}
