// Any bytes must give well-formed tasks, or a diagnostic that can be shown. See docs/fuzzing.md.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "compiler/base/failure.h"
#include "compiler/ir/rules.h"
#include "compiler/ir/verifier.h"
#include "compiler/sema/program.h"
#include "tests/support/directive.h"

namespace pile::test {
namespace {

// Stands for the user's Ctrl-C: a constant may rightly take any time.
struct Interrupted : std::exception {};
constexpr int kStepsBeforeInterrupt = 4;

void Require(bool holds, const std::string& complaint) {
  if (holds) return;
  std::fprintf(stderr, "%s\n", complaint.c_str());
  std::abort();
}

void Check(sema::Program& program, const ir::Task& task) {
  for (const std::string& problem : ir::Verify(program.module(), task)) Require(false, problem);
  ir::MoveGenerator(program.module(), task.game);
}

void Check(const Sources& sources, const Diagnostic& diagnostic) {
  Require(diagnostic.cause.message() != nullptr, "a cause that is not in the catalogue");
  for (const Language language : {Language::kEnglish, Language::kRussian}) {
    diagnostic.cause.In(language);
    for (const Text& note : diagnostic.notes) note.In(language);
  }
  const Span span = diagnostic.span;
  if (!span.known()) return;
  sources.Locate(span);
  Require(sources.TextOf(span).size() == span.end - span.begin, "a span that leaves its file");
}

void Run(std::string_view input) {
  int steps = 0;
  sema::Program::Options options{
      .read_file = [&](const std::string& /*path*/) { return Directive(input, "import"); },
      .on_step =
          [&] {
            if (++steps > kStepsBeforeInterrupt) throw Interrupted();
          }};
  if (const auto definition = Directive(input, "define")) options.definitions = {*definition};
  Sources sources;
  try {
    sema::Program program(sources, "game.pile", std::string(input), options);
    if (const auto ask = Directive(input, "ask")) Check(program, program.Ask("ask", *ask));
    Check(program, program.Positions(Directive(input, "start")));
    for (const ir::Task& task : program.DefaultTasks()) Check(program, task);
  } catch (const Failure& failure) {
    for (const Diagnostic& diagnostic : failure.diagnostics()) Check(sources, diagnostic);
  } catch (const Interrupted&) {
    return;
  }
}

}  // namespace
}  // namespace pile::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  pile::test::Run({reinterpret_cast<const char*>(data), size});
  return 0;
}
