#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "compiler/base/message.h"
#include "runtime/solve/columns.h"
#include "runtime/solve/moves.h"

namespace pile::report {

// The slots of a game.
using Position = std::vector<int64_t>;

// A position as a reader sees it. Writers need nothing else of the game.
struct Place {
  Position slots;
  std::vector<int64_t> heaps;
  std::vector<std::pair<std::string, int64_t>> state;
  std::string text;  // `15`, `(7, 30)`, `(7, 30) [limit = 4]`
};

struct Move {
  int family = 0;                 // the index in Game::moves
  std::vector<int64_t> bindings;  // one for each of its MoveName's
  Position to;
};

// Some moves of one family, from one position.
struct MoveBatch {
  int family = 0;
  exec::Batch to;
  exec::Batch bindings;

  Move At(size_t row) const;
};

// Past this many moves of one family, a shortcut is worth its set-up.
inline constexpr size_t kLongFamily = size_t{1} << 17;
// Looking at this many moves of one family takes about a second.
inline constexpr size_t kMaxMovesOfFamily = size_t{1} << 25;

// Knows the rules, one position at a time, and the names of things. It knows no values.
class Referee {
 public:
  Referee(ir::Module& module, const ir::Game& game, exec::Context& context);

  ir::Module& module() const { return module_; }
  const ir::Game& game() const { return game_; }
  exec::Context& context() const { return context_; }

  // kNone only if the player has a move. A fence gives kUnknown.
  ir::Ending EndingAt(const Position& position);

  // For a family that turns out to be long: the only further moves that matter, each as the values
  // of its loops in ascending order. Nothing, if they must all be looked at.
  using Shortcut = std::function<std::optional<std::vector<std::vector<int64_t>>>(int family)>;
  enum class Seen { kSome, kAllThatMatter, kAll };

  // Streams the legal moves in the order of the file while `visit` returns true. `visit` must not
  // call EachMove or EndingAt.
  Seen EachMove(const Position& position, const std::function<bool(const MoveBatch&)>& visit,
                const Shortcut& shortcut = {});

  struct Listing {
    std::vector<Move> moves;
    bool complete = true;
  };
  Listing FirstMoves(const Position& position, size_t most);

  Place Describe(const Position& position) const;
  Text NameOf(const Move& move, const Position& from) const;

 private:
  ir::Branch BranchOf(int family);
  Seen EachOfFamily(int family, const Position& position,
                    const std::function<bool(const MoveBatch&)>& visit, const Shortcut& shortcut);
  // The slots and bindings after the move with these loop values, if it is legal.
  std::optional<std::vector<int64_t>> RowOf(int family, const Position& position,
                                            std::span<const int64_t> loops);

  ir::Module& module_;
  const ir::Game& game_;
  exec::Context& context_;
  solve::Moves moves_;
  std::vector<std::unique_ptr<exec::Kernel>> generators_;
};

// A batch of one position.
solve::Columns ColumnsOf(const Position& position);
// The positions that the moves reach.
solve::Columns ColumnsOf(const std::vector<Move>& moves, size_t width);

}  // namespace pile::report
