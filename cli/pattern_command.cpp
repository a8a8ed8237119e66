#include "cli/pattern_command.h"

namespace pile::cli {

Command PatternCommand() {
  return {.name = "pattern", .run = [](Invocation&) { return ExitStatus::kUndecided; }};
}

}  // namespace pile::cli
