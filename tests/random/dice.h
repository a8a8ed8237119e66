#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace pile::random {

// The same seed gives the same throws with every C++ library, unlike the standard distributions.
class Dice {
 public:
  explicit Dice(uint64_t seed) : engine_(seed) {}

  int64_t Between(int64_t low, int64_t high) {
    return low + static_cast<int64_t>(engine_() % static_cast<uint64_t>(high - low + 1));
  }
  bool OneIn(int64_t count) { return Between(1, count) == 1; }
  template <typename T>
  T Pick(const std::vector<T>& choices) {
    return choices[Between(0, std::ssize(choices) - 1)];
  }
  template <typename T>
  void Shuffle(std::vector<T>& items) {
    for (int64_t i = std::ssize(items) - 1; i > 0; --i) std::swap(items[i], items[Between(0, i)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace pile::random
