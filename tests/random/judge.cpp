#include "tests/random/judge.h"

#include <algorithm>
#include <set>

#include "tests/random/terms.h"

namespace pile::random {
namespace {

// About a tenth of a second.
constexpr size_t kMostPositions = 40'000;
constexpr size_t kMostMoves = 600'000;

int64_t& TargetOf(char name, const Scene& scene, Position& position) {
  if (name == 's') return position.state;
  return position.heaps[name == 'h' ? scene.h : name == 'g' ? scene.g : name - 'a'];
}

void Tidy(Numbers& bag) {
  std::erase(bag, 0);
  std::ranges::sort(bag);
}

}  // namespace

std::optional<std::vector<Row>> Judge::Answers(const Game& game) {
  Judge judge(game, true);
  std::optional<std::vector<Row>> rows = judge.Solve();
  if (!rows || !judge.faulted_) return rows;
  // An answer that changes with what a fault is taken for depends on it.
  const std::optional<std::vector<Row>> others = Judge(game, false).Solve();
  if (!others) return {};
  for (size_t task = 0; task < rows->size(); ++task) {
    (*rows)[task].may_fault = true;
    (*rows)[task].must_fault = (*rows)[task].text != (*others)[task].text;
  }
  return rows;
}

std::optional<std::vector<Row>> Judge::Solve() {
  for (int64_t size = game_.size; size <= game_.size + game_.more_sizes; ++size) {
    const Position sized{.size = size};
    ListStarts({.position = &sized, .judge = this}, 0);
  }
  if (!Explore()) return {};
  Rank();
  std::vector<Row> rows;
  rows.reserve(game_.tasks.size());
  for (const Task& task : game_.tasks) rows.push_back(Answer(task));
  return rows;
}

bool Judge::Fault() {
  faulted_ = true;
  return faults_hold_;
}

void Judge::ListStarts(Scene scene, size_t param) {
  if (param < game_.params.size()) {
    const int64_t last = game_.params[param].last(scene);
    for (scene.params[param] = game_.params[param].first; scene.params[param] <= last;
         ++scene.params[param]) {
      ListStarts(scene, param + 1);
    }
    return;
  }
  AddStart(scene, game_.start);
  if (game_.second_start) AddStart(scene, *game_.second_start);
}

void Judge::AddStart(Scene scene, const Terms& heaps) {
  Position start{.player = game_.starter, .size = scene.position->size};
  for (const Term& heap : heaps) start.heaps.push_back(heap(scene));
  if (game_.is_bag) Tidy(start.heaps);
  if (game_.first_state) start.state = (*game_.first_state)({.position = &start});
  scene.position = &Add(start)->position;
  starts_.push_back(scene);
}

Judge::Node* Judge::Add(const Position& position) {
  Node*& node = index_[position];
  if (node == nullptr) node = &nodes_.emplace_back(Node{position});
  return node;
}

bool Judge::Explore() {
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked
  for (size_t next = 0; next < nodes_.size(); ++next) {
    if (nodes_.size() > kMostPositions || moves_ > kMostMoves) return false;
    Expand(nodes_[next]);
  }
  return true;
}

void Judge::Expand(Node& node) {
  Scene scene{.position = &node.position, .judge = this};
  for (const EndRule& rule : game_.ends) {
    if (rule.when(scene) == 0) continue;
    node.finished_by_rule = true;
    node.rank = RankOf(rule.verdict, node.position);
    return;
  }
  const size_t heaps = node.position.heaps.size();
  int64_t kind = 0;
  for (const Move& move : game_.moves) {
    ++kind;
    for (scene.h = 0; scene.h < (move.chosen_heaps >= 1 ? heaps : 1); ++scene.h) {
      for (scene.g = 0; scene.g < (move.chosen_heaps == 2 ? heaps : 1); ++scene.g) {
        if (move.chosen_heaps < 2 || scene.g != scene.h) TryMove(move, kind, scene, node);
      }
    }
  }
  for (Numbers& reached :
       game_.recipe ? game_.recipe->reached(node.position.heaps) : std::vector<Numbers>{}) {
    Position after = node.position;
    after.heaps = std::move(reached);
    ++moves_;
    if (const auto legal = Complete(after, 0, scene)) node.moves.emplace_back(0, Add(*legal));
  }
  for (const auto& [played, option] : node.moves) node.options.push_back(option);
  std::ranges::sort(node.options);
  node.options.erase(std::unique(node.options.begin(), node.options.end()), node.options.end());
  for (Node* option : node.options) option->parents.push_back(&node);
  node.options_not_won = node.options.size();
  if (!node.options.empty()) return;
  const bool as_stated = !game_.stuck_condition || (*game_.stuck_condition)(scene) != 0;
  node.rank = RankOf(as_stated ? game_.when_stuck : Verdict::kLastWins, node.position);
}

void Judge::TryMove(const Move& move, int64_t kind, Scene scene, Node& node) {
  for (const int64_t k : move.loop ? (*move.loop)(scene) : Numbers{0}) {
    scene.k = k;
    ++moves_;
    if (const auto after = Play(move, kind, scene)) node.moves.emplace_back(kind, Add(*after));
  }
}

std::optional<Position> Judge::Play(const Move& move, int64_t kind, const Scene& scene) const {
  const Position& before = *scene.position;
  if (move.guard && (*move.guard)(scene) == 0) return {};
  if (game_.memory == Memory::kNoRepeat && before.state == kind) return {};
  if (game_.memory == Memory::kNoRepeatOwn && before.earlier_state == kind) return {};
  Position after = before;
  for (const Effect& effect : move.effects) {
    int64_t& target = TargetOf(effect.target, scene, after);
    const int64_t operand = effect.operand(scene);
    target = effect.operation.empty() ? operand : Calculate(effect.operation, target, operand);
  }
  if (move.parts) {
    after.heaps[scene.h] = 0;
    for (const Term& part : *move.parts) after.heaps.push_back(part(scene));
  }
  if (game_.is_bag) Tidy(after.heaps);
  const bool is_pass = move.effects.empty() && !move.parts;
  if (!is_pass && after == before) return {};
  return Complete(after, kind, scene);
}

// What follows a move's own effects.
std::optional<Position> Judge::Complete(Position after, int64_t kind, const Scene& scene) const {
  const Position& before = *scene.position;
  if (game_.is_bag) Tidy(after.heaps);
  if (std::ranges::any_of(after.heaps, [](int64_t heap) { return heap < 0; })) return {};
  if (game_.memory == Memory::kNoRepeatOwn) after.earlier_state = before.state;
  if (game_.reads_kind()) after.state = kind;
  if (game_.each_move_state) after.state = (*game_.each_move_state)(scene);
  if (game_.reads_player) after.player = 3 - before.player;
  if (game_.always && (*game_.always)({.position = &after, .judge = scene.judge}) == 0) return {};
  return after;
}

std::optional<int64_t> Judge::RankOf(Verdict verdict, const Position& position) const {
  switch (verdict) {
    case Verdict::kLastWins:
      return 1;
    case Verdict::kLastLoses:
      return 0;
    case Verdict::kNextWins:
      return 2;
    case Verdict::kFirstWins:
      return position.player == game_.starter ? 0 : 1;
    case Verdict::kSecondWins:
      return position.player != game_.starter ? 0 : 1;
    default:
      return {};
  }
}

// In the order of ranks: a position is won by its first lost option, and lost by its last won one.
void Judge::Rank() {
  std::multimap<int64_t, Node*> queue;
  for (Node& node : nodes_) {
    if (node.rank) queue.emplace(*node.rank, &node);
  }
  for (const auto& [rank, node] : queue) {
    for (Node* parent : node->parents) {
      if (parent->rank || (rank % 2 == 0 && --parent->options_not_won > 0)) continue;
      parent->rank = rank + 1;
      queue.emplace(rank + 1, parent);
    }
  }
}

int64_t Judge::GrundyOf(const Position& position) {
  Node& node = *index_.at(position);
  if (!node.grundy) {
    std::set<int64_t> seen;
    for (const Node* option : node.options) seen.insert(GrundyOf(option->position));
    for (node.grundy = 0; seen.contains(*node.grundy);) ++*node.grundy;
  }
  return *node.grundy;
}

std::vector<Scene> Judge::After(Scene scene, const Term& condition) const {
  std::vector<Scene> scenes;
  std::set<const Node*> reached;
  for (const auto& [kind, option] : (*this)[*scene.position].moves) {
    scene.position = &option->position;
    scene.kind = kind;
    if (condition(scene) != 0 && reached.insert(option).second) scenes.push_back(scene);
  }
  return scenes;
}

Row Judge::Answer(const Task& task) const {
  std::vector<Scene> scenes;
  for (const Scene& start : starts_) {
    if (!(*this)[*start.position].finished_by_rule && task.where(start) != 0) {
      scenes.push_back(start);
    }
  }
  return RowOf(task.items, scenes);
}

}  // namespace pile::random
