#pragma once

#include <iosfwd>
#include <span>

#include "runtime/report/task_result.h"
#include "runtime/report/variants.h"

namespace pile::report {

// The counts of `pilec test`.
struct TestTotals {
  int64_t files = 0;
  int64_t passed = 0;
  int64_t failed = 0;
};

// Each writes one line. docs/command.md gives the shapes.
void WriteJson(std::ostream& out, std::span<const TaskResult> results, Language language);
void WriteJson(std::ostream& out, const Variants& variants);
void WriteJson(std::ostream& out, const TestTotals& totals);

}  // namespace pile::report
