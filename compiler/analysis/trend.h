#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "compiler/ir/routine.h"

namespace pile::analysis {

// constant + per_round * q + per_item * i, where q numbers the sizes of one residue class and i is
// the variable of a long loop.
struct Line {
  int64_t constant = 0;
  int64_t per_round = 0;
  int64_t per_item = 0;

  bool fixed() const { return per_round == 0 && per_item == 0; }
  bool operator==(const Line&) const = default;
};

// Runs the rules once for all the large sizes n = modulus * q + residue. Every integer is a Line,
// and each comparison is decided as for the largest size, noting from which size on that stays so.
// It sees what a rule does and not how it is spelled. What is not linear makes it give up, and
// from then on its results mean nothing.
class Trend {
 public:
  // The `values` that a move gives for each i from `first` to `last`, of which there is some.
  struct Row {
    std::vector<Line> values;
    Line first;
    Line last;
  };

  // What was found for each residue holds for every size from `from` on.
  struct Settled {
    int64_t modulus = 1;
    int64_t from = 0;
  };

  // Calls `visit` for each residue in turn, from 0 again whenever a division calls for a larger
  // modulus. `most` is the largest size, and `steps` how many operations it may evaluate in all.
  static std::optional<Settled> ForEachResidue(const ir::Module& module, int64_t most,
                                               int64_t steps,
                                               const std::function<void(Trend&)>& visit);

  Line size() const { return size_; }
  void SetSlots(Line heap, std::span<const int64_t> others);
  void GiveUp() { failed_ = true; }
  bool failed() const { return failed_; }
  // Counts the caller's own work against the steps.
  void Spend(int64_t steps);

  Line Integer(ir::Expr expr);
  std::vector<Row> Rows(std::span<const ir::Clause> clauses, ir::Expr list);

  // a + factor * b.
  Line Add(Line a, Line b, int64_t factor = 1);
  Line Divide(Line line, int64_t divisor);
  bool AtMost(Line a, Line b) { return NotNegative(Add(b, a, -1)); }
  // `line` where i is `item`.
  Line At(Line line, Line item);

 private:
  using Body = std::function<void()>;

  Trend(const ir::Module& module, Line size, int64_t most, int64_t steps);

  bool NotNegative(Line line);
  bool Settle(Line line);
  bool Holds(ir::Expr condition);
  Line WithoutItem(Line line);
  int64_t Number(Line line);
  Line Apply(ir::Op op, Line a, Line b);
  Line FromList(const ir::Node& node);
  void Items(ir::Expr list, std::vector<Line>& items);
  std::vector<Line> Items(ir::Expr list);
  void With(ir::Var var, Line value, const Body& body);
  void Loop(const ir::Clause& clause, std::vector<Row>& rows, const Body& body);
  void Collect(std::span<const ir::Clause> clauses, ir::Expr list, std::vector<Row>& rows);

  const ir::Module& module_;
  Line size_;
  int64_t last_round_;
  int64_t first_round_ = 0;  // from which every decision so far stands
  int64_t steps_;
  int64_t finer_by_ = 1;  // the modulus times this might succeed
  bool failed_ = false;
  std::vector<Line> slots_;
  std::map<ir::Var, Line> vars_;
  // The stretch of the long loop that is being run. A comparison that changes inside cuts it short.
  bool in_long_loop_ = false;
  Line first_item_;
  Line last_item_;
};

}  // namespace pile::analysis
