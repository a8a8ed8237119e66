#pragma once

#include <initializer_list>
#include <random>
#include <string>

namespace pile::test {

// Seeded pieces of Pile text.
class RandomRules {
 public:
  explicit RandomRules(unsigned seed) : random_(seed) {}

  int Between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }
  std::string OneOf(std::initializer_list<const char*> choices) {
    return Fill(choices.begin()[Between(0, static_cast<int>(choices.size()) - 1)]);
  }
  // Puts a number from 1 to 5 for each `@`, and one such number for every `$`.
  std::string Fill(const std::string& text) {
    const std::string shared = std::to_string(Between(1, 5));
    std::string filled;
    for (const char letter : text) {
      filled += letter == '@' ? std::to_string(Between(1, 5))
                              : (letter == '$' ? shared : std::string(1, letter));
    }
    return filled;
  }
  template <typename Make>
  std::string Lines(int least, int most, Make make) {
    std::string lines;
    for (int left = Between(least, most); left > 0; --left) lines += make() + "\n";
    return lines;
  }

  std::string BoundedTake() {
    return OneOf({"moves -@", "moves -(@ + @)", "moves -k for k in $..$ + 2",
                  "moves -@ if h % 3 == 1", "moves -@ if h > 2 * @",
                  "moves -k for k in [@, 7] if k <= h - @", "moves -k for k in 1..h if k < @",
                  "moves = m for m in max(0, h - 40)..h - @"});
  }
  std::string AnyTake() {
    return OneOf({"moves -k for k in @..h", "moves = m for m in @..h - @",
                  "moves -k for k in 1..h if k != @ and k != @"});
  }
  // Of no form that the solver knows.
  std::string OtherTake() {
    return OneOf({"moves //(@ + 1)", "moves -(k * k) for k in 1..isqrt(h)",
                  "moves -d for d in divisors(h) if d < h", "moves -k for k in 1..h // (@ + 1)",
                  "moves -k for k in 1..h if gcd(h, k) == 1", "moves -digit_sum(h)"});
  }
  std::string Split() {
    return "move split h into " +
           OneOf({"(i, h - $ - i) for h in heaps for i in 1..(h - $) // 2",
                  "(h - $ - i, i) for h in heaps for i in 0..h - $",
                  "(i, h - i) for h in heaps for i in 1..h - 1 if i != h - i",
                  "(i, h - 1 - i) for h in heaps for i in $..h - 1 - $",
                  "(i, h - i) for h in heaps for i in 1..h - 1 if abs(h - 2 * i) > @",
                  "(i, h - i - 2) for h in heaps for i in @..h if i < h - i - 2"});
  }
  std::string BagMove() {
    return OneOf({"move remove h for h in heaps if h == @",
                  "move remove h for h in heaps if h % 4 == 0",
                  "move split h into ($, h - 6) for h in heaps", "moves = $ if h > $"});
  }

 private:
  std::minstd_rand random_;
};

}  // namespace pile::test
