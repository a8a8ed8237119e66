#include "cli/entry.h"

#include <algorithm>
#include <cerrno>
#include <ostream>

#include "cli/command_line.h"
#include "cli/complaints.h"
#include "cli/files.h"
#include "cli/help.h"
#include "compiler/messages/command.h"
#include "compiler/messages/query.h"

namespace pile::cli {
namespace {

ExitStatus Invoke(const Command& command, Invocation& invocation) {
  ExitStatus status = ExitStatus::kDone;
  try {
    status = command.run(invocation);
  } catch (const Failure& failure) {
    invocation.Show(failure);
    status = failure.status();
  }
  invocation.ShowTotals();
  return status;
}

Language LanguageOf(const Arguments& arguments, const Environment& environment) {
  const std::optional<std::string> code = arguments.Value("--lang");
  if (code == "ru") return Language::kRussian;
  return code == "en" ? Language::kEnglish : environment.language;
}

// Sets `arguments` as soon as they are known, for the caller's messages.
ExitStatus Dispatch(const std::vector<std::string>& words, const Environment& environment,
                    Arguments& arguments) {
  const std::vector<Command> commands = AllCommands();
  CommandLine line = ParseCommandLine(words, commands);
  arguments = line.arguments;
  const Language language = LanguageOf(arguments, environment);
  const report::Style style = StyleOf(environment.out_device, language);
  if (line.arguments.Has("--version")) {
    WriteVersion(environment.out);
  } else if (line.arguments.Has("--help")) {
    WriteHelp(environment.out, commands, line.command, style);
  } else if (line.error) {
    throw Failure::BadInput(*line.error);
  } else if (line.command == nullptr) {
    WriteGreeting(environment.out, style);
  } else {
    Invocation invocation(environment, std::move(line.arguments), language);
    return Invoke(*line.command, invocation);
  }
  return ExitStatus::kDone;
}

// For the exception being handled.
Failure AsFailure() {
  const int error = errno;
  try {
    throw;
  } catch (const Failure& failure) {
    return failure;
  } catch (const std::ios::failure&) {
    return Failure::BadInput({{msg::kCannotWriteOutput, SystemReason(error)}});
  } catch (const std::bad_alloc&) {
    return Failure::Undecided({msg::kSystemOutOfMemory});
  } catch (const std::exception& fault) {
    return Failure::Undecided({{msg::kInternalFault, fault.what()}});
  }
}

}  // namespace

ExitStatus Main(const std::vector<std::string>& words, const Environment& environment) {
  Arguments arguments;
  try {
    // A closed pipe or a full disk stops the work at once, while errno still tells which.
    environment.out.exceptions(std::ios::badbit);
    const ExitStatus status = Dispatch(words, environment, arguments);
    environment.out.flush();
    environment.out.exceptions(std::ios::goodbit);
    return status;
  } catch (const std::exception&) {
    const Failure failure = AsFailure();
    environment.out.exceptions(std::ios::goodbit);
    Complain(environment.err, failure, {}, arguments,
             StyleOf(environment.err_device, LanguageOf(arguments, environment)));
    return failure.status();
  }
}

}  // namespace pile::cli
