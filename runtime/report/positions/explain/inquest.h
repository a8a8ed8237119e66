#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "runtime/query/session.h"
#include "runtime/report/positions/referee.h"
#include "runtime/report/positions/starts.h"

namespace pile::report {

// Side questions about a task, put to the same solver as the task itself.
class Inquest {
 public:
  Inquest(query::Session& session, Referee& referee, const ir::Task& task, double patience)
      : session_(session),
        referee_(referee),
        module_(referee.module()),
        task_(task),
        patience_(patience) {}

  // The starts that satisfy a condition.
  struct Census {
    std::vector<Params> first;  // the first of them; none if there are none
    bool all_in_first = true;
    Text summary;  // `S = 16, 18`, or how many there are
  };
  // For a task with one start and some loops. Nothing if the solver cannot tell in time.
  std::optional<Census> Count(ir::Expr condition, size_t most);
  // The first start that satisfies `where` and has the least, or the greatest, `key`.
  std::optional<Params> Extreme(ir::Expr key, bool greatest);

  // Whether the task looks at this start: it is in range, and not skipped as finished.
  bool Covers(const Params& params);
  Position StartAt(const Params& params);
  // An expression of the task with this start put in, so that it reads nothing.
  ir::Expr At(ir::Expr expr, const Params& params, const Position& start);
  // The value of such an expression, which asks about `position` and what follows from it.
  int64_t Evaluate(ir::Expr closed, const Position& position);
  std::vector<ir::Expr> Constants(std::span<const int64_t> values);

 private:
  std::optional<query::Answer> Ask(ir::Expr where, std::vector<ir::Item> items, bool details);
  ir::Item FirstStartBy(ir::Expr key, bool greatest);

  query::Session& session_;
  Referee& referee_;
  ir::Module& module_;
  const ir::Task& task_;
  double patience_;
};

}  // namespace pile::report
