// The textbook recurrence: the least value that no split gives.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** argv) {
  const int n = std::atoi(argv[1]);
  std::vector<uint16_t> grundy(n + 1);
  std::vector<int> seen(1024);
  long sum = 0;
  for (int s = 2; s <= n; ++s) {
    for (int i = 0; i <= (s - 1) / 2; ++i) seen[grundy[i] ^ grundy[s - 1 - i]] = s;
    while (seen[grundy[s]] == s) ++grundy[s];
    sum += grundy[s];
  }
  std::printf("%ld %d\n", sum, *std::max_element(grundy.begin(), grundy.end()));
}
