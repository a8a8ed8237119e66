#include <istream>
#include <ostream>

#include "cli/showing.h"
#include "compiler/messages/positions.h"
#include "runtime/report/positions/json.h"
#include "runtime/report/positions/match.h"
#include "runtime/report/positions/terminal.h"

namespace pile::cli {
namespace {

void Say(Invocation& invocation, const std::vector<Text>& lines) {
  for (const Text& line : lines) {
    const std::string text = invocation.style().Say(line);
    const std::string indent = text.substr(0, text.find_first_not_of(' '));
    report::WriteWrapped(invocation.out(), text.substr(indent.size()), invocation.style(), indent);
  }
}

// Nothing at the end of the input.
std::optional<std::string> Prompt(Invocation& invocation) {
  invocation.out() << invocation.style().Paint(report::Tone::kAccent, "> ") << std::flush;
  std::string line;
  const bool got_line = static_cast<bool>(std::getline(invocation.in(), line));
  if (line.ends_with('\r')) line.pop_back();
  // A terminal has echoed the line itself.
  std::ostream& out = invocation.out();
  if (!got_line || !invocation.environment().in_device.terminal)
    out << invocation.style().Say(line) << '\n';
  return got_line ? std::optional(line) : std::nullopt;
}

void Converse(Invocation& invocation, report::Match match) {
  Say(invocation, match.Open());
  while (!match.over()) {
    const std::optional<std::string> line = Prompt(invocation);
    Say(invocation, line ? match.Answer(*line) : match.Leave());
  }
}

ExitStatus Play(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  if (arguments.paths.front() == "-" && !invocation.json()) {
    throw Failure::BadInput({msg::kPlayNeedsFile});
  }
  const std::unique_ptr<sema::Program> program = invocation.Load();
  Starts starts(invocation, *program, arguments.Value("--start"));
  const bool second = arguments.Value("--as") == "second";
  report::Bout bout(starts.judge(), starts.first(),
                    second ? report::Player::kSecond : report::Player::kFirst);
  for (const std::string& move : arguments.Values("--after")) bout.Replay(move);
  if (invocation.json()) {
    WriteJson(invocation.out(), bout.PlayOn(), invocation.language());
  } else {
    Converse(invocation, report::Match(std::move(bout)));
  }
  return ExitStatus::kDone;
}

}  // namespace

Command PlayCommand() {
  return {.name = "play",
          .help = msg::kHelpPlay,
          .options = {StartOption(false),
                      {"--as", "first|second", msg::kHelpPlayAs, false, {"first", "second"}},
                      {"--after", "MOVE", msg::kHelpPlayAfter, true},
                      PatienceOption()},
          .run = Play};
}

}  // namespace pile::cli
