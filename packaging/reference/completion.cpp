#include <ostream>

#include "cli/command_line.h"
#include "cli/split_words.h"
#include "packaging/reference/reference.h"

namespace pile::reference {
namespace {

using cli::Command;
using cli::Option;

bool TakesFile(const Option& option) { return option.value == "FILE"; }

std::vector<std::string_view> NamesOf(const Option& option) {
  const std::string_view short_name = ShortName(option);
  if (short_name.empty()) return {option.name};
  return {short_name, option.name};
}

std::string Joined(const std::vector<std::string_view>& words, std::string_view separator = " ") {
  return Text::Join({words.begin(), words.end()}, separator).In(Language::kEnglish);
}

std::string CommandNames(Commands commands, std::string_view separator) {
  std::vector<std::string_view> names;
  for (const Command& command : commands) names.push_back(command.name);
  return Joined(names, separator);
}

// As one word for zsh or fish, which would otherwise run what stands in backquotes.
std::string Quoted(std::string text) {
  std::erase(text, '`');
  return '"' + Escaped(text, "\\\"$") + '"';
}

// Bash. `takes` maps each option to what may follow it.

constexpr std::string_view kBashLogic = R"bash(
  local current=$2 previous=$3
  # Bash makes three words of --engine=jit.
  if [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD - 2]}; fi
  case ${takes[${previous:-none}]-flag} in
    text) COMPREPLY=() ;;
    file)
      compopt -o default
      COMPREPLY=()
      ;;
    flag)
      if [[ $current == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "${!takes[*]}" -- "$current")
      elif [[ -z $command ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$commands" -- "$current")
      else
        compopt -o filenames -o plusdirs
        mapfile -t COMPREPLY < <(compgen -f -X '!*.pile' -- "$current")
      fi
      ;;
    *) mapfile -t COMPREPLY < <(compgen -W "${takes[$previous]}" -- "$current") ;;
  esac
}
complete -F _pilec pilec
)bash";

std::string BashEntries(std::span<const Option> options) {
  std::string entries;
  for (const Option& option : options) {
    std::string follows = option.choices.empty() ? "text" : Joined(option.choices);
    if (option.value.empty()) follows = "flag";
    if (TakesFile(option)) follows = "file";
    for (const std::string_view name : NamesOf(option)) {
      entries.append(" [").append(name).append("]='").append(follows).append("'");
    }
  }
  return "(" + entries + " )";
}

// Zsh.

void WriteZshSpecs(std::ostream& out, std::span<const Option> options) {
  for (const Option& option : options) {
    for (const std::string_view name : NamesOf(option)) {
      std::string spec = (option.repeatable ? "*" : "") + std::string(name);
      if (!option.value.empty()) spec += name == option.name ? "=" : "+";
      spec += "[" + Escaped(option.help.In(Language::kEnglish), "[]:") + "]";
      if (!option.value.empty()) spec += ":" + std::string(option.value) + ":";
      if (!option.choices.empty()) spec += "(" + Joined(option.choices) + ")";
      if (TakesFile(option)) spec += "_files";
      out << "    " << Quoted(spec) << '\n';
    }
  }
}

// Fish.

void WriteFishOptions(std::ostream& out, std::span<const Option> options,
                      const std::string& condition) {
  for (const Option& option : options) {
    out << "complete -c pilec" << condition << " -l " << option.name.substr(2);
    if (!ShortName(option).empty()) out << " -s " << ShortName(option).substr(1);
    if (!option.value.empty()) out << (TakesFile(option) ? " -r -F" : " -x");
    if (!option.choices.empty()) out << " -a " << Quoted(Joined(option.choices));
    out << " -d " << Quoted(option.help.In(Language::kEnglish)) << '\n';
  }
}

}  // namespace

void WriteBashCompletion(std::ostream& out, Commands commands) {
  out << "_pilec() {\n"
      << "  local word command='' commands='" << CommandNames(commands, " ") << "'\n"
      << "  local -A takes=" << BashEntries(cli::CommonOptions()) << '\n'
      << "  for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
      << "    case $word in\n";
  for (const Command& command : commands) {
    out << "      " << command.name << ") takes+=" << BashEntries(command.options) << " ;;\n";
  }
  out << "      *) continue ;;\n    esac\n    command=$word\n    break\n  done" << kBashLogic;
}

void WriteZshCompletion(std::ostream& out, Commands commands) {
  out << "#compdef pilec\n\nlocal -a commands=(\n";
  for (const Command& command : commands) {
    const std::string help = Escaped(command.help.In(Language::kEnglish), ":");
    out << "    " << Quoted(std::string(command.name) + ":" + help) << '\n';
  }
  out << ")\nlocal -a specs=(\n";
  WriteZshSpecs(out, cli::CommonOptions());
  out << ")\ncase ${words[(r)(" << CommandNames(commands, "|") << ")]} in\n";
  for (const Command& command : commands) {
    out << "  " << command.name << ") specs+=(\n";
    WriteZshSpecs(out, command.options);
    out << "  ) ;;\n";
  }
  out << "esac\n_arguments $specs '1:command:{_describe command commands}' "
         "'*:game:_files -g \"*.pile(-.)\"'\n";
}

void WriteFishCompletion(std::ostream& out, Commands commands) {
  const std::string has_command = "__fish_seen_subcommand_from " + CommandNames(commands, " ");
  out << "complete -c pilec -f\n"
      << "complete -c pilec -n '" << has_command << "' -k -a '(__fish_complete_suffix .pile)'\n";
  WriteFishOptions(out, cli::CommonOptions(), "");
  for (const Command& command : commands) {
    out << "complete -c pilec -n 'not " << has_command << "' -a " << command.name << " -d "
        << Quoted(command.help.In(Language::kEnglish)) << '\n';
    WriteFishOptions(out, command.options,
                     " -n '__fish_seen_subcommand_from " + std::string(command.name) + "'");
  }
}

}  // namespace pile::reference
