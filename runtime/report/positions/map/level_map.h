#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "compiler/ir/task.h"
#include "runtime/exec/buffer.h"
#include "runtime/report/positions/map/axis.h"
#include "runtime/report/positions/value.h"
#include "runtime/solve/engine.h"

namespace pile::report {

// 4096 x 4096: 128 MB, and more cells than any screen has pixels.
inline constexpr double kMaxMapCells = 1 << 24;

// The values of the starts along one axis or two.
class LevelMap {
 public:
  LevelMap(exec::Budget& budget, std::vector<Axis> axes);

  // With two, the first counts the rows.
  const std::vector<Axis>& axes() const { return axes_; }
  size_t size() const { return size_; }
  // Row by row. Nothing where the game is over or there is no such start.
  std::optional<Value> At(size_t cell) const;
  void Set(size_t cell, Value value);

  Text fixed;  // what all the cells share: `heap 1 = 7`
  // If the axes are heaps and not params: the sizes of the heaps that come before them.
  std::optional<std::vector<int64_t>> leading_heaps;
  std::optional<int64_t> up_to;  // if given, a deeper position is unknown for that reason

 private:
  std::vector<Axis> axes_;
  size_t size_ = 1;
  exec::Buffer<int64_t> codes_;
};

struct MapRequest {
  std::vector<Axis> axes;        // one for each of the task's loops
  std::optional<int64_t> up_to;  // the greatest level to look for
  double patience = 0;           // as in Judge
};

// Maps the starts of a task that has one or two loops. Throws if no cell can be decided.
LevelMap MapLevels(ir::Module& module, const ir::Task& task, exec::Context& context,
                   const solve::Tuning& tuning, MapRequest request);

// Throws unless a map of so many cells is allowed.
void CheckMapSize(double cells);

}  // namespace pile::report
