#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "compiler/base/failure.h"
#include "runtime/solve/engine.h"
#include "runtime/solve/explore/glances.h"
#include "runtime/solve/store/growing.h"

namespace pile::solve::explore {

// A move costs about 100 bytes while its position is expanded, so this is a gigabyte. "Replace n
// by any number up to n squared" offers 4 million at n = 2000.
inline constexpr size_t kMaxMovesFromPosition = 10'000'000;

// A batch of positions, with what a glance at each showed.
class Sighted {
 public:
  Sighted(size_t width, exec::Budget& budget);

  size_t count() const { return glances.size(); }
  exec::Batch batch();
  void Resize(size_t count);
  // Drops all but these rows, which are ascending.
  void Keep(std::span<const uint32_t> rows);

  std::vector<Growing<int64_t>> slots;
  Growing<int64_t> glances;

 private:
  std::vector<const int64_t*> columns_;
};

// Runs the rules of a game for one thread. Faults do not escape: a position whose ending cannot be
// worked out is seen as kUnknown, so that it matters only if an answer depends on it.
class Expander {
 public:
  explicit Expander(const Problem& problem);

  const ir::Routine& moves() const { return moves_; }
  // How many faults have been caught since the last call.
  size_t TakeFaultCount() { return std::exchange(faults_, 0); }

  // Before threads start: gives both expanders the kernels that Generate and this glance need.
  // Making one adds to the module, which no other thread may then be reading.
  void Prepare(Glance glance, Expander& original);

  // Never gives kUnsure.
  void Look(Glance glance, exec::Batch positions, int64_t* seen);

  // Lists the options of unfinished positions, with the row that each comes from. Fails on a fault,
  // and if there are over `most`.
  bool Generate(exec::Batch positions, size_t most, Sighted& options, Growing<uint32_t>& sources);

  // Why one position has no ending or cannot be expanded.
  Failure ObstacleAt(exec::Batch position, const std::string& name);

 private:
  void LookAgainWhereUnsure(exec::Batch positions, int64_t* seen);
  void LookAroundFault(Glance glance, exec::Batch positions, int64_t* seen);
  exec::Kernel& Generator();
  exec::Kernel& Looker(Glance glance);

  const Problem& problem_;
  ir::Routine moves_;
  std::unique_ptr<exec::Kernel> generator_;
  std::array<std::unique_ptr<exec::Kernel>, kGlanceCount> lookers_;
  size_t faults_ = 0;
};

}  // namespace pile::solve::explore
