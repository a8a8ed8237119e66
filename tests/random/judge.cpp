#include "tests/random/judge.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "tests/random/terms.h"

namespace pile::random {
namespace {

// About a tenth of a second.
constexpr size_t kMostPositions = 40'000;
constexpr size_t kMostMoves = 600'000;

std::optional<int64_t> RankOf(Verdict verdict, const Position& position) {
  switch (verdict) {
    case Verdict::kLastWins:
      return 1;
    case Verdict::kLastLoses:
      return 0;
    case Verdict::kNextWins:
      return 2;
    case Verdict::kFirstWins:
      return position.player == 1 ? 0 : 1;
    case Verdict::kSecondWins:
      return position.player == 2 ? 0 : 1;
    default:
      return {};
  }
}

int64_t& TargetOf(char name, const Scene& scene, Position& position) {
  if (name == 's') return position.state;
  return position.heaps[name == 'h' ? scene.h : name == 'g' ? scene.g : name - 'a'];
}

void Tidy(Numbers& bag) {
  std::erase(bag, 0);
  std::ranges::sort(bag);
}

Numbers Aggregate(const Item& item, const std::vector<Scene>& scenes) {
  using Kind = Item::Kind;
  if (item.kind == Kind::kCount) return {std::ssize(scenes)};
  Numbers values;
  for (const Scene& scene : scenes) values.push_back(item.arguments[0](scene));
  if (item.kind == Kind::kSum) return {std::accumulate(values.begin(), values.end(), int64_t{0})};
  if (item.kind == Kind::kAll) return {std::ranges::count(values, 0) == 0};
  if (values.empty()) return {};
  if (item.kind == Kind::kArgmax) {
    return {item.arguments[1](scenes[std::ranges::max_element(values) - values.begin()])};
  }
  const std::set<int64_t> different(values.begin(), values.end());
  values.assign(different.begin(), different.end());
  const bool just_one = item.kind == Kind::kMin || item.kind == Kind::kMax;
  const int64_t count = std::min<int64_t>(std::ssize(values), just_one ? 1 : 2);
  if (item.kind == Kind::kMin || item.kind == Kind::kSmallest) {
    return {values.begin(), values.begin() + count};
  }
  return {values.end() - count, values.end()};
}

}  // namespace

std::optional<std::vector<std::string>> Judge::Answers(const Game& game) {
  Judge judge(game);
  for (int64_t size = game.size; size <= game.size + game.more_sizes; ++size) {
    const Position sized{.size = size};
    judge.ListStarts({.position = &sized, .judge = &judge}, 0);
  }
  if (!judge.Explore()) return {};
  judge.Rank();
  std::vector<std::string> rows;
  rows.reserve(game.tasks.size());
  for (const Task& task : game.tasks) rows.push_back(judge.Answer(task));
  return rows;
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
  Position start{.state = game_.first_state, .size = scene.position->size};
  for (const Term& heap : game_.start) start.heaps.push_back(heap(scene));
  if (game_.is_bag) Tidy(start.heaps);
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
  Scene scene{.position = &node.position};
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
  std::ranges::sort(node.options);
  node.options.erase(std::unique(node.options.begin(), node.options.end()), node.options.end());
  for (Node* option : node.options) option->parents.push_back(&node);
  node.options_not_won = node.options.size();
  if (node.options.empty()) node.rank = RankOf(game_.when_stuck, node.position);
}

void Judge::TryMove(const Move& move, int64_t kind, Scene scene, Node& node) {
  for (const int64_t k : move.loop ? (*move.loop)(scene) : Numbers{0}) {
    scene.k = k;
    ++moves_;
    if (const auto after = Play(move, kind, scene)) node.options.push_back(Add(*after));
  }
}

std::optional<Position> Judge::Play(const Move& move, int64_t kind, const Scene& scene) const {
  const Position& before = *scene.position;
  if (move.guard && (*move.guard)(scene) == 0) return {};
  if (game_.memory == Memory::kNoRepeat && before.state == kind) return {};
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
  if (std::ranges::any_of(after.heaps, [](int64_t heap) { return heap < 0; })) return {};
  if (!is_pass && after == before) return {};
  if (game_.memory == Memory::kNoRepeat) after.state = kind;
  if (game_.each_move_state) after.state = (*game_.each_move_state)(scene);
  if (game_.reads_player) after.player = 3 - before.player;
  if (game_.always && (*game_.always)({.position = &after}) == 0) return {};
  return after;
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

std::string Judge::Answer(const Task& task) const {
  using Kind = Item::Kind;
  std::vector<Scene> scenes;
  for (const Scene& start : starts_) {
    if (!(*this)[*start.position].finished_by_rule && task.where(start) != 0)
      scenes.push_back(start);
  }
  std::string row;
  const auto add = [&](const std::string& word) { row += (row.empty() ? "" : " ") + word; };
  if (task.items[0].kind <= Kind::kWinner) {
    for (const Scene& scene : scenes) {
      const std::optional<int64_t> rank = (*this)[*scene.position].rank;
      const char* winner = !rank ? "draw" : *rank % 2 == 0 ? "first" : "second";
      for (const Item& item : task.items) {
        add(item.kind == Kind::kWinner ? winner : std::to_string(item.arguments[0](scene)));
      }
    }
  } else {
    for (const Item& item : task.items) {
      const Numbers values = Aggregate(item, scenes);
      for (const int64_t value : values) add(std::to_string(value));
      if (values.empty() && item.kind != Kind::kSmallest && item.kind != Kind::kLargest)
        add("none");
    }
  }
  return row.empty() ? "none" : row;
}

}  // namespace pile::random
