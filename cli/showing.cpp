#include "cli/showing.h"

#include <algorithm>
#include <sstream>

#include "cli/files.h"
#include "compiler/messages/positions.h"
#include "runtime/query/demand.h"

namespace pile::cli {
namespace {

// Longer than anyone waits, and short enough for a clock's arithmetic.
constexpr double kMostPatience = 1e6;

std::vector<query::Start> ListUpTo(size_t most, ir::Module& module, const ir::Task& task,
                                   exec::Context& context) {
  std::vector<query::Start> starts = query::ListStarts(module, task, context, most + 1);
  if (starts.empty()) throw Failure::BadInput({msg::kNoStartToShow});
  if (starts.size() <= most) return starts;
  const Text cause = most == 1 ? msg::kNeedsOneStart : Text(msg::kTooManyStartsToShow, most);
  throw Failure::BadInput({.cause = cause,
                           .example = task.loops.empty()
                                          ? ""
                                          : "-D " + task.loops.back().name + '=' +
                                                std::to_string(starts.back().params.back())});
}

}  // namespace

Option StartOption(bool repeatable) {
  return {"--start", "HEAPS", msg::kHelpStartHeaps, repeatable};
}

Option PatienceOption() { return {"--patience", "SECONDS", msg::kHelpPatience}; }

double Patience(const Invocation& invocation, double usual) {
  return std::min(invocation.arguments().Seconds("--patience").value_or(usual), kMostPatience);
}

Starts::Starts(Invocation& invocation, sema::Program& program,
               const std::optional<std::string>& heaps, size_t most)
    : task_(program.Positions(heaps)),
      starts_(ListUpTo(most, program.module(), task_, invocation.context())),
      referee_(program.module(), task_.game, invocation.context()),
      judge_(referee_, invocation.tuning(), query::DemandOf(program.module(), task_),
             Patience(invocation)) {}

std::vector<std::optional<std::string>> GivenStarts(const Invocation& invocation) {
  const std::vector<std::string> given = invocation.arguments().Values("--start");
  if (given.empty()) return {std::nullopt};
  return {given.begin(), given.end()};
}

std::vector<Option> OutputOptions(std::vector<std::string_view> formats) {
  const Text help =
      Text::Join({msg::kHelpShowFormat, Text::Join({formats.begin(), formats.end()}, ", ")}, ": ");
  return {{"--format", "FORMAT", help, false, std::move(formats)},
          {"--output", "FILE", msg::kHelpShowOutput}};
}

std::string ChosenFormat(const Invocation& invocation,
                         const std::vector<std::string_view>& formats) {
  if (const auto format = invocation.arguments().Value("--format")) return *format;
  if (invocation.json()) return "json";
  const std::string path = invocation.arguments().Value("--output").value_or("");
  for (const std::string_view format : formats) {
    if (path.ends_with('.' + std::string(format == "markdown" ? "md" : format)))
      return std::string(format);
  }
  return std::string(formats.front());
}

void Emit(Invocation& invocation,
          const std::function<void(std::ostream&, const report::Style&)>& write) {
  const std::optional<std::string> path = invocation.arguments().Value("--output");
  if (!path || path == "-") return write(invocation.out(), invocation.style());
  std::ostringstream bytes;
  write(bytes, {.language = invocation.language()});
  WriteFile(*path, bytes.view());
}

}  // namespace pile::cli
