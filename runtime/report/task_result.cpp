#include "runtime/report/task_result.h"

#include <algorithm>

#include "compiler/messages/report.h"

namespace pile::report {
namespace {

constexpr size_t kQuotedCells = 12;

Diagnostic WrongRow(const ir::Task& task, const std::vector<ir::Cell>& row) {
  const std::vector<ir::Cell>& expected = *task.expected;
  Diagnostic diagnostic{{msg::kUnexpectedAnswer, task.name, query::Spell(row, kQuotedCells),
                         query::Spell(expected, kQuotedCells)},
                        task.expected_span};
  if (std::max(row.size(), expected.size()) <= kQuotedCells) return diagnostic;
  const auto [got, wanted] = std::ranges::mismatch(row, expected);
  diagnostic.notes.push_back(got == row.end() || wanted == expected.end()
                                 ? Text(msg::kLengthsDiffer, row.size(), expected.size())
                                 : Text(msg::kFirstDifference, int64_t{got - row.begin()} + 1,
                                        query::Spell(*got), query::Spell(*wanted)));
  return diagnostic;
}

}  // namespace

std::optional<Failure> FindMismatch(const ir::Task& task, const query::Answer& answer) {
  std::vector<Diagnostic> diagnostics;
  if (task.expected && answer.Row() != *task.expected) {
    diagnostics.push_back(WrongRow(task, answer.Row()));
  }
  for (size_t i = 0; answer.miscounted && i < task.items.size(); ++i) {
    const ir::Item& item = task.items[i];
    const int64_t found = std::ssize(answer.groups[i]);
    if (item.aggregate != ir::Aggregate::kExactly || found == item.how_many) continue;
    diagnostics.push_back({{msg::kNotExactly, task.name, found, item.how_many}, item.span});
  }
  if (diagnostics.empty()) return std::nullopt;
  return Failure(ExitStatus::kExpectationFailed, std::move(diagnostics));
}

}  // namespace pile::report
