#include "cli/help.h"

#include <ostream>

#include "cli/command_line.h"
#include "cli/split_words.h"
#include "compiler/messages/command.h"
#include "runtime/report/table.h"

namespace pile::cli {
namespace {

using report::Style;

void WriteSection(std::ostream& out, const Text& title, const report::Table& rows,
                  const Style& style) {
  if (rows.empty()) return;
  out << '\n' << style.Paint(report::Tone::kBold, style.Say(title)) << '\n';
  report::WriteAligned(out, rows, "  ");
}

report::Table OptionRows(std::span<const Option> options, const Style& style) {
  report::Table rows;
  for (const Option& option : options) {
    std::string call(ShortName(option));
    call.append(call.empty() ? "" : ", ").append(option.name).append(" ").append(option.value);
    rows.push_back({call, style.Say(option.help)});
  }
  return rows;
}

void WriteExamples(std::ostream& out, const Style& style) {
  report::Table rows;
  for (const Example& example : Examples()) rows.push_back({example.call, style.Say(example.help)});
  WriteSection(out, msg::kHelpExamples, rows, style);
}

}  // namespace

std::vector<Example> Examples() {
  return {{"pilec run game.pile", msg::kHelpExampleRun},
          {"pilec run game.pile --ask 'max(S) where W2'", msg::kHelpExampleAsk},
          {"pilec tree game.pile --start 5,25", msg::kHelpExampleTree}};
}

void WriteGreeting(std::ostream& out, const Style& style) {
  out << style.Say(msg::kHelpAbout) << '\n';
  WriteExamples(out, style);
  out << '\n' << style.Say(msg::kHelpMore) << '\n';
}

void WriteHelp(std::ostream& out, std::span<const Command> commands, const Command* command,
               const Style& style) {
  if (command != nullptr) {
    out << style.Say({command->many_paths ? msg::kHelpUsageOfPaths : msg::kHelpUsageOfFile,
                      command->name})
        << "\n  " << style.Say(command->help) << '\n';
    WriteSection(out, msg::kHelpOptions, OptionRows(command->options, style), style);
  } else {
    out << style.Say(msg::kHelpAbout) << "\n\n" << style.Say(msg::kHelpUsage) << '\n';
    report::Table rows;
    for (const Command& each : commands) {
      rows.push_back({std::string(each.name), style.Say(each.help)});
    }
    WriteSection(out, msg::kHelpCommands, rows, style);
  }
  WriteSection(out, msg::kHelpCommonOptions, OptionRows(CommonOptions(), style), style);
  if (command != nullptr) return;
  WriteExamples(out, style);
  out << '\n' << style.Say(msg::kHelpStatus) << '\n' << style.Say(msg::kHelpOfCommand) << '\n';
}

void WriteVersion(std::ostream& out) { out << "pilec " PILE_VERSION "\n"; }

}  // namespace pile::cli
