// A byte for each position, and the mex from a mask of the values reached.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** argv) {
  const int n = std::atoi(argv[1]);
  const long side = n + 1;
  std::vector<uint8_t> value(side * side);
  long sum = 0;
  for (int a = 0; a <= n; ++a)
    for (int b = 0; b <= n; ++b) {
      unsigned reached = 0;
      const auto reach = [&](int x, int y) {
        if (x >= 0 && y >= 0) reached |= 1U << value[x * side + y];
      };
      reach(a - 1, b), reach(a - 2, b), reach(a, b - 1), reach(a, b - 2);
      reach(a - 3, b - 1), reach(a / 2, b - 2);
      sum += value[a * side + b] = __builtin_ctz(~reached);
    }
  std::printf("%ld\n", sum);
}
