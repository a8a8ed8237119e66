#include "cli/showing.h"
#include "compiler/messages/positions.h"
#include "runtime/report/positions/json.h"
#include "runtime/report/positions/tree/tree_pictures.h"
#include "runtime/report/positions/tree/tree_text.h"

namespace pile::cli {
namespace {

// What a person can read. JSON holds more, but no deeper than common parsers will nest.
constexpr report::TreeOptions kForReading{.plies = 24, .nodes = 400};
constexpr report::TreeOptions kForPrograms{.plies = 200, .nodes = 20'000};
// A node takes about 500 bytes.
constexpr int64_t kMaxTreeNodes = 1'000'000;

std::vector<std::string_view> Formats() { return {"text", "table", "dot", "svg", "json"}; }

ExitStatus Tree(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  const std::string format = ChosenFormat(invocation, Formats());
  report::TreeOptions options = format == "json" ? kForPrograms : kForReading;
  options.full = arguments.Has("--full");
  options.plies =
      static_cast<int>(arguments.Integer("--depth", 0, kMaxTreeNodes).value_or(options.plies));
  options.nodes = arguments.Integer("--nodes", 1, kMaxTreeNodes).value_or(options.nodes);

  const std::unique_ptr<sema::Program> program = invocation.Load();
  Starts starts(invocation, *program, arguments.Value("--start"));
  report::Judge& judge = starts.judge();
  // The moves of a full tree do not depend on who wins.
  const report::Value value =
      options.full ? judge.Appraise(starts.first()) : judge.Decide(starts.first());
  const report::GameTree tree = GrowTree(judge, starts.first(), value, options);
  Emit(invocation, [&](std::ostream& out, const report::Style& style) {
    if (format == "json") return WriteJson(out, tree, style.language);
    if (format == "dot") return WriteDot(out, tree, style.language);
    if (format == "svg") return WriteSvg(out, tree, style.language);
    WriteTreePage(out, tree, style,
                  format == "table" ? report::WriteExamTable : report::WriteOutline);
  });
  return ExitStatus::kDone;
}

}  // namespace

Command TreeCommand() {
  Command command{.name = "tree",
                  .help = msg::kHelpTree,
                  .options = {StartOption(false),
                              {"--full", "", msg::kHelpFullTree},
                              {"--depth", "MOVES", msg::kHelpTreeDepth},
                              {"--nodes", "N", msg::kHelpTreeNodes},
                              PatienceOption()},
                  .run = Tree};
  for (Option& option : OutputOptions(Formats())) command.options.push_back(std::move(option));
  return command;
}

}  // namespace pile::cli
