#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "tests/unit/query/enumerated.h"

namespace pile::query {
namespace {

using test::Position;
using test::SlowSolver;
using Values = std::vector<int64_t>;

bool Exactly(SlowSolver& slow, int64_t depth, const Position& position) {
  return slow.DecidedWithin(depth, position) && !slow.DecidedWithin(depth - 2, position);
}

struct Where {
  const char* text;
  bool (*holds)(SlowSolver&, const Position&);
};

const Where kConditions[] = {
    {"W2", [](SlowSolver& slow, const Position& p) { return Exactly(slow, 4, p); }},
    {"L2", [](SlowSolver& slow, const Position& p) { return Exactly(slow, 5, p); }},
    {"lost", [](SlowSolver& slow, const Position& p) { return slow.ScoreOf(p).lost(); }},
    {"won and level % 3 == 2",
     [](SlowSolver& slow, const Position& p) {
       return slow.ScoreOf(p).won() && slow.ScoreOf(p).level() % 3 == 2;
     }},
    {"lost and heaps[0] >= 9",
     [](SlowSolver& slow, const Position& p) { return p[0] >= 9 && slow.ScoreOf(p).lost(); }},
    {"unlucky",
     [](SlowSolver& slow, const Position& p) {
       return std::ranges::any_of(slow.OptionsOf(p), [&](auto& q) { return Exactly(slow, 2, q); });
     }},
    {"count_moves(won) == 2",
     [](SlowSolver& slow, const Position& p) {
       std::set<Position> won(slow.OptionsOf(p).begin(), slow.OptionsOf(p).end());
       std::erase_if(won, [&](const Position& q) { return !slow.ScoreOf(q).won(); });
       return won.size() == 2;
     }},
};

std::string Row(const Values& values) {
  std::string row;
  for (const int64_t value : values) row += (row.empty() ? "" : " ") + std::to_string(value);
  return row.empty() ? "none" : row;
}

Values Distinct(Values values, size_t most, bool from_the_top) {
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  const auto extra = static_cast<int64_t>(values.size() - std::min(values.size(), most));
  return from_the_top ? Values(values.begin() + extra, values.end())
                      : Values(values.begin(), values.end() - extra);
}

// Each is about S, the first heap, given its value at every start that qualifies.
struct Items {
  const char* text;
  Values (*row)(const Values&);
};

const Items kItems[] = {
    {"S", [](const Values& s) { return s; }},
    {"count()", [](const Values& s) { return Values{std::ssize(s)}; }},
    {"sum(S)", [](const Values& s) { return Values{std::reduce(s.begin(), s.end())}; }},
    {"min(S)", [](const Values& s) { return Distinct(s, 1, false); }},
    {"max(S)", [](const Values& s) { return Distinct(s, 1, true); }},
    {"smallest(3, S)", [](const Values& s) { return Distinct(s, 3, false); }},
    {"largest(3, S)", [](const Values& s) { return Distinct(s, 3, true); }},
    {"argmin(S // 4, S)",
     [](const Values& s) {
       const auto key = [](int64_t value) { return value / 4; };
       return s.empty() ? s : Values{*std::ranges::min_element(s, {}, key)};
     }},
    {"argmax(S % 7, S)",
     [](const Values& s) {
       const auto key = [](int64_t value) { return value % 7; };
       return s.empty() ? s : Values{*std::ranges::max_element(s, {}, key)};
     }},
    {"all(S < 20)",
     [](const Values& s) {
       return Values{std::ranges::all_of(s, [](int64_t value) { return value < 20; })};
     }},
};

std::string RandomRules(std::mt19937& random) {
  const auto number = [&](int low, int high) {
    return std::to_string(low + random() % (high - low + 1));
  };
  const std::string grow = "moves +" + number(1, 3) + ", *" + number(2, 3) + "\n";
  const std::string s = "param S in 1.." + number(20, 45) + "\n";
  const std::string n = "param N in 30.." + number(31, 34) + "\n";
  const std::string k = "param K in [3, 1, 2]\n";
  const std::string end = "end when total >= " + number(25, 40) + "\n";
  switch (random() % 6) {
    case 0:
      return s + "param K in 1..S // 10\nheaps S, K\n" + grow + end;
    case 1:
      return k + s + "heaps S, K\n" + grow + end;
    case 2:
      return n + s + "heaps S\n" + grow + "end when total >= N";
    case 3:
      return s + n + "heaps S\n" + grow + "end when total >= N";
    case 4:
      return "param S in 1..1300\nheaps S\nmoves +" + number(50, 99) +
             ", *2\nend when total >= " + number(1100, 2900);
    default:
      return s + "heaps S\n" + grow + "end when total > 44: next move wins\n" + end;
  }
}

TEST(RandomTasks, AgreeWithTheSlowSolver) {
  std::mt19937 random(1);
  int stopped_early = 0;
  int solved_apart = 0;
  for (int round = 0; round < 250; ++round) {
    const std::string rules = RandomRules(random);
    const Where& where = kConditions[random() % std::size(kConditions)];
    const Items& items = kItems[random() % std::size(kItems)];
    const std::string question = std::string(items.text) + " where " + where.text;
    Enumerated game(rules, question);
    Values qualifying;
    for (const Position& start : game.Starts()) {
      if (game.slow().EndingOf(start) == ir::Ending::kNone && where.holds(game.slow(), start)) {
        qualifying.push_back(start[0]);
      }
    }
    ASSERT_EQ(game.Row(), Row(items.row(qualifying))) << rules << '\n' << question;
    stopped_early += game.Used("early-stop");
    solved_apart += game.Used("param-by-param");
  }
  EXPECT_GT(stopped_early, 20);
  EXPECT_GT(solved_apart, 20);
}

}  // namespace
}  // namespace pile::query
