#include "tests/unit/dense/random_game.h"

#include <random>
#include <vector>

namespace pile::test {
namespace {

using Templates = std::vector<std::string>;

// In a template, X and Y are heaps, different ones if there are two, and # is a small number.
const Templates kShrinking = {
    "move X -= #",
    "moves -#",
    "moves -#",
    "move X -= 6#",
    "moves //2",
    "move X //= 3 if X % 3 == 0",
    "move X = 2 * X // 3",
    "move X = ceil_div(X, 2)",
    "move X -= 1 + (X * Y) % 3",
    "move X -= 1 + (X + 2 * Y) % 4 if (X + Y) % 3 != 0",
    "move X -= X % 5",
    "move X = max(0, X - #)",
    "move X = # if X > 9",
    "move X = isqrt(X)",
    "move X -= 1 + xor(X, Y) % 5",
    "move X -= digit_sum(X)",
    "move X -= # if X > Y or X < 20",
    "move X -= # if gcd(X, Y + 6) > 1",
    "move X = X // 2 if X % 2 == 0 else X - #",
    "move X -= k * k for k in 1..isqrt(X)",
    "move X -= p for p in powers(3, X)",
    "move X -= d for d in divisors(X) if d < 9",
    "move X -= k for k in 1..X // 9",
};
const Templates kRays = {
    "moves -k for k in 1..h",
    "move X = k for k in 0..X - 1",
    "move X -= 2 * k for k in 1..X // 2",
    "move X -= k for k in 0..X if total % 2 == 0",
};
const Templates kShrinkingPairs = {
    "move X -= # and Y -= #",
    "move X -= 1 and Y //= 2",
    "move X -= k and Y -= k for k in 1..min(X, Y)",
    "move X -= k and Y -= 2 * k for k in 1..X",
    "move X -= k * Y for k in 1..3",
    "move X -= 1 + Y % 3 and Y -= Y % 2",
};
const Templates kTransfers = {
    "move X -= # and Y += 1",
    "move X //= 2 and Y += X // 3",
    "move X -= k and Y += k for k in 1..X",
    "move X -= 2 * k and Y += k for k in 1..#",
};
// Played from either heap, so that only the total gives an order.
const Templates kExchanges = {
    "move x -= 2 and y += 1",
    "move x -= 5 + # and y += #",
    "move x -= 2 * k and y += k for k in 1..x // 2",
    "move x -= 3 * k and y += 2 * k for k in 1..x",
    "move x -= 2 * k and y += k for k in 1..x // 3",
    "move x -= k and y += k - 1 for k in 1..x",
    "move x //= 2 and y += x // 3",
};
const Templates kGainfulExchanges = {"move x -= 1 and y += 1 + #",
                                     "move x -= k and y += 2 * k for k in 1..x"};
const Templates kGrowing = {
    "moves +#",
    "moves +#",
    "moves *2",
    "move X *= 3",
    "move X += #",
    "move X += X // 2",
    "move X += Y",
    "move X = total",
    "move X = X * X",
    "move X += # if X % 2 == 1",
    "moves *2 if h < max(heaps)",
    "move X += 1 + (X * Y) % 3",
    "move X += k for k in 1..X // 8",
};
const Templates kMultiplying = {"moves *2", "moves *3", "move X *= 5", "move X = 2 * X + 1",
                                "move X *= 7 if X % 2 == 0"};
const Templates kAlikeOnEveryHeap = {"moves -#",
                                     "moves //2",
                                     "moves -# if h % 2 == 1",
                                     "moves -k for k in 1..h",
                                     "moves -(1 + total % 3)",
                                     "move x -= 1 and y -= # for x in heaps for y in heaps"};
const Templates kRising = {"move X += #", "move X *= 2", "move X += 1 + X % 3",
                           "move pass if X == 3#"};
const Templates kState = {
    "use no_repeat",
    "use no_repeat_own",
    "use pass_once",
    "each move if player == 1 or kind != 1",
    "state turn = 0; each move turn = (turn + kind) % 3 if turn != kind",
};
const Templates kVerdicts = {
    "", "", "", ": last move loses", ": next move wins", ": draw", ": first wins"};

class Writer {
 public:
  explicit Writer(uint64_t seed) : random_(seed) {}

  int Below(size_t bound) { return static_cast<int>(random_() % bound); }

  std::string Fill(const Templates& templates) {
    const int x = Below(heaps_);
    const int y = heaps_ == 1 ? x : (x + 1 + Below(heaps_ - 1)) % heaps_;
    std::string text;
    for (const char letter : templates[Below(templates.size())]) {
      text += letter == 'X'   ? static_cast<char>('a' + x)
              : letter == 'Y' ? static_cast<char>('a' + y)
              : letter == '#' ? static_cast<char>('1' + Below(5))
                              : letter;
    }
    return text;
  }

  std::string Game(bool with_cycles) {
    heaps_ = 1 + Below(3);
    const int kind = with_cycles ? 0 : Below(8);
    if (!with_cycles && heaps_ > 1 && Below(6) == 0) {
      Exchanging();
    } else if (!with_cycles && heaps_ == 3 && Below(5) == 0) {
      Symmetric();
    } else if (kind < 4) {
      Shrinking(with_cycles);
    } else if (kind < 7) {
      Growing(kGrowing, heaps_ == 1 ? 500 : heaps_ == 2 ? 75 : 20, 99999);
    } else {
      Growing(kMultiplying, heaps_ == 1 ? 1'000'000 : heaps_ == 2 ? 9000 : 300, 2);
    }
    // `kind` has no meaning for a loop over numbers.
    const bool has_loops = text_.find(" for ") != std::string::npos;
    if (Below(4) == 0) Add(has_loops ? "use pass_once" : Fill(kState));
    if (Below(4) == 0) End("end when stuck");
    return text_;
  }

