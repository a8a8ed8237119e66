#pragma once

#include "runtime/solve/dense/cells/bit_loops.h"
#include "runtime/solve/dense/cells/table.h"
#include "runtime/solve/dense/rows/row_reader.h"
#include "runtime/solve/dense/sweep/frontier.h"
#include "runtime/solve/dense/sweep/group.h"

namespace pile::solve::dense {

// Moves of no known shape, worked out for each cell by a kernel. In a flat table a single move is
// compiled to the address of its target, and costs a gather.
class OpaqueMoves {
 public:
  OpaqueMoves(const Problem& problem, const Blueprint& print, const Table& table,
              Frontier::View& frontier);

  // Whether the table should be flat for the sake of these moves.
  static bool WantFlatTable(const Blueprint& print);

  // Raises `best` by the options that are solved, and keeps those inside the tile for NearBest.
  void Pull(Group& group, const RowReader& reader);
  bool any_near() const { return !near_addresses_.empty() || !edges_.empty(); }

  // The best of the options kept for this cell. Earlier cells must be stored by now.
  uint32_t NearBest(const Group& group, int plane, int64_t cell) const;

 private:
  struct NearAddresses {
    int plane;
    const int32_t* by_cell;
  };
  // The options of one cell form a list.
  struct Edge {
    int32_t plane;
    int32_t cell;  // from the start of the tile
    int32_t next;
  };

  void Gather(Group& group, int plane, std::vector<int64_t> coordinates);
  void Expand(Group& group, int plane, std::vector<int64_t> coordinates);
  // For an option that is not in an earlier group.
  bool KeepIfNear(const Group& group, int plane, int64_t cell, int64_t row, int64_t source);

  const Grid& grid_;
  const Table& table_;
  Frontier::View& frontier_;
  BitLoops loops_ = BitLoops::ForHost();
  int64_t stride_;

  std::unique_ptr<exec::Kernel> address_kernel_;
  size_t addressed_moves_ = 0;
  std::vector<std::vector<int32_t>> addresses_;  // by plane, then move
  std::vector<NearAddresses> near_addresses_;

  std::unique_ptr<exec::Kernel> target_kernel_;
  std::vector<int32_t> first_edge_;  // by cell, then plane; from 1, and 0 for none
  std::vector<Edge> edges_;
};

}  // namespace pile::solve::dense
