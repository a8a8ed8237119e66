// Retrograde analysis with a queue, move counters and hand-inverted moves.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** argv) {
  const int n = std::atoi(argv[1]), side = n + 1;
  enum : int8_t { kLost = 0, kWon = -1 };  // above zero: moves not yet known to lose
  std::vector<int8_t> cell(side * side);
  std::vector<int> queue;
  long finished = 0, won = 0;
  for (int a = 0; a <= n; ++a)
    for (int b = 0; b <= n; ++b) {
      const int moves =
          (a >= 3 && b + 2 <= n) + (b >= 4 && a < n) + (b % 2 == 0 && a < n) + (b > 0);
      const bool over = a + b < 40 || a * b % 29 == 1;
      finished += over;
      cell[a * side + b] = over ? 0 : moves;
      if (cell[a * side + b] == kLost) queue.push_back(a * side + b);
    }
  for (size_t i = 0; i < queue.size(); ++i) {
    const int a = queue[i] / side, b = queue[i] % side;
    const bool lost = cell[queue[i]] == kLost;
    auto parent = [&](int x, int y) {
      if (x < 0 || y < 0 || x > n || y > n) return;
      int8_t& c = cell[x * side + y];
      if (c <= 0) return;
      if (lost) c = kWon, ++won;
      if (lost || --c == kLost) queue.push_back(x * side + y);
    };
    parent(a + 3, b - 2), parent(a - 1, b + 4), parent(a, 3 * b + 1), parent(a, 3 * b + 2);
    if (b > 0) parent(a, 3 * b);
    if (b % 2 == 0) parent(a - 1, b);
  }
  const long decided = queue.size();
  std::printf("%ld %ld %ld\n", won, decided - won - finished, long{side} * side - decided);
}
