// Retrograde analysis with a queue, over a list of each position's parents.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** argv) {
  const int n = std::atoi(argv[1]), side = n + 1, size = side * side;
  const auto each_move = [&](auto visit) {
    for (int a = 0; a <= n; ++a)
      for (int b = 0; b <= n; ++b) {
        if ((a + b) % 5 == 0) continue;
        const int from = a * side + b, mixed = (a * a + b) % side;
        if (mixed != a) visit(from, mixed * side + b);
        if (b > 0) visit(from, from - 1);
        if (a >= 3 && b + 2 <= n) visit(from, from - 3 * side + 2);
      }
  };
  enum : int8_t { kWon = -1 };  // otherwise: moves not yet known to lose
  std::vector<int8_t> cell(size);
  std::vector<int> first(size + 1);
  each_move([&](int from, int to) { ++cell[from], ++first[to]; });
  for (int i = 0; i < size; ++i) first[i + 1] += first[i];
  std::vector<int> parents(first[size]);
  each_move([&](int from, int to) { parents[--first[to]] = from; });

  std::vector<int> queue;
  long finished = 0, won = 0;
  for (int i = 0; i < size; ++i) {
    finished += (i / side + i % side) % 5 == 0;
    if (cell[i] == 0) queue.push_back(i);
  }
  for (size_t next = 0; next < queue.size(); ++next) {
    const int at = queue[next];
    const bool lost = cell[at] == 0;
    for (int i = first[at]; i < first[at + 1]; ++i) {
      int8_t& parent = cell[parents[i]];
      if (parent <= 0) continue;
      if (lost) parent = kWon, ++won;
      if (lost || --parent == 0) queue.push_back(parents[i]);
    }
  }
  std::printf("%ld %ld\n", won, static_cast<long>(queue.size()) - won - finished);
}
