#pragma once

#include "runtime/query/rows/class_reader.h"

namespace pile::query::rows {

// Answers the task from the table, row by row. May throw a Fault for a start that does not count.
Answer ReadRows(const Inquiry& inquiry, const Frame& frame, const solve::dense::SolvedTable& table,
                const std::vector<ClassTask>& classes);

}  // namespace pile::query::rows
