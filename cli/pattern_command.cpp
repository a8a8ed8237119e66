#include "cli/pattern_command.h"

#include "compiler/messages/pattern.h"
#include "runtime/report/pattern/pattern_json.h"
#include "runtime/report/pattern/pattern_text.h"

namespace pile::cli {
namespace {

ExitStatus Pattern(Invocation& invocation) {
  const std::optional<int64_t> up_to =
      invocation.arguments().Integer("--up-to", 1, query::kMaxPatternHeap);
  const std::unique_ptr<sema::Program> program = invocation.Load();
  const ir::Task own_starts = program->Positions({});
  std::optional<ir::Task> one_heap;
  if (own_starts.game.is_bag() || own_starts.game.Count(ir::Role::kHeap) == 1) {
    one_heap = program->Ask("pattern", "winner from (_heap) for _heap in 0..");
  }
  const query::Pattern pattern =
      query::FindPattern({program->module(), own_starts, one_heap ? &*one_heap : nullptr,
                          invocation.context(), invocation.tuning(), up_to});
  if (invocation.json()) {
    report::WritePatternJson(invocation.out(), pattern);
  } else {
    report::WritePattern(invocation.out(), invocation.style(), pattern);
  }
  return ExitStatus::kDone;
}

}  // namespace

Command PatternCommand() {
  return {.name = "pattern",
          .help = msg::kHelpPattern,
          .options = {{"--up-to", "HEAP", msg::kHelpUpTo}},
          .run = Pattern};
}

}  // namespace pile::cli
