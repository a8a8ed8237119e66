#include "runtime/solve/dense/rows/row_reader.h"

#include "runtime/solve/forecast.h"

namespace pile::solve::dense {
namespace {

using Shape = analysis::MoveMap::Shape;

// Only the hull, which needs no kernel for cells.
analysis::RowSet HullOf(const analysis::RowSet& set) { return {.hull = set.hull}; }

// Offsets are cut to this, which is still outside any row and keeps sums of them from overflowing.
constexpr int64_t kFarthest = int64_t{1} << 61;

}  // namespace

RowReader::RowReader(const Problem& problem, const Blueprint& print, const Cells& cells)
    : grid_(print.grid),
      cells_(cells),
      budget_(problem.context.budget()),
      open_values_(problem.module, problem.context, grid_.Coordinates()),
      open_(HullOf(print.open), open_values_, grid_.inner()),
      values_(problem.module, problem.context, grid_.Coordinates()),
      kept_(grid_.axes.size()) {
  const auto add = [&](std::vector<Fill>& fills, uint32_t code, const Region& region) {
    if (code != 0) fills.push_back({code, RowMask(region.cells, values_, grid_.inner())});
  };
  for (const Region& floor : print.floors) add(floors_, cells.Encode(floor.score), floor);
  for (const Region& end : print.endings) add(endings_, cells.Encode(end.score.Before()), end);
  for (const RowMove& move : print.moves) AddMove(move);
  open_values_.Compile();
  values_.Compile();
}

void RowReader::AddMove(const RowMove& move) {
  ir::Module& module = values_.module();
  const bool is_opaque = move.shape == Shape::kOpaque;
  const bool has_loops = !is_opaque && !move.loops.empty();
  const ir::Expr zero = module.Const(0);
  const analysis::RowSet unused{.hull = {zero, zero, zero}};
  const Piece piece{.lookup = move.lookup ? &*move.lookup : nullptr,
                    .move = static_cast<int32_t>(moves_.size()),
                    .is_point = move.shape == Shape::kPoint};
  Move& added = moves_.emplace_back(
      Move{RowMask(is_opaque || has_loops ? unused : move.guard, values_, grid_.inner()), piece});
  if (has_loops) {
    const auto [when, first, last] = move.guard.hull;
    ir::Branch branch{move.loops, move.target};
    branch.clauses.push_back({.expr = module.And(when, module.Binary(ir::Op::kLe, first, last))});
    branch.outputs.insert(branch.outputs.end(), {first, last});
    added.loop = values_.KernelFor({branch});
  } else if (!is_opaque) {
    for (const ir::Expr part : move.target) {
      added.target.push_back(values_.Add(part, move.guard.hull.when));
    }
  }
}

size_t RowReader::Load(Columns& rows) {
  open_values_.Evaluate(rows);
  const auto planes = static_cast<size_t>(grid_.planes());
  kept_.Resize(rows.count());
  open_cells_.resize(rows.count());
  size_t count = 0;
  for (size_t group = 0; group < rows.count(); group += planes) {
    bool any_open = false;
    for (size_t plane = 0; plane < planes; ++plane) {
      const Run open = open_cells_[count + plane] = open_.Hull(group + plane);
      any_open |= !open.empty();
      for (int axis = 0; axis < grid_.row_axes(); ++axis) {
        kept_[axis][count + plane] = rows[axis][group + plane];
      }
    }
    count += any_open ? planes : 0;
  }
  kept_.Resize(count);
  values_.Evaluate(kept_);
  numbers_.resize(count);
  grid_.RowsOf(kept_.batch().columns, count, numbers_.data());
  std::vector<const int64_t*> columns;
  for (Move& move : moves_) {
    if (move.target.empty()) continue;
    columns.clear();
    for (const int column : move.target) columns.push_back(values_[column]);
    move.target_rows.resize(count);
    grid_.RowsOf(columns, count, move.target_rows.data());
  }
  return count;
}

void RowReader::AddPieces(size_t row, int plane, std::vector<Piece>& pieces) {
  for (Move& move : moves_) {
    move.piece.plane = static_cast<int16_t>(plane);
    if (move.loop) AddLoopPieces(row, move.piece, *move.loop, pieces);
    if (move.target.empty() || move.target_rows[row] < 0) continue;
    const Run cells = move.guard.Hull(row).Meet(Open(row));
    if (cells.empty()) continue;
    Piece& piece = pieces.emplace_back(move.piece);
    piece.cells = cells;
    piece.row = move.target_rows[row];
    piece.offset = std::clamp(values_[move.target.back()][row], -kFarthest, kFarthest);
  }
}

void RowReader::AddLoopPieces(size_t row, Piece piece, exec::Kernel& loop,
                              std::vector<Piece>& pieces) {
  Columns input(grid_.axes.size());
  input.Append(kept_.batch(), row);
  const size_t offsets = grid_.row_axes();
  std::vector<int64_t> rows;
  loop.Expand(input.batch(), [&](const exec::Rows& found) {
    const auto columns = found.values.columns;
    rows.resize(found.values.count);
    grid_.RowsOf(columns, rows.size(), rows.data());
    for (size_t i = 0; i < rows.size(); ++i) {
      piece.row = rows[i];
      piece.offset = std::clamp(columns[offsets][i], -kFarthest, kFarthest);
      piece.cells = Open(row).Meet({columns[offsets + 1][i], columns[offsets + 2][i] + 1});
      if (piece.row >= 0 && !piece.Reaching({0, grid_.inner().size()}).empty()) {
        pieces.push_back(piece);
      }
    }
    // The list may double before the next look.
    RequireMemory(budget_, 2.0 * sizeof(Piece) * static_cast<double>(pieces.size()));
    return true;
  });
}

bool RowReader::Raise(std::vector<Fill>& fills, size_t row, Run tile, uint64_t* data,
                      MaskPool& pool) const {
  bool any = false;
  const size_t used = pool.used();
  for (Fill& fill : fills) {
    const Run run = fill.cells.Hull(row).Meet(tile);
    if (run.empty()) continue;
    cells_.fill(data, run, fill.code, fill.cells.Within(row, run, pool));
    pool.ReleaseTo(used);
    any = true;
  }
  return any;
}

void RowReader::RaiseToFloors(size_t row, Run tile, uint64_t* scores, MaskPool& pool) {
  // Closed cells score W0 too, and so are stored as 0.
  const Run open = Open(row).Meet(tile);
  const Run before{tile.begin, open.empty() ? tile.end : open.begin};
  if (!before.empty()) cells_.fill(scores, before, cells_.top(), nullptr);
  if (open.empty()) return;
  if (open.end < tile.end) cells_.fill(scores, {open.end, tile.end}, cells_.top(), nullptr);
  Raise(floors_, row, open, scores, pool);
}

bool RowReader::RaiseToEndings(size_t row, Run tile, uint64_t* worths, MaskPool& pool) {
  return Raise(endings_, row, tile, worths, pool);
}

Run RowReader::EndingsHull(size_t row) const {
  Run hull;
  for (const Fill& fill : endings_) hull = hull.Hull(fill.cells.Hull(row));
  return hull;
}

}  // namespace pile::solve::dense
