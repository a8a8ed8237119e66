#pragma once

#include <iosfwd>

#include "runtime/report/style.h"
#include "runtime/report/table.h"
#include "runtime/report/task_result.h"

namespace pile::report {

// The answer, the question in words and every value that qualifies. `result` has an answer.
void WriteAnswer(std::ostream& out, const TaskResult& result, const Style& style);

// A header, then one row for an aggregate task or a row for each start of a plain one. The cells
// are raw text.
Table AnswerTable(const ir::Task& task, const query::Answer& answer);

bool ReadsBetterAsTable(const ir::Task& task, const query::Answer& answer);

// What is worth saying beside an answer and its question: the start, every value that qualifies.
std::vector<Text> Remarks(const TaskResult& result);

}  // namespace pile::report
