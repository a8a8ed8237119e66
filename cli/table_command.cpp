#include <charconv>
#include <ostream>

#include "cli/map_subject.h"
#include "cli/showing.h"
#include "compiler/messages/positions.h"
#include "runtime/report/positions/explain/ladder.h"
#include "runtime/report/positions/json.h"
#include "runtime/report/positions/map/map_writers.h"
#include "runtime/report/positions/terminal.h"

namespace pile::cli {
namespace {

// Every cell is part of the answer, so a map waits longer than the other commands.
constexpr double kMapPatience = 10;
// Each level costs a pass over the map.
constexpr int64_t kMaxUpTo = 1'000'000;

std::vector<std::string_view> Formats() { return {"text", "csv", "svg", "json"}; }

analysis::Interval ParseRange(const std::string& text) {
  const auto read = [](std::string_view digits, int64_t& number) {
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return error == std::errc() && end == digits.data() + digits.size();
  };
  analysis::Interval range;
  const std::string_view whole = text;
  const size_t dots = whole.find("..");
  if (dots == std::string::npos || !read(whole.substr(0, dots), range.low) ||
      !read(whole.substr(dots + 2), range.high) || range.empty()) {
    throw Failure::BadInput({.cause = {msg::kBadRange, text}, .example = "--range 1..100"});
  }
  return range;
}

report::LevelMap MapOf(Invocation& invocation, sema::Program& program, const MapSubject& subject,
                       const std::vector<std::string>& ranges, double patience) {
  const size_t axes = subject.task.loops.size();
  if (ranges.size() > axes) throw Failure::BadInput({{msg::kTooManyRanges, axes}});
  report::MapRequest request{.up_to = invocation.arguments().Integer("--up-to", 0, kMaxUpTo),
                             .patience = patience};
  for (size_t i = 0; i < axes; ++i) {
    // One range serves both axes.
    request.axes.push_back(
        ranges.empty() ? UsualAxis(program.module(), invocation.context(), subject, i)
                       : report::AxisOver(subject.names[i],
                                          ParseRange(ranges[std::min(i, ranges.size() - 1)])));
  }
  report::LevelMap map = MapLevels(program.module(), subject.task, invocation.context(),
                                   invocation.tuning(), std::move(request));
  map.fixed = subject.fixed;
  map.leading_heaps = subject.leading_heaps;
  return map;
}

// The text form also tells about the values of the file's one param, which an exam's task asks
// about: their line is hard to read off a grid, and their range may be too long to map.
void ShowWithParam(Invocation& invocation, sema::Program& program, const ir::Task& own,
                   const MapSubject& subject) {
  exec::Context& context = invocation.context();
  std::vector<MapSubject> subjects = {subject};
  if (subject.names.size() == 2) subjects.push_back(ChooseSubject(program, context, own, true));
  report::Document first_levels;
  if (UsualAxis(program.module(), context, subjects.back(), 0).clipped) {
    report::Referee referee(program.module(), own.game, context);
    ListFirstLevels(first_levels, referee, invocation.tuning(), own, Patience(invocation));
  }
  const bool needs_map = first_levels.blocks.empty();
  std::vector<report::LevelMap> maps;
  const std::optional<Failure> failure = report::Attempt(context.budget(), std::nullopt, [&] {
    for (const MapSubject& each : subjects) {
      maps.push_back(MapOf(invocation, program, each, {},
                           needs_map ? Patience(invocation, kMapPatience) : Patience(invocation)));
    }
  });
  if (failure && needs_map && maps.empty()) throw Failure(*failure);
  Emit(invocation, [&](std::ostream& out, const report::Style& style) {
    for (const report::LevelMap& map : maps) WriteMap(out, map, style);
    WriteText(out, first_levels, style);
    out << (needs_map ? "" : "\n");
    WriteLegend(out, style);
  });
}

ExitStatus Table(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  const std::unique_ptr<sema::Program> program = invocation.Load();
  const std::string format = ChosenFormat(invocation, Formats());
  const ir::Task own = program->Positions(arguments.Value("--start"));
  const MapSubject subject =
      ChooseSubject(*program, invocation.context(), own, arguments.Has("--params"));
  const std::vector<std::string> ranges = arguments.Values("--range");
  if (format == "text" && ranges.empty() && own.loops.size() == 1) {
    ShowWithParam(invocation, *program, own, subject);
    return ExitStatus::kDone;
  }
  const report::LevelMap map =
      MapOf(invocation, *program, subject, ranges, Patience(invocation, kMapPatience));
  Emit(invocation, [&](std::ostream& out, const report::Style& style) {
    if (format == "json") return WriteJson(out, map, style.language);
    if (format == "csv") return WriteCsv(out, map, style.language);
    if (format == "svg") return WriteSvg(out, map, style.language);
    WriteMap(out, map, style);
    WriteLegend(out, style);
  });
  return ExitStatus::kDone;
}

}  // namespace

Command TableCommand() {
  Command command{.name = "table",
                  .help = msg::kHelpTable,
                  .options = {{"--range", "A..B", msg::kHelpMapRange, true},
                              {"--params", "", msg::kHelpMapParams},
                              {"--up-to", "LEVEL", msg::kHelpMapUpTo},
                              StartOption(false),
                              PatienceOption()},
                  .run = Table};
  for (Option& option : OutputOptions(Formats())) command.options.push_back(std::move(option));
  return command;
}

}  // namespace pile::cli
