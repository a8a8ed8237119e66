// Memoised search with an open-addressing table; odd plies is a win.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

static std::vector<uint64_t> table(1 << 26);  // a: 24 bits, b: 24 bits, plies: 16 bits
static uint64_t n;

static int plies(uint64_t a, uint64_t b) {
  if (a + b >= n) return 0;
  if (std::max(a + 3 * b, 4 * a + b + 1) >= n) return 1;
  const uint64_t key = a << 24 | b;
  auto find = [&]() -> uint64_t& {
    size_t i = key * 0x9E3779B97F4A7C15 >> 38;
    while (table[i] && table[i] >> 16 != key) i = (i + 1) % table.size();
    return table[i];
  };
  if (const uint64_t slot = find()) return slot & 0xFFFF;
  int fastest = 1 << 20, slowest = 0;
  auto see = [&](int d) {
    if (d % 2 == 0) fastest = std::min(fastest, d);
    slowest = std::max(slowest, d);
  };
  see(plies(a + 2 * b, b)), see(plies(a, b + 3 * a + 1)), see(plies(4 * a, b));
  if (a % 5 != 0) see(plies(a, 2 * b));
  const int d = 1 + (fastest < 1 << 20 ? fastest : slowest);
  find() = key << 16 | d;
  return d;
}

int main(int, char** argv) {
  n = std::atol(argv[1]);
  const int d = plies(1, 4);
  std::printf("%s %d\n", d % 2 ? "first" : "second", (d + 1) / 2);
}
