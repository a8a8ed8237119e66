#include "runtime/solve/dense/sweep/opaque_moves.h"

#include "compiler/analysis/unroll.h"

namespace pile::solve::dense {
namespace {

using ir::Expr;
using ir::Op;

bool IsSingleOpaque(const RowMove& move) {
  return move.shape == analysis::MoveMap::Shape::kOpaque &&
         !analysis::HasLoops(move.branch.clauses);
}

// The flat address of the move's target, or 0 if it is illegal or leaves the grid.
Expr AddressOf(ir::Module& module, const Grid& grid, const RowMove& move) {
  analysis::Ranges ranges(module, grid.Coordinates());
  ranges.Assume(move.possible);
  Expr valid = move.possible;
  Expr address = module.Const(0);
  for (int axis = 0; axis <= grid.row_axes(); ++axis) {
    const Expr target = move.branch.outputs[axis];
    const int64_t extent = grid.axes[axis].extent;
    for (const Expr bound : {module.Binary(Op::kLe, module.Const(0), target),
                             module.Binary(Op::kLt, target, module.Const(extent))}) {
      if (ranges.Of(bound) != analysis::Interval::Of(1)) valid = module.And(valid, bound);
    }
    const int64_t factor = axis == grid.row_axes() ? Table::FlatStride(extent) : extent;
    address =
        module.Binary(Op::kAdd, module.Binary(Op::kMul, address, module.Const(factor)), target);
  }
  return module.Select(valid, module.Binary(Op::kAdd, address, module.Const(kWord)),
                       module.Const(0));
}

}  // namespace

bool OpaqueMoves::WantFlatTable(const Blueprint& print) {
  const Grid& grid = print.grid;
  const double cells =
      grid.RowCount() * static_cast<double>(Table::FlatStride(grid.inner().size()));
  return std::ranges::any_of(print.moves, IsSingleOpaque) && !grid.is_ranked() &&
         cells + kWord < INT32_MAX;
}

OpaqueMoves::OpaqueMoves(const Problem& problem, const Blueprint& print, const Table& table,
                         Frontier::View& frontier)
    : grid_(print.grid),
      table_(table),
      frontier_(frontier),
      stride_(Table::FlatStride(grid_.inner().size())) {
  const int width = grid_.row_axes() + 1;
  std::vector<Expr> addresses;
  ir::Routine targets{.inputs = width};
  for (const RowMove& move : print.moves) {
    if (table.flat() != nullptr && IsSingleOpaque(move)) {
      addresses.push_back(AddressOf(problem.module, grid_, move));
    } else if (move.shape == analysis::MoveMap::Shape::kOpaque) {
      targets.branches.push_back(move.branch);
    }
  }
  const auto compile = [&](const ir::Routine& routine) {
    return problem.context.Compile(problem.module, routine, {.input_ranges = grid_.Coordinates()});
  };
  addressed_moves_ = addresses.size();
  addresses_.resize(addressed_moves_ * grid_.planes());
  if (!addresses.empty()) address_kernel_ = compile(ir::Routine::Of(width, addresses));
  if (!targets.branches.empty()) target_kernel_ = compile(targets);
}

void OpaqueMoves::Pull(Group& group, const RowReader& reader) {
  near_addresses_.clear();
  edges_.clear();
  if (target_kernel_) first_edge_.assign(group.tile.size() * group.planes.size(), 0);
  for (int plane = 0; plane < std::ssize(group.planes); ++plane) {
    if (group.planes[plane].open.Meet(group.tile).empty()) continue;
    if (address_kernel_) Gather(group, plane, reader.Coordinates(group.first_in_batch + plane));
    if (target_kernel_) Expand(group, plane, reader.Coordinates(group.first_in_batch + plane));
  }
}

void OpaqueMoves::Gather(Group& group, int plane, std::vector<int64_t> coordinates) {
  const Run tile = group.tile;
  const Run open = group.planes[plane].open.Meet(tile);
  const std::span lists(addresses_.data() + plane * addressed_moves_, addressed_moves_);
  std::vector<int32_t*> outputs;
  for (std::vector<int32_t>& list : lists) {
    list.resize(tile.size());
    std::fill(list.begin(), list.begin() + (open.begin - tile.begin), 0);
    std::fill(list.begin() + (open.end - tile.begin), list.end(), 0);
    outputs.push_back(list.data() + (open.begin - tile.begin));
  }
  coordinates.back() = open.begin;
  address_kernel_->MapRun(coordinates, grid_.row_axes(), open.size(), outputs);

  const Cells& cells = table_.cells();
  const auto group_begin = static_cast<int32_t>(kWord + group.first_row * stride_);
  const int64_t solved_end = group_begin + (group.planes.size() == 1 ? tile.begin : 0);
  for (const std::vector<int32_t>& list : lists) {
    const auto [greatest, earlier] = loops_.greatest(list.data(), tile.size(), group_begin);
    if (earlier > 0)
      frontier_.AwaitAllUpTo((earlier - kWord) / stride_, (earlier - kWord) % stride_ + 1);
    if (greatest >= solved_end) {
      near_addresses_.push_back({plane, list.data() - tile.begin});
    } else {
      cells.gather(group.planes[plane].best + cells.Words(tile.begin), tile.size(), table_.flat(),
                   list.data());
    }
  }
}

void OpaqueMoves::Expand(Group& group, int plane, std::vector<int64_t> coordinates) {
  const Axis& inner = grid_.inner();
  const Run open = group.planes[plane].open.Meet(group.tile);
  Columns positions(coordinates.size());
  std::vector<int64_t> undecided;
  for (int64_t cell = open.begin; cell < open.end; ++cell) {
    if (table_.cells().Get(group.planes[plane].best, cell) == table_.cells().top()) continue;
    coordinates.back() = inner.CoordinateAt(cell);
    positions.Append(coordinates);
    undecided.push_back(cell);
  }
  if (undecided.empty()) return;
  std::vector<int64_t> rows;
  std::vector<int64_t> sources;
  target_kernel_->Expand(positions.batch(), [&](const exec::Rows& moves) {
    rows.resize(moves.values.count);
    grid_.RowsOf(moves.values.columns, rows.size(), rows.data());
    sources.resize(rows.size());
    // The last cell of an earlier group that is needed, as a row and a cell in it.
    std::pair<int64_t, int64_t> latest{-1, 0};
    for (size_t i = 0; i < rows.size(); ++i) {
      sources[i] = inner.IndexOf(moves.values.columns.back()[i]);
      if (sources[i] < 0) rows[i] = -1;
      if (rows[i] < group.first_row) latest = std::max(latest, {rows[i], sources[i]});
    }
    if (latest.first >= 0) frontier_.AwaitAllUpTo(latest.first, latest.second + 1);
    for (size_t i = 0; i < rows.size(); ++i) {
      if (rows[i] < 0) continue;
      const int64_t cell = undecided[moves.sources[i]];
      if (rows[i] >= group.first_row && KeepIfNear(group, plane, cell, rows[i], sources[i]))
        continue;
      const uint32_t worth = table_.At(rows[i], sources[i]);
      if (worth != 0) table_.cells().Raise(group.planes[plane].best, cell, worth);
    }
    return true;
  });
}

bool OpaqueMoves::KeepIfNear(const Group& group, int plane, int64_t cell, int64_t row,
                             int64_t source) {
  if (row >= group.end_row() || source > cell) throw OutOfOrder();
  if (source < group.tile.begin) return false;
  int32_t& first = first_edge_[(cell - group.tile.begin) * group.planes.size() + plane];
  edges_.push_back({static_cast<int32_t>(row - group.first_row),
                    static_cast<int32_t>(source - group.tile.begin), first});
  first = static_cast<int32_t>(edges_.size());
  return true;
}

uint32_t OpaqueMoves::NearBest(const Group& group, int plane, int64_t cell) const {
  const Cells& cells = table_.cells();
  uint32_t best = 0;
  for (const NearAddresses& near : near_addresses_) {
    if (near.plane != plane) continue;
    const int64_t address = near.by_cell[cell];
    const int64_t inside = address - (kWord + group.first_row * stride_);
    if (inside >= cell) {
      const int64_t to_plane = inside / stride_;
      if (to_plane >= std::ssize(group.planes) ||
          std::pair(inside % stride_, to_plane) >= std::pair<int64_t, int64_t>(cell, plane)) {
        throw OutOfOrder();
      }
    }
    best = std::max(best, cells.Get(table_.flat(), address));
  }
  if (edges_.empty()) return best;
  const int64_t place = cell - group.tile.begin;
  for (int32_t next = first_edge_[place * group.planes.size() + plane]; next != 0;) {
    const Edge& edge = edges_[next - 1];
    if (edge.cell == place && edge.plane >= plane) throw OutOfOrder();
    best = std::max(best,
                    cells.Get(group.planes[edge.plane].stored.data, group.tile.begin + edge.cell));
    next = edge.next;
  }
  return best;
}

}  // namespace pile::solve::dense
