#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "compiler/analysis/independence.h"
#include "runtime/exec/context.h"

namespace pile::solve {

// The rule of one heap, ready to run. Its kernels are made on first use.
class HeapOptions {
 public:
  // `constants` bounds the rule's slots after the heap.
  HeapOptions(ir::Module& module, const analysis::HeapRule& rule, analysis::Box constants,
              exec::Context& context);

  // Calls `visit(index, parts)` for each move from the heap `first + index`, for `count` heaps.
  // Between batches of moves it stops if `go_on()` is false, and then returns false.
  template <typename Visit>
  bool Each(int64_t first, size_t count, std::span<const int64_t> constants, Visit visit,
            const std::function<bool()>& go_on) {
    parts_.clear();
    return Expand(first, count, constants, [&](const exec::Rows& rows) {
      Unpack(rows, visit);
      return go_on();
    });
  }

 private:
  // A computed list of parts comes a part to a row, and ends with this.
  static constexpr int64_t kEndOfList = -1;
  static constexpr size_t kComputed = 0;

  bool Expand(int64_t first, size_t count, std::span<const int64_t> constants,
              const std::function<bool(const exec::Rows&)>& visit);

  template <typename Visit>
  void Unpack(const exec::Rows& rows, Visit& visit) {
    const size_t arity = arities_[rows.branch];
    const size_t count = rows.values.count;
    const uint32_t* sources = rows.sources;
    const int64_t* firsts = rows.values.columns[0];
    if (arity == 1) {
      for (size_t row = 0; row < count; ++row) visit(sources[row], std::span(firsts + row, 1));
      return;
    }
    for (size_t row = 0; row < count; ++row) {
      if (arity == kComputed && firsts[row] != kEndOfList) {
        parts_.push_back(firsts[row]);
        continue;
      }
      for (size_t part = 0; part < arity; ++part) parts_.push_back(rows.values.columns[part][row]);
      visit(sources[row], std::span<const int64_t>(parts_));
      parts_.clear();
    }
  }

  const ir::Module& module_;
  exec::Context& context_;
  analysis::Box constants_;
  ir::Routine routine_;
  std::vector<size_t> arities_;  // how many parts each branch gives
  // Heaps that fit a table need fewer checks for overflow.
  std::unique_ptr<exec::Kernel> for_small_heaps_;
  std::unique_ptr<exec::Kernel> for_any_heaps_;
  std::vector<int64_t> inputs_;
  std::vector<const int64_t*> columns_;
  std::vector<int64_t> parts_;
};

}  // namespace pile::solve
