#pragma once

#include <cstdint>
#include <vector>

#include "runtime/report/positions/judge.h"

namespace pile::report {

// A start, its value, and its moves with theirs: what `solve` shows.
struct Survey {
  struct Line {
    Text move;
    Place to;
    Value value;  // for the opponent

    bool wins() const { return value.lost(); }
  };

  Place start;
  Text params;  // `S = 15`; may be empty
  Value value;
  bool finished = false;
  std::vector<Line> lines;  // in the order of the rules

  int64_t moves = 0;               // those looked at
  int64_t winning_moves = 0;       // among them
  int64_t undecided_moves = 0;     // among them, those that may or may not win
  bool more_moves = false;         // there are too many to look at
  bool may_win_otherwise = false;  // there may be winning moves that were not counted

  bool lists_all_moves() const { return !more_moves && std::ssize(lines) == moves; }
  bool lists_all_winning_moves() const;
};

struct SurveyLimits {
  size_t moves = 0;          // list the first so many
  size_t winning_moves = 0;  // and so many that win, wherever they come
};

// Throws if the winner is undecided.
Survey SurveyOf(Judge& judge, const Position& start, SurveyLimits limits);

}  // namespace pile::report
