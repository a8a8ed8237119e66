// The games on the language's pages are complete, and state their own answers.
#include <gmock/gmock.h>

#include <fstream>

#include "tests/support/run_pilec.h"

namespace pile::test {
namespace {

std::vector<std::string> GamesOn(const std::string& page) {
  std::vector<std::string> games;
  std::ifstream in(page);
  bool inside = false;
  for (std::string line; std::getline(in, line);) {
    if (line.starts_with("```")) {
      inside = line == "```pile";
      if (inside) games.emplace_back();
    } else if (inside) {
      games.back() += line + "\n";
    }
  }
  return games;
}

TEST(Manual, EveryGameGivesItsAnswers) {
  for (const char* page : {"docs/language.md", "docs/library.md", "docs/extending-rules.md"}) {
    const std::vector<std::string> games = GamesOn(page);
    EXPECT_FALSE(games.empty()) << page;
    for (const std::string& game : games) {
      EXPECT_THAT(game, testing::HasSubstr("expect"));
      const Ran ran = RunPilec({"test", "-"}, game);
      EXPECT_EQ(ran.status, 0) << game << ran.err;
    }
  }
}

}  // namespace
}  // namespace pile::test