 private:
  void Add(const std::string& line) { text_ += line + '\n'; }
  // Two draws in one expression would come in an order that differs between compilers.
  void End(const std::string& rule) { Add(rule + Fill(kVerdicts)); }

  void Starts(int least, const std::vector<int>& greatest) {
    std::string heaps = "heaps ";
    for (int i = 0; i < heaps_; ++i) {
      const std::string param(1, static_cast<char>('A' + i));
      Add("param " + param + " in " + std::to_string(least) + ".." + std::to_string(greatest[i]));
      heaps += (i > 0 ? ", " : "") + std::string(1, static_cast<char>('a' + i)) + " = " + param;
    }
    Add(heaps);
  }

  void Shrinking(bool with_cycles) {
    const int longest = heaps_ == 1 ? 400 : heaps_ == 2 ? 135 : 67;
    std::vector<int> sizes(heaps_, heaps_ == 2 ? 7 : 3);
    sizes[Below(3) == 0 ? Below(heaps_) : heaps_ - 1] = longest;
    Starts(0, sizes);
    for (int moves = 1 + Below(4); moves > 0; --moves) {
      Add(Fill(Below(12) == 0                ? kRays
               : heaps_ > 1 && Below(4) == 0 ? kShrinkingPairs
                                             : kShrinking));
    }
    if (heaps_ > 1 && Below(6) == 0) Add(Fill(kTransfers));
    if (with_cycles) {
      Add(Fill(kRising));
      for (int i = 0; i < heaps_; ++i) {
        Add("always " + std::string(1, static_cast<char>('a' + i)) +
            " <= " + std::to_string(sizes[i]));
      }
    }
    if (Below(3) > 0) {
      End(Fill({"end when total <= #", "end when min(heaps) == 0", "end when (X + 2 * Y) % 17 == #",
                "end when total == 1#", "end when xor(X, 5) % 11 == 0"}));
    }
  }

  void Symmetric() {
    Starts(0, std::vector<int>(heaps_, 9));
    for (int moves = 1 + Below(3); moves > 0; --moves) Add(Fill(kAlikeOnEveryHeap));
    if (Below(2) == 0) End(Fill({"end when total <= #", "end when min(heaps) == 0"}));
  }

  void Exchanging() {
    const bool gains = Below(3) == 0;
    std::vector<int> sizes(heaps_, heaps_ == 2 ? 9 : 3);
    sizes[Below(heaps_)] = heaps_ == 2 ? 70 : 16;
    Starts(Below(2), sizes);
    std::string move = Fill(gains ? kGainfulExchanges : kExchanges);
    Add(move.insert(std::min(move.find(" for "), move.size()), " for x in heaps for y in heaps"));
    if (Below(2) == 0) Add(Fill(gains ? kGrowing : kShrinking));
    if (Below(4) == 0)
      Add(Fill({"move X -= # and Y += #", "always X <= 70", "always X <= 2 * Y + 70"}));
    if (gains) End(heaps_ == 2 ? "end when total >= 75" : "end when total >= 25");
    if (Below(3) == 0) End(Fill({"end when X == 1#", "end when total <= #"}));
  }

  void Growing(const Templates& moves, int threshold, int greatest_start) {
    Starts(1, std::vector<int>(heaps_, std::min(threshold, greatest_start)));
    for (int count = 1 + Below(3); count > 0; --count) Add(Fill(moves));
    const std::string goal = std::to_string(threshold + Below(9));
    if (Below(4) == 0) {
      Add("end when total > " + goal + " * 5 // 4" +
          Fill({": next move wins", ": last move loses"}));
    }
    if (heaps_ > 1 && Below(4) == 0) {
      Add(Fill({"end when max(heaps) >= ", "end when X * Y >= 4 * ",
                "end when X * X + Y * Y > 30 * "}) +
          goal);
    }
    End("end when total >= " + goal);
  }

  std::mt19937_64 random_;
  int heaps_ = 1;
  std::string text_;
};

}  // namespace

std::string RandomDenseGame(uint64_t seed, bool with_cycles) {
  return Writer(seed).Game(with_cycles);
}

std::string RandomRowQuestion(uint64_t seed, bool with_levels) {
  Writer writer(seed);
  if (with_levels) {
    return writer.Fill({"count(), sum(level), max(level), min(level - A) where lost",
                        "sum(2 * level + total), max(total), min(total) where won and level > #",
                        "count(), smallest(3, level * total) where W2 or L#",
                        "sum(level), max(level + total) where not drawn and total % 3 == 1",
                        "total, level where wins_within(#) and A < 9"});
  }
  return writer.Fill({"count(), sum(A), sum(total), max(total), min(total - A) where lost",
                      "sum(won), sum(lost), sum(drawn)",
                      "sum(total * total) where won and total % 4 < 3",
                      "count(), largest(2, total) where not lost and xor(total, A) < 30",
                      "total, A, winner where lost or total < #", "all(won or total > 2#)"});
}

std::string RandomGrundyQuestion(uint64_t seed) {
  return Writer(seed).Fill({"sum(grundy), max(grundy), min(grundy - A), sum(lost)",
                            "count(), sum(total), max(total) where grundy == # or grundy < 2",
                            "sum(3 * grundy + total) where won and grundy != #",
                            "count(), largest(3, xor(grundy, total)) where # <= grundy",
                            "total, grundy, winner where A < 9"});
}

}  // namespace pile::test
