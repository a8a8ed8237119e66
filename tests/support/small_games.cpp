#include "tests/support/small_games.h"

#include <random>
#include <vector>

namespace pile::test {
namespace {

class Writer {
 public:
  Writer(uint32_t seed, SmallGameKind kind) : random_(seed), kind_(kind) {}

  std::string Game() {
    const uint32_t shape = random_() % 5;
    if (shape == 0) {
      Bag();
    } else {
      Heaps(shape % 2 == 0);
    }
    Endings();
    return text_;
  }

 private:
  bool OneIn(uint32_t count) { return random_() % count == 0; }

  // Adds one of the lines, with a number from 2 to 5 for each `@`.
  void Line(const std::vector<std::string>& choices) {
    for (const char letter : choices[random_() % choices.size()]) {
      text_ += letter == '@' ? static_cast<char>('2' + random_() % 4) : letter;
    }
    text_ += '\n';
  }

  void Bag() {
    Line({"param A in 0..10; heaps A", "param A in 1..7; heaps A, @"});
    Line({"move split h into (i, h - i) for h in heaps for i in 1..(h - 1) // 2",
          "move split h into (i, h - @ - i) for h in heaps for i in 0..h - 2"});
    Line({"moves -1", "moves -@", "move remove h for h in heaps if h % @ == 0"});
  }

  void Heaps(bool two) {
    Line({two ? "param A in 0..9; param B in 0..6; heaps a = A, b = B"
              : "param A in 0..40; heaps a = A"});
    const std::vector<std::string> down = {"moves -1",
                                           "moves -@",
                                           "moves //@",
                                           "moves -k for k in 1..@",
                                           "move a -= @ if a % @ != 1",
                                           "moves -(k * k) for k in 1..isqrt(h)",
                                           "move a -= 1 + a % @"};
    const std::vector<std::string> up = {"moves +1", "moves +@", "moves *@",
                                         "move a += @ if a % 2 == 0", "moves +k for k in 2..@"};
    const bool grows = OneIn(2);
    for (uint32_t count = 1 + random_() % 3; count > 0; --count) Line(grows ? up : down);
    Line({two ? "always total <= 22" : "always total <= 60"});
    if (two && !grows && OneIn(3)) Line({"move a -= k and b -= k for k in 1..min(a, b)"});
    if (OneIn(4))
      Line({"state turns = -@; each move turns = (turns + 1) % 3 - 1 if a % 7 != turns"});
    if (kind_.impartial) return;
    if (OneIn(2)) Line(grows ? down : up);
    if (OneIn(4)) Line({"move pass if player == 1 and a % @ == 0", "move a -= @ if player == 2"});
  }

  void Endings() {
    if (kind_.fenced) Line({"end when total == 1@: unknown", "end when total % 1@ == @: unknown"});
    if (OneIn(4)) Line({"param T in 1..3; end when total == 6 + T"});
    if (kind_.impartial) {
      if (OneIn(2)) Line({"end when total == @", "end when total == 1@"});
      return;
    }
    const std::vector<std::string> verdicts = {
        "last move wins", "last move loses", "next move wins", "first wins", "second wins", "draw"};
    for (const char* condition : {"total == 1", "total % 11 == 10", "total >= 20", "stuck"}) {
      if (!OneIn(2)) continue;
      Line({"end when " + std::string(condition) + ": " + verdicts[OneIn(3) ? 0 : random_() % 6]});
    }
  }

  std::mt19937 random_;
  SmallGameKind kind_;
  std::string text_;
};

}  // namespace

std::string SmallGame(uint32_t seed, SmallGameKind kind) { return Writer(seed, kind).Game(); }

}  // namespace pile::test
