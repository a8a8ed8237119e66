#pragma once

#include <span>
#include <vector>

#include "runtime/exec/kernel.h"

namespace pile::solve {

// A batch that owns its rows.
class Columns {
 public:
  explicit Columns(size_t width, size_t count = 0)
      : columns_(width, std::vector<int64_t>(count)), pointers_(width), count_(count) {}

  size_t width() const { return columns_.size(); }
  size_t count() const { return count_; }
  std::vector<int64_t>& operator[](size_t column) { return columns_[column]; }
  const std::vector<int64_t>& operator[](size_t column) const { return columns_[column]; }

  void Resize(size_t count) {
    for (auto& column : columns_) column.resize(count);
    count_ = count;
  }
  void Append(std::span<const int64_t> row) {
    for (size_t i = 0; i < width(); ++i) columns_[i].push_back(row[i]);
    ++count_;
  }
  void Append(exec::Batch from, size_t row) {
    for (size_t i = 0; i < width(); ++i) columns_[i].push_back(from.columns[i][row]);
    ++count_;
  }

  // These two are valid until the number of rows changes.
  std::span<int64_t* const> outputs() {
    for (size_t i = 0; i < width(); ++i) pointers_[i] = columns_[i].data();
    return pointers_;
  }
  exec::Batch batch() { return {{outputs().data(), width()}, count_}; }

 private:
  std::vector<std::vector<int64_t>> columns_;
  std::vector<int64_t*> pointers_;
  size_t count_;
};

inline std::vector<int64_t> RowAt(exec::Batch rows, size_t index) {
  std::vector<int64_t> row;
  row.reserve(rows.columns.size());
  for (const int64_t* column : rows.columns) row.push_back(column[index]);
  return row;
}

// `count` rows of a batch, from the row `first` on. `columns` holds the result's pointers.
inline exec::Batch Slice(exec::Batch batch, size_t first, size_t count,
                         std::vector<const int64_t*>& columns) {
  columns.clear();
  for (const int64_t* column : batch.columns) columns.push_back(column + first);
  return {columns, count};
}

}  // namespace pile::solve
