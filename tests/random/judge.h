#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tests/random/model.h"
#include "tests/random/row.h"

namespace pile::random {

// Solves a model by the definitions of the language.
class Judge {
 public:
  struct Node {
    Position position;
    bool finished_by_rule = false;
    std::vector<std::pair<int64_t, Node*>> moves;  // each one's kind, and where it leads
    std::vector<Node*> options;                    // all different; none if it is finished
    // W0 is 0, L0 is 1, W1 is 2 and so on. Nothing for a draw.
    std::optional<int64_t> rank;
    std::optional<int64_t> grundy;
    std::vector<Node*> parents;
    size_t options_not_won = 0;
  };

  // One for each task; nothing if the game has too many positions.
  static std::optional<std::vector<Row>> Answers(const Game& game);

  const Node& operator[](const Position& position) const { return *index_.at(position); }
  // The game has no cycles.
  int64_t GrundyOf(const Position& position);
  // A scene for each different position that a move reaches with the condition holding.
  std::vector<Scene> After(Scene scene, const Term& condition) const;
  // What to take for a condition that has faulted.
  bool Fault();

 private:
  Judge(const Game& game, bool faults_hold) : game_(game), faults_hold_(faults_hold) {}

  std::optional<std::vector<Row>> Solve();
  void ListStarts(Scene scene, size_t param);
  void AddStart(Scene scene, const Terms& heaps);
  Node* Add(const Position& position);
  bool Explore();
  void Expand(Node& node);
  void TryMove(const Move& move, int64_t kind, Scene scene, Node& node);
  std::optional<Position> Play(const Move& move, int64_t kind, const Scene& scene) const;
  std::optional<Position> Complete(Position after, int64_t kind, const Scene& scene) const;
  std::optional<int64_t> RankOf(Verdict verdict, const Position& position) const;
  void Rank();
  Row Answer(const Task& task) const;

  const Game& game_;
  bool faults_hold_;
  bool faulted_ = false;
  std::deque<Node> nodes_;
  std::map<Position, Node*> index_;
  std::vector<Scene> starts_;
  size_t moves_ = 0;
};

}  // namespace pile::random
