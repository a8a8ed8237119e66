#pragma once

#include "runtime/query/method.h"
#include "runtime/query/solution_cache.h"
#include "runtime/query/start_rows.h"

namespace pile::query {

// Answers by visiting the starts. Of an open or hopelessly long range it visits only a first part,
// for up to `search_seconds`, and throws what it found unless that settles the answer.
Answer Enumerate(const Inquiry& inquiry, StartRows& rows, SolutionCache& cache,
                 double search_seconds);

}  // namespace pile::query
