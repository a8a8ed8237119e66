#include "cli/command_line.h"

#include <algorithm>

#include "cli/pattern_command.h"
#include "cli/position_commands.h"
#include "cli/split_words.h"
#include "cli/task_commands.h"
#include "compiler/messages/command.h"

namespace pile::cli {
namespace {

template <typename Names>
Text Listed(const Names& names) {
  return Text::Join({names.begin(), names.end()}, ", ");
}

const Command* Find(std::span<const Command> commands, std::string_view name) {
  const auto found = std::ranges::find(commands, name, &Command::name);
  return found == commands.end() ? nullptr : &*found;
}

Diagnostic UnknownCommand(const std::string& word, std::span<const Command> commands) {
  std::vector<std::string_view> names;
  for (const Command& command : commands) names.push_back(command.name);
  return {.cause = {msg::kUnknownCommand, word},
          .notes = {{msg::kCommandsAre, Listed(names)}},
          .example = "pilec run " + (word.ends_with(".pile") ? word : "game.pile")};
}

std::optional<Diagnostic> CheckValues(const Arguments& arguments, const Option& option) {
  const std::vector<std::string> values = arguments.Values(option.name);
  if (values.size() > 1 && !option.repeatable && !option.value.empty()) {
    return Diagnostic{{msg::kOptionRepeated, option.name}};
  }
  for (const std::string& value : values) {
    if (!option.choices.empty() && std::ranges::count(option.choices, value) == 0) {
      return Diagnostic{{msg::kOptionNotAChoice, option.name, value, Listed(option.choices)}};
    }
  }
  return std::nullopt;
}

std::optional<Diagnostic> CheckPaths(const Command& command,
                                     const std::vector<std::string>& paths) {
  if (paths.empty()) {
    return Diagnostic{.cause = {msg::kNoFileGiven, command.name},
                      .example = "pilec " + std::string(command.name) + " game.pile"};
  }
  if (paths.size() == 1 || command.many_paths) return std::nullopt;
  return Diagnostic{.cause = {msg::kExtraArgument, command.name, paths[1]},
                    .notes = {msg::kQuoteValues}};
}

std::optional<Diagnostic> Check(const CommandLine& line, const Words& words,
                                std::span<const Option> options) {
  if (!words.lacks_value.empty()) return Diagnostic{{msg::kOptionLacksValue, words.lacks_value}};
  if (!words.unknown.empty()) {
    const std::string command =
        line.command == nullptr ? "" : std::string(line.command->name) + " ";
    return Diagnostic{.cause = {msg::kUnknownOption, words.unknown.front()},
                      .example = "pilec " + command + "--help"};
  }
  for (const Option& option : options) {
    if (auto error = CheckValues(line.arguments, option)) return error;
  }
  return line.command == nullptr ? std::nullopt : CheckPaths(*line.command, line.arguments.paths);
}

}  // namespace

std::vector<Command> AllCommands() {
  std::vector<Command> commands = {RunCommand(), TestCommand(), CheckCommand()};
  for (Command& command : PositionCommands()) commands.push_back(std::move(command));
  commands.push_back(PatternCommand());
  commands.push_back(IrCommand());
  return commands;
}

std::vector<Option> CommonOptions() {
  return {
      {"--define", "NAME=VALUE", msg::kHelpDefine, true},
      {"--quiet", "", msg::kHelpQuiet},
      {"--json", "", msg::kHelpJson},
      {"--diagnostics", "text|json", msg::kHelpDiagnostics, false, {"text", "json"}},
      {"--lang", "ru|en", msg::kHelpLang, false, {"ru", "en"}},
      {"--timeout", "SECONDS", msg::kHelpTimeout},
      {"--memory", "SIZE", msg::kHelpMemory},
      {"--threads", "N", msg::kHelpThreads},
      {"--engine", "auto|interp|jit", msg::kHelpEngine, false, {"auto", "interp", "jit"}},
      {"--solver", "NAME", msg::kHelpSolver},
      {"--disable", "TECHNIQUE", msg::kHelpDisable, true},
      {"--trace", "", msg::kHelpTrace},
      {"--help", "", msg::kHelpHelp},
      {"--version", "", msg::kHelpVersion},
  };
}

CommandLine ParseCommandLine(const std::vector<std::string>& words,
                             std::span<const Command> commands) {
  std::vector<Option> options = CommonOptions();
  CommandLine line;
  line.command = words.empty() ? nullptr : Find(commands, words.front());
  if (line.command == nullptr) {
    // Common options may come before the command's name, and so may `help`.
    line.arguments = SplitWords(words, options).arguments;
    std::vector<std::string>& names = line.arguments.paths;
    if (!names.empty() && names.front() == "help") {
      line.arguments.options["--help"];
      line.command = Find(commands, names.back());
      return line;
    }
    line.command = names.empty() ? nullptr : Find(commands, names.front());
    if (line.command == nullptr && !names.empty()) {
      line.error = UnknownCommand(names.front(), commands);
      return line;
    }
  }
  if (line.command != nullptr) {
    options.insert(options.end(), line.command->options.begin(), line.command->options.end());
  }
  const Words split = SplitWords(words, options);
  line.arguments = split.arguments;
  std::vector<std::string>& paths = line.arguments.paths;
  if (!paths.empty()) paths.erase(paths.begin());
  line.error = Check(line, split, options);
  return line;
}

}  // namespace pile::cli
