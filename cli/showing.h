#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.h"
#include "runtime/query/starts.h"
#include "runtime/report/positions/judge.h"

namespace pile::cli {

// What the commands that show positions share.

Option StartOption(bool repeatable);
Option PatienceOption();
double Patience(const Invocation& invocation, double usual = 1);

// The starts that one `--start` names, or the file's own, with all that it takes to judge them.
class Starts {
 public:
  // Throws if there is none, or more than `most`.
  Starts(Invocation& invocation, sema::Program& program, const std::optional<std::string>& heaps,
         size_t most = 1);

  const ir::Task& task() const { return task_; }
  const std::vector<query::Start>& all() const { return starts_; }
  const report::Position& first() const { return starts_.front().position; }
  report::Judge& judge() { return judge_; }

 private:
  ir::Task task_;
  std::vector<query::Start> starts_;
  report::Referee referee_;
  report::Judge judge_;
};

// Each `--start`, or else one entry for the file's own.
std::vector<std::optional<std::string>> GivenStarts(const Invocation& invocation);

// `--format` with these choices, of which the first is the default, and `--output`.
std::vector<Option> OutputOptions(std::vector<std::string_view> formats);
// By `--format`, by `--json`, or by the ending of the output file's name.
std::string ChosenFormat(const Invocation& invocation,
                         const std::vector<std::string_view>& formats);
// Writes to the output file, whole or not at all, or else to standard output.
void Emit(Invocation& invocation,
          const std::function<void(std::ostream&, const report::Style&)>& write);

Command SolveCommand();
Command TreeCommand();
Command TableCommand();
Command ExplainCommand();
Command PlayCommand();

}  // namespace pile::cli
