#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/support/run_pilec.h"

namespace pile::test {

inline constexpr const char* kTwoHeaps = "heaps 5, 25; moves +1, *2; end when total >= 59";
inline constexpr const char* kOneHeap =
    "param S in 1..19; heaps S; moves +2, +5; end when total >= 20";
inline constexpr const char* kNim = "heaps 3, 5, 7; use nim";

// Runs a command on the game's text.
inline Ran Try(const std::string& command, const std::string& game,
               std::vector<std::string> options = {}) {
  options.insert(options.begin(), {command, "-"});
  return RunPilec(options, game);
}

// The output of a command that must succeed.
inline std::string Shown(const std::string& command, const std::string& game,
                         std::vector<std::string> options = {}) {
  const Ran ran = Try(command, game, std::move(options));
  EXPECT_EQ(ran.status, 0) << ran.err;
  return ran.out;
}

inline nlohmann::json JsonOf(const std::string& command, const std::string& game,
                             std::vector<std::string> options = {}) {
  options.emplace_back("--json");
  return nlohmann::json::parse(Shown(command, game, std::move(options)));
}

inline void ExpectRefusal(const Ran& ran, int status, const Message& message) {
  EXPECT_EQ(ran.status, status);
  EXPECT_TRUE(Says(ran.err, message)) << ran.err;
}

// Prose with its lines joined, so that a test does not depend on where they break.
inline std::string Unwrapped(const std::string& text) {
  std::istringstream words(text);
  std::string joined;
  for (std::string word; words >> word;) joined += word + ' ';
  return joined;
}

// Whether the prose has these words.
MATCHER_P(Reads, words, "") { return Unwrapped(arg).find(words) != std::string::npos; }

}  // namespace pile::test
