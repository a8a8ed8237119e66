#include "runtime/query/answer.h"

namespace pile::query {

std::vector<ir::Cell> Answer::Row() const {
  std::vector<ir::Cell> row;
  for (const auto& group : groups) row.insert(row.end(), group.begin(), group.end());
  if (row.empty()) row.push_back({ir::Cell::Kind::kNone});
  return row;
}

std::string Spell(const ir::Cell& cell) {
  constexpr const char* kWords[] = {"", "first", "second", "draw", "none"};
  if (cell.kind == ir::Cell::Kind::kNumber) return std::to_string(cell.number);
  return kWords[static_cast<int>(cell.kind)];
}

std::string Spell(std::span<const ir::Cell> cells, size_t most) {
  std::string text;
  for (const ir::Cell& cell : cells.first(std::min(most, cells.size()))) {
    text.append(text.empty() ? "" : " ").append(Spell(cell));
  }
  return cells.size() > most ? text + " ..." : text;
}

}  // namespace pile::query
