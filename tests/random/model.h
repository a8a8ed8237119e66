#pragma once

// A game as the generator thinks of it. Each piece has its Pile spellings and, apart from them, its
// meaning in C++. Nothing here uses the compiler or the runtime.

#include <array>
#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace pile::random {

using Numbers = std::vector<int64_t>;

struct Position {
  Numbers heaps;
  int64_t state = 0;
  int64_t earlier_state = 0;  // under kNoRepeatOwn
  int64_t player = 1;         // stays the same in a game whose rules do not read it
  int64_t size = 0;           // N, the const or param that sets how large the game is

  auto operator<=>(const Position&) const = default;
};

class Judge;

// What an expression can read.
struct Scene {
  const Position* position = nullptr;
  std::array<int64_t, 3> params{};  // A, B and C
  int64_t k = 0;                    // a move's loop
  size_t h = 0;                     // the indexes of the heaps that a move has chosen
  size_t g = 0;
  int64_t kind = 0;  // of the move that led here, in a question about moves
  Judge* judge = nullptr;
};

// How many heaps a name adds up.
enum class Heaps { kNone, kOne, kAll };

template <typename Value>
struct Form {
  // All with one meaning. `$0` is the first operand, and `@1` the kind of the model's first move.
  std::vector<std::string> spellings;
  std::vector<Form<int64_t>> operands;
  std::function<Value(const Scene&, const std::vector<Form<int64_t>>&)> meaning;
  Heaps heaps_added = Heaps::kNone;

  Value operator()(const Scene& scene) const { return meaning(scene, operands); }
};
using Term = Form<int64_t>;
using Terms = std::vector<Term>;
using List = Form<Numbers>;

struct Effect {
  char target;  // a named heap `a`, `b` or `c`, a chosen heap `h` or `g`, or the state `s`
  std::string operation;  // `+`, `-`, `*`, `//`, or nothing for `=`
  Term operand;
};

struct Move {
  int chosen_heaps = 0;  // `h`, or `h` and `g`
  std::optional<List> loop;
  std::optional<Term> guard;
  std::vector<Effect> effects;  // none, and no parts, in a pass
  std::optional<Terms> parts;   // what `h` is split into
};

// Moves that are written as a whole: a library rule, or loops over subsets or partitions.
struct Recipe {
  std::vector<std::string> spellings;
  std::function<std::vector<Numbers>(const Numbers&)>
      reached;  // negative heaps are weeded out later
};

enum class Verdict { kLastWins, kLastLoses, kNextWins, kFirstWins, kSecondWins, kDraw };

struct EndRule {
  Term when;
  Verdict verdict = Verdict::kLastWins;
};

// What the state is for.
enum class Memory { kNone, kOwn, kNoRepeat, kNoRepeatOwn };

struct Param {
  int64_t first;
  Term last;
  bool open = false;  // then no value beyond `last` qualifies for any of the game's tasks
};

struct Item {
  enum class Kind {
    kPlain,
    kValuesAfter,
    kWinner,
    kCount,
    kSum,
    kProduct,
    kMin,
    kMax,
    kSmallest,
    kLargest,
    kExactly,
    kAll,
    kArgmin,
    kArgmax
  };

  Kind kind;
  Terms arguments;
};

struct Task {
  std::vector<Item> items;
  Term where;
};

struct Game {
  int64_t size = 0;
  int64_t more_sizes = 0;  // if not 0, N is a param with this many more values
  std::vector<Param> params;
  Terms start;
  std::optional<Terms> second_start;  // tasks then give both with `from`
  int64_t starter = 1;
  bool is_bag = false;
  bool reads_player = false;
  Memory memory = Memory::kNone;
  std::optional<Term> first_state;
  std::vector<Move> moves;
  std::optional<Recipe> recipe;
  std::optional<Term> each_move_state;
  std::optional<Term> always;
  std::vector<EndRule> ends;
  Verdict when_stuck = Verdict::kLastWins;
  std::optional<Term> stuck_condition;
  // Where the text says `unknown`. The judge plays on, so what is decided must still agree with it.
  std::optional<Term> fence;
  std::vector<Task> tasks;

  bool reads_kind() const { return memory == Memory::kNoRepeat || memory == Memory::kNoRepeatOwn; }
};

}  // namespace pile::random
