#pragma once

#include <map>
#include <optional>

#include "compiler/analysis/ranges.h"

namespace pile::analysis {

// f(x + period) == f(x) + rise for every x. With no rise, f is periodic.
struct Drift {
  int64_t period = 1;
  int64_t rise = 0;
};

// Expressions seen as functions of one slot, x, while the other slots stay put: along a row.
class AlongAxis {
 public:
  // x is the last slot of `box`, and is bounded.
  AlongAxis(ir::Module& module, const Box& box);

  ir::Module& module() const { return *module_; }
  const Box& box() const { return box_; }
  Interval extent() const { return box_.back(); }
  ir::Expr x() const { return x_; }
  Ranges& ranges() { return ranges_; }

  bool Varies(ir::Expr expr);
  // Nothing if there is no drift, or none with a period short enough to be of use.
  std::optional<Drift> DriftOf(ir::Expr expr);
  std::optional<int64_t> PeriodOf(ir::Expr expr);

 private:
  std::optional<Drift> Derive(const ir::Node& node);
  std::optional<int64_t> PeriodModulo(ir::Expr expr, int64_t modulus, int depth);

  ir::Module* module_;
  Box box_;
  ir::Expr x_;
  Ranges ranges_;
  std::map<ir::Expr, bool> varies_;
  std::map<ir::Expr, std::optional<Drift>> drifts_;
};

}  // namespace pile::analysis
