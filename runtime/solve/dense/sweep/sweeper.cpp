#include "runtime/solve/dense/sweep/sweeper.h"

#include <utility>

#include "runtime/solve/dense/cells/prefault.h"
#include "runtime/solve/dense/rows/row_walk.h"

namespace pile::solve::dense {
namespace {

using Shape = analysis::MoveMap::Shape;

// In cells times moves: a millisecond or less.
constexpr int64_t kWorkBetweenTicks = 1 << 20;
constexpr size_t kMinShiftSet = 32;

bool AnyBit(Mask mask, Run run) {
  for (int64_t word = run.first_word(); mask != nullptr && word < run.end_word(); ++word) {
    if ((mask[word] & run.BitsIn(word)) != 0) return true;
  }
  return mask == nullptr;
}

}  // namespace

Sweeper::Sweeper(const Problem& problem, const Blueprint& print, Table& table, const Table* won,
                 Frontier& frontier, Share share)
    : problem_(problem),
      print_(print),
      table_(table),
      won_(won),
      cells_(table.cells()),
      share_(share),
      frontier_(frontier),
      view_(frontier, share.worker),
      reader_(problem, print, cells_),
      pool_(share.tile_cells),
      spare_(share.tile_cells, cells_.width),
      best_(print.grid.planes(), spare_),
      preset_(print.grid.planes(), spare_),
      settler_(cells_, share.tile_cells, pool_) {
  group_.planes.resize(print.grid.planes());
  if (print.Has(Shape::kOpaque)) opaque_.emplace(problem, print, table, view_);
  for (int move = 0; move < std::ssize(print.moves); ++move) {
    if (print.moves[move].shape != Shape::kRay) continue;
    const std::vector<int64_t>& step = print.moves[move].step;
    if (std::all_of(step.begin(), step.end() - 1, [](int64_t part) { return part == 0; })) {
      in_row_ray_moves_.push_back(move);
    } else {
      rays_.push_back({move, Lines(problem.context.budget(), print.grid, cells_, step)});
    }
  }
}

void Sweeper::SweepAll() {
  RowWalk walk(print_.grid, share_.first_slab + share_.worker, share_.workers);
  Columns rows(print_.grid.axes.size());
  while (walk.Next(rows)) {
    const size_t count = reader_.Load(rows);
    for (size_t row = 0; row < count; row += group_.planes.size()) SolveGroup(row);
    Tick(kWorkBetweenTicks / 16);
  }
  view_.Finish();
}

void Sweeper::Record(const Tuning& tuning) const {
  for (const std::string& technique : used_) tuning.Record(technique);
  if (settler_.settled_near()) tuning.Record("near-moves");
}

void Sweeper::SolveGroup(size_t first_in_batch) {
  group_.first_in_batch = first_in_batch;
  group_.first_row = reader_.Number(first_in_batch);
  view_.Reach(group_.first_row, 0);
  Run span;
  for (size_t i = 0; i < group_.planes.size(); ++i) {
    span = span.Hull(group_.planes[i].open = reader_.Open(first_in_batch + i));
  }
  CollectMoves();
  HasOneLostCell() ? FindLostCell(span.WholeWords()) : SolveRows(span.WholeWords());
  AddToLines();
  view_.Reach(group_.end_row(), 0);
}

void Sweeper::CollectMoves() {
  earlier_.clear();
  own_.clear();
  in_row_rays_.clear();
  for (int plane = 0; plane < std::ssize(group_.planes); ++plane) {
    const size_t row = group_.first_in_batch + plane;
    reader_.AddPieces(row, plane, earlier_);
    for (const int move : in_row_ray_moves_) {
      const int64_t distance = -print_.moves[move].step.back();
      in_row_rays_.push_back({plane, distance, reader_.Guard(move).Hull(row), nullptr,
                              std::vector<uint32_t>(distance)});
    }
    if (rays_.empty()) continue;
    const std::vector<int64_t> coordinates = reader_.Coordinates(row);
    for (Ray& ray : rays_) {
      ray.crossings.resize(group_.planes.size());
      ray.crossings[plane] = ray.lines.Through(coordinates);
    }
  }
  size_t kept = 0;
  for (const Piece& piece : earlier_) {
    if (piece.row < group_.first_row) {
      earlier_[kept++] = piece;
    } else {
      own_.push_back(piece);
    }
  }
  earlier_.resize(kept);
}

// If any amount may be taken along the row, every open cell after the first lost one is won.
bool Sweeper::HasOneLostCell() const {
  if (in_row_rays_.size() != 1 || !cells_.are_bits() || !own_.empty() || opaque_) return false;
  const RayInRow& ray = in_row_rays_[0];
  const Run open = group_.planes[0].open;
  return ray.distance == 1 && print_.moves[in_row_ray_moves_[0]].guard.is_span() &&
         ray.cells.Covers({open.begin + 1, open.end});
}

// The cells before this are won by a move that stays in its column.
int64_t Sweeper::WonPrefix() {
  int64_t prefix = 0;
  for (Ray& ray : rays_) {
    const RowMask& guard = reader_.Guard(ray.move);
    const Run cells = guard.Hull(group_.first_in_batch);
    if (print_.moves[ray.move].step.back() != 0 || !guard.is_span() || cells.begin > 0) continue;
    Lines::Line& line = *ray.crossings[0].line;
    line.full_words =
        bit_loops_.skip_words(line.worths, line.full_words, cells.end / kWord, ~uint64_t{0});
    prefix = std::max(prefix, std::min(line.full_words, cells.end / kWord) * kWord);
  }
  return prefix;
}

void Sweeper::FindLostCell(Run span) {
  const Run endings = reader_.EndingsHull(group_.first_in_batch);
  Plane& plane = group_.planes[0];
  std::vector<std::pair<int64_t, uint64_t>> lost_words;
  int64_t begin = std::max(span.begin, WonPrefix());
  if (!endings.empty()) begin = std::min(begin, endings.WholeWords().begin);
  // Tiles start small, as the lost cell is often the first that is not plainly won.
  for (int64_t length = 2 * kWord; begin < (lost_words.empty() ? span.end : endings.end);
       begin += length, length = std::min(4 * length, share_.tile_cells)) {
    const Run tile = group_.tile = span.Meet({begin, begin + length});
    GatherEarlierOptions();
    int64_t word = tile.first_word();
    if (!group_.has_presets)
      word = bit_loops_.skip_words(plane.best, word, tile.end_word(), ~uint64_t{0});
    for (; word < tile.end_word() && (lost_words.empty() || group_.has_presets); ++word) {
      const uint64_t candidates = lost_words.empty() ? ~plane.best[word] | plane.preset[word] : 0;
      const uint64_t lost = plane.preset[word] | (candidates & (0 - candidates));
      if (lost != 0) lost_words.emplace_back(word, lost);
    }
  }
  plane.stored = {};
  if (lost_words.empty()) return;
  const Run kept{lost_words.front().first * kWord, (lost_words.back().first + 1) * kWord};
  plane.stored = table_.Make(group_.first_row, kept, share_.worker);
  for (const auto& [word, lost] : lost_words) plane.stored.data[word] = lost;
}

void Sweeper::SolveRows(Run span) {
  for (size_t i = 0; i < group_.planes.size(); ++i) {
    group_.planes[i].stored = table_.Make(group_.first_row + i, span, share_.worker);
  }
  if (print_.grid.outer_axes() > 0) return SolveTiles(span, nullptr);
  if (own_.size() >= kMinShiftSet && print_.grid.rows() == 1 && cells_.are_bits() &&
      span.size() > share_.tile_cells && problem_.tuning.Allows("shift-sets")) {
    ShiftSet shifts(problem_, print_, group_.planes[0], share_.tile_cells, own_);
    SolveTiles(span, &shifts);
    used_.insert("shift-sets");
    if (shifts.pushes()) used_.insert("pushing");
    return;
  }
  std::vector<Row> rows(group_.planes.size());
  std::ranges::transform(group_.planes, rows.begin(), &Plane::stored);
  WhileClearingPages(problem_.context, cells_, rows, [&] { SolveTiles(span, nullptr); });
}

void Sweeper::SolveTiles(Run span, ShiftSet* shifts) {
  for (int64_t begin = span.begin; begin < span.end; begin += share_.tile_cells) {
    const Run tile = group_.tile = span.Meet({begin, begin + share_.tile_cells});
    GatherEarlierOptions();
    if (shifts) shifts->Pull(group_.planes[0].best, tile);
    if (opaque_) opaque_->Pull(group_, reader_);
    if (shifts && !opaque_ && in_row_rays_.empty() && shifts->TrySieve(group_)) {
      used_.insert("sieve");
    } else {
      ClipOwnPieces();
      settler_.Settle(group_, in_tile_, opaque_ ? &*opaque_ : nullptr, in_row_rays_);
    }
    if (!cells_.are_bits()) CheckLevels();
    if (shifts) shifts->Push(tile);
    view_.Reach(group_.first_row, tile.end);
  }
}

void Sweeper::GatherEarlierOptions() {
  const Run tile = group_.tile;
  pool_.ReleaseTo(0);
  const bool presets_are_clear = !std::exchange(group_.has_presets, false);
  for (size_t i = 0; i < group_.planes.size(); ++i) {
    Plane& plane = group_.planes[i];
    const size_t row = group_.first_in_batch + i;
    if (!presets_are_clear) preset_[i].Cleared({0, share_.tile_cells});
    plane.preset = preset_[i].From(tile.begin);
    plane.best = best_[i].Cleared(tile);
    reader_.RaiseToFloors(row, tile, plane.best, pool_);
    const Row won = won_ != nullptr ? (*won_)[group_.first_row + i] : Row{};
    if (const Run run = won.cells.Meet(tile); !run.empty()) {
      cells_.pull(plane.best, run, won.data, 0, nullptr);
    }
    group_.has_presets |= reader_.RaiseToEndings(row, tile, plane.preset, pool_);
    for (const Ray& ray : rays_) {
      RowMask& guard = reader_.Guard(ray.move);
      const Run run = guard.Hull(row).Meet(tile);
      if (run.empty()) continue;
      const auto [line, offset] = ray.crossings[i];
      cells_.pull(plane.best, run, line->worths, offset, guard.Within(row, run, pool_));
    }
  }
  for (const Piece& piece : earlier_) {
    Run run = piece.cells.Meet(tile);
    if (run.empty()) continue;
    if (share_.workers > 1) view_.Await(piece.row, piece.LoadsBefore(run));
    const Row from = table_[piece.row];
    run = from.cells.empty() ? Run{} : run.Meet(piece.Reaching(from.cells));
    if (run.empty()) continue;
    const Mask mask =
        reader_.Guard(piece.move).Within(group_.first_in_batch + piece.plane, run, pool_);
    piece.Pull(cells_, group_.planes[piece.plane].best, run, from, mask, spare_);
    pool_.ReleaseTo(0);
  }
  Tick(tile.size() * (1 + std::ssize(earlier_) + std::ssize(own_)));
}

// Fills in_tile_, and tests that the pieces which do not lead to earlier groups keep the order.
void Sweeper::ClipOwnPieces() {
  in_tile_.clear();
  for (Piece piece : own_) {
    const bool own_group = piece.row < group_.end_row();
    piece.cells = piece.cells.Meet(group_.tile);
    if (piece.cells.empty()) continue;
    piece.cells = piece.Reaching(own_group ? group_.OfRow(piece.row).open
                                           : Run{0, print_.grid.inner().size()});
    if (piece.cells.empty()) continue;
    piece.mask =
        reader_.Guard(piece.move).Within(group_.first_in_batch + piece.plane, piece.cells, pool_);
    const bool goes_ahead =
        piece.is_shift() && std::pair(piece.offset, piece.row) >=
                                std::pair<int64_t, int64_t>(0, group_.first_row + piece.plane);
    if (own_group && !goes_ahead) {
      in_tile_.push_back(piece);
    } else if (AnyBit(piece.mask, piece.cells)) {
      throw OutOfOrder();
    }
  }
  for (size_t i = 0; i < in_row_rays_.size(); ++i) {
    RayInRow& ray = in_row_rays_[i];
    const Run run = ray.cells.Meet(group_.tile);
    if (run.empty()) continue;
    RowMask& guard = reader_.Guard(in_row_ray_moves_[i % in_row_ray_moves_.size()]);
    ray.mask = guard.Within(group_.first_in_batch + ray.plane, run, pool_);
  }
}

void Sweeper::CheckLevels() {
  for (const Plane& plane : group_.planes) {
    if (score_loops_.holds(plane.stored.data, group_.tile, cells_.overflow()))
      throw LevelOverflow();
  }
}

void Sweeper::AddToLines() {
  for (const Ray& ray : rays_) {
    for (size_t i = 0; i < group_.planes.size(); ++i) {
      const Row stored = group_.planes[i].stored;
      const auto [line, offset] = ray.crossings[i];
      if (stored.cells.empty()) continue;
      cells_.pull(line->worths, stored.cells.Shifted(offset), stored.data, -offset, nullptr);
    }
  }
}

void Sweeper::Tick(int64_t cells) {
  work_since_tick_ += cells;
  if (frontier_.abandoned()) throw Frontier::Abandoned();
  if (work_since_tick_ < kWorkBetweenTicks) return;
  work_since_tick_ = 0;
  // This sweep is then one of many, and cannot tell how far the job is.
  if (won_ != nullptr) return problem_.context.budget().Tick();
  const Grid& grid = print_.grid;
  const double in_row =
      static_cast<double>(group_.tile.begin) / static_cast<double>(grid.inner().size());
  const double rows_done =
      static_cast<double>(group_.first_row) + in_row * static_cast<double>(grid.planes());
  problem_.context.budget().Tick(rows_done / grid.RowCount());
}

}  // namespace pile::solve::dense
