#pragma once

#include <optional>
#include <string>

#include "compiler/ir/task.h"
#include "runtime/solve/engine.h"
#include "runtime/solve/sums/grundy_table.h"
#include "runtime/solve/sums/sequence.h"

namespace pile::query {

// Why a period goes on for ever.
enum class Grounds {
  kObserved,  // it may not
  kWindow,
  kGuySmith,
  kInduction,
};

struct Regularity {
  // With the least period and preperiod; nothing if no period shows.
  std::optional<solve::Sequence> sequence;
  Grounds grounds = Grounds::kObserved;
  int64_t checked = 0;  // how many heaps were solved, if nothing is proved
};

// How the value of one heap depends on its size.
struct Pattern {
  std::string heap_name;
  Regularity outcomes;
  std::optional<Regularity> grundy;  // if the game has such values
  bool is_sum = false;               // then the Grundy values decide several heaps too
  // From a lost heap, each take can be answered by one that makes up this amount.
  std::optional<int64_t> reply_total;
};

inline constexpr int64_t kMaxPatternHeap = solve::kMaxTableHeaps - 1;

struct PatternRequest {
  ir::Module& module;
  const ir::Task& own_starts;  // as the file gives them
  // The same game from one heap, whose size is its last loop; null if the game has several.
  const ir::Task* one_heap;
  exec::Context& context;
  const solve::Tuning& tuning;
  std::optional<int64_t> up_to;  // the largest heap to try, in place of a few seconds' work
};

// Throws a Failure if the heaps are not alike and independent, or the rules read a free param.
Pattern FindPattern(const PatternRequest& request);

}  // namespace pile::query
