#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/base/failure.h"
#include "compiler/ir/task.h"
#include "runtime/query/answer.h"

namespace pile::report {

// What came of one task.
struct TaskResult {
  const ir::Task* task = nullptr;
  std::optional<query::Answer> answer;
  // Why there is no answer, or how the answer differs from what the file expects.
  std::optional<Failure> failure;

  // For the forms that say more than the row.
  Text question;
  std::string start;                     // the position, if there is only one
  std::optional<query::Answer> unlucky;  // beside the exam's task 19

  ExitStatus status() const { return failure ? failure->status() : ExitStatus::kDone; }
};

// The failure of an `expect` or an `exactly`, if there is one.
std::optional<Failure> FindMismatch(const ir::Task& task, const query::Answer& answer);

}  // namespace pile::report
