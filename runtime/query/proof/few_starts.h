#pragma once

#include <span>
#include <vector>

#include "runtime/query/proof/start_set.h"

// Enumeration can evaluate anything. Once a proof has cut a task down to a few starts, it is asked
// about those.
namespace pile::query::proof {

// They are written into the task as constants, which takes about 50 ms for this many.
inline constexpr int64_t kMaxListedStarts = 1 << 17;

// The answer that these items have at the given values of the task's params.
Answer AskAt(const Inquiry& inquiry, std::span<const ir::Item> items,
             const std::vector<int64_t>& params);

// The answer to the whole task, given that `set` is finite and holds every start that qualifies.
// Gives nothing if the set is too large for that.
std::optional<Answer> AskWithin(const Inquiry& inquiry, const StartSet& set);

}  // namespace pile::query::proof
