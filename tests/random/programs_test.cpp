// Random whole programs get the judge's answers from the command, however it is told to work.
// PILE_SEED and PILE_GAMES choose the games. With PILE_THIN=n, each is run in the default way and
// in one in n of the others.

#include <gtest/gtest.h>

#include <cstdlib>
#include <iostream>
#include <map>
#include <set>

#include "runtime/exec/compiled/jit.h"
#include "tests/random/dice.h"
#include "tests/random/generator.h"
#include "tests/random/judge.h"
#include "tests/random/shrink.h"
#include "tests/random/writer.h"
#include "tests/support/run_pilec.h"

namespace pile::random {
namespace {

using Words = std::vector<std::string>;

constexpr int64_t kUsualGames = 80;
constexpr int kMostFaultsShown = 12;
const Words kEngines = {"explore", "sweep", "propagate", "census", "spans", "sums", "periods"};
const char* const kHangSeconds = "60";
// Without a proof, the search of an open range takes all the time that it is given.
const char* const kSearchSeconds = "0.1";
// With no enumeration to fall back on, a hopeless proof goes on for seconds.
const Words kProofsFirst = {"--disable", "enumeration", "--disable", "rows",
                            "--disable", "sums",        "--timeout", "0.02"};

// One way to put a game to the command.
struct Way {
  uint64_t style = 0;
  Words options;
  bool must_decide = false;
};

struct Outcome {
  std::string fault;  // empty if all is well
  int status = 0;
  std::set<std::string> used;
};

int64_t Setting(const char* name, int64_t otherwise) {
  const char* value = std::getenv(name);
  return value == nullptr ? otherwise : std::stoll(value);
}

Words With(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

// The names in the line that --trace adds: `techniques: explore, rows; routines compiled: 0`.
std::set<std::string> Traced(const std::string& err) {
  std::set<std::string> names;
  const std::string head = err.substr(0, err.rfind(';'));
  std::istringstream line(head.substr(head.rfind(':') + 1));
  for (std::string name; line >> name;) names.insert(name.substr(0, name.find(',')));
  return names;
}

Outcome Try(const std::string& text, const std::vector<Row>& rows, const Way& way) {
  const test::Ran ran = test::RunPilec(With({"run", "-", "-q", "--trace"}, way.options), text);
  std::string expected;
  int status = 0;
  for (const Row& row : rows) {
    expected += (row.must_fault ? "an arithmetic error" : row.text) + "\n";
    status = std::max(status, row.status);
  }
  if (ran.status == status && ran.out == expected) return {.used = Traced(ran.err)};
  const bool excused = ran.status == 2 ? rows[0].may_fault : ran.status == 3 && !way.must_decide;
  if (!excused) {
    return {"expected\n" + expected + "but got\n" + ran.out + ran.err, ran.status};
  }
  // A failed task prints no row, so the others must be told apart.
  for (size_t task = 0; rows.size() > 1 && !ran.out.empty() && task < rows.size(); ++task) {
    const Words options = With(way.options, {"--task", std::to_string(task + 1)});
    Outcome alone = Try(text, {rows[task]}, {.options = options});
    if (!alone.fault.empty()) return alone;
  }
  return {.status = ran.status};
}

class ProgramsTest : public testing::Test {
 protected:
  void CheckGame(uint64_t seed) {
    game_ = RandomGame(seed);
    const auto rows = Judge::Answers(game_);
    if (!rows) return;
    rows_ = *rows;
    ++games_;
    if (std::ranges::any_of(rows_, &Row::must_fault)) ++faulting_games_;
    failed_ = false;
    Dice dice(~seed);
    const auto style = [&] { return static_cast<uint64_t>(dice.Between(1, INT32_MAX)); };
    const bool closed = !game_.params[0].open;
    const bool decidable = closed && !game_.fence;
    std::vector<Way> ways = {{0, {}, decidable}, {style(), {}, decidable}};
    if (dice.OneIn(2)) ways.push_back({0, {"--verify"}, decidable});
    for (const std::string& engine : kEngines) {
      ways.push_back({dice.OneIn(3) ? style() : 0, {"--solver", engine}});
      // An engine is not consulted if the task is proved.
      if (closed) ways.back().options = With(ways.back().options, {"--disable", "proof"});
    }
    for (Way& way : ways) {
      way.options = With(way.options, {"--timeout", closed ? kHangSeconds : kSearchSeconds});
    }
    ways.push_back({dice.OneIn(3) ? style() : 0, kProofsFirst});
    for (Way& way : ways) {
      const bool is_default = &way == &ways.front();
      if (!is_default && !dice.OneIn(thin_)) continue;
      way.options = With(way.options, {"--threads", std::to_string(dice.Between(1, 3))});
      std::set<std::string> used = Check(way);
      used.erase("enumeration");  // only kProofsFirst can afford to go without it
      if (used.empty() || (is_default && !dice.OneIn(thin_))) continue;
      if (exec::Jit::IsBuilt() && dice.OneIn(16)) {
        Check({way.style, With(way.options, {"--engine", "jit"})});
      }
      const std::string technique = dice.Pick(Words(used.begin(), used.end()));
      Check({way.style, With(way.options, {"--disable", technique})});
    }
  }

  // Returns the techniques that gave the answers.
  std::set<std::string> Check(const Way& way) {
    if (failed_) return {};
    const Outcome outcome = Try(Write(game_, way.style), rows_, way);
    ++runs_;
    for (const std::string& technique : outcome.used) ++uses_[technique];
    if (!outcome.fault.empty()) Report(way, outcome);
    return outcome.used;
  }

  void Report(const Way& way, Outcome outcome) {
    const Game small = Shrink(game_, [&](const Game& game) {
      const auto rows = Judge::Answers(game);
      if (!rows) return false;
      const Outcome next = Try(Write(game, way.style), *rows, way);
      if (next.fault.empty() || next.status != outcome.status) return false;
      outcome = next;
      return true;
    });
    ADD_FAILURE() << Write(small, way.style) << "with " << testing::PrintToString(way.options)
                  << " exits " << outcome.status << "; " << outcome.fault;
    failed_ = true;
    ++faults_;
  }

  const int64_t thin_ = Setting("PILE_THIN", 1);
  Game game_;
  std::vector<Row> rows_;
  bool failed_ = false;
  int64_t games_ = 0;
  int64_t faulting_games_ = 0;
  int64_t runs_ = 0;
  int faults_ = 0;
  std::map<std::string, int64_t> uses_;
};

TEST_F(ProgramsTest, AgreeWithTheJudge) {
  const int64_t first = Setting("PILE_SEED", 1);
  const int64_t count = Setting("PILE_GAMES", kUsualGames);
  for (int64_t seed = first; seed < first + count && faults_ < kMostFaultsShown; ++seed) {
    SCOPED_TRACE("PILE_SEED=" + std::to_string(seed));
    CheckGame(seed);
  }
  std::cout << games_ << " games, " << faulting_games_ << " of them with an error to report; "
            << runs_ << " runs; used:";
  for (const auto& [technique, uses] : uses_) std::cout << ' ' << technique << '=' << uses;
  std::cout << '\n';
  // Another stretch of seeds may miss a rare solver by chance.
  if (first != 1 || count < kUsualGames) return;
  EXPECT_GT(games_, count * 3 / 4);
  EXPECT_GT(faulting_games_, 0);
  for (const std::string& technique : With(kEngines, {"proof", "rows", "enumeration"})) {
    EXPECT_GT(uses_[technique], 0) << technique;
  }
}

}  // namespace
}  // namespace pile::random
