#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.h"
#include "cli/environment.h"
#include "compiler/base/failure.h"
#include "compiler/base/sources.h"
#include "compiler/sema/program.h"
#include "runtime/exec/context.h"
#include "runtime/query/session.h"
#include "runtime/report/style.h"
#include "runtime/solve/engine.h"

namespace pile::cli {

class ProgressBar;

inline report::Style StyleOf(const Device& device, Language language) {
  return {language, device.colour, device.columns};
}

// One call of a command: its arguments and streams, and what the common options ask for.
class Invocation {
 public:
  Invocation(const Environment& environment, Arguments arguments, Language language);
  ~Invocation();

  const Arguments& arguments() const { return arguments_; }
  const Environment& environment() const { return environment_; }
  bool json() const { return arguments_.Has("--json"); }
  bool quiet() const { return arguments_.Has("--quiet"); }
  Language language() const { return style_.language; }
  // The language, colour and width of standard output.
  const report::Style& style() const { return style_; }

  std::istream& in() const { return environment_.in; }
  // These two first wipe the progress bar, so do not keep the reference across a solve.
  std::ostream& out();
  std::ostream& err();

  Sources& sources() { return sources_; }
  exec::Context& context() { return *context_; }
  const solve::Tuning& tuning() const { return tuning_; }
  // For tasks and solutions, with --timeout and --verify applied.
  query::Session NewSession(ir::Module& module);

  // The command's file, with every -D applied.
  std::unique_ptr<sema::Program> Load() { return Load(arguments_.paths.front()); }
  std::unique_ptr<sema::Program> Load(const std::string& path,
                                      const std::vector<std::string>& more_definitions = {});

  // Shows a failure on standard error, for a command that goes on after it.
  void Show(const Failure& failure);
  // What --verify and --trace have to say once the command is over.
  void ShowTotals();
  // Whether Ctrl-C or --timeout has ended the run, so that further work would only fail again.
  bool Stopped();

 private:
  const Environment& environment_;
  Arguments arguments_;
  report::Style style_;
  Sources sources_;
  std::unique_ptr<ProgressBar> progress_;
  std::unique_ptr<exec::Context> context_;
  std::optional<std::string> standard_input_;
  std::set<std::string> techniques_used_;
  solve::Tuning tuning_;
  query::Verification verification_;
};

}  // namespace pile::cli
