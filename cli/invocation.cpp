#include "cli/invocation.h"

#include <chrono>
#include <cmath>
#include <filesystem>
#include <ostream>

#include "cli/complaints.h"
#include "cli/files.h"
#include "cli/progress_bar.h"
#include "compiler/messages/command.h"

namespace pile::cli {
namespace {

// Far more than any machine that this runs on has cores.
constexpr int kMaxThreads = 1024;
constexpr const char* kStandardInputName = "<stdin>";

double Now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

exec::Executor ExecutorOf(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.Value("--engine");
  if (name == "interp") return exec::Executor::kInterpreter;
  return name == "jit" ? exec::Executor::kJit : exec::Executor::kAuto;
}

std::optional<std::string> ReadImport(const std::string& path) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) return std::nullopt;
  return ReadFile(path);
}

}  // namespace

Invocation::Invocation(const Environment& environment, Arguments arguments, Language language)
    : environment_(environment),
      arguments_(std::move(arguments)),
      style_(StyleOf(environment.out_device, language)) {
  exec::Context::Options options{
      .executor = ExecutorOf(arguments_),
      .threads = static_cast<int>(arguments_.Integer("--threads", 1, kMaxThreads).value_or(0)),
      .limits = {.memory_bytes = arguments_.Bytes("--memory"),
                 .seconds = arguments_.Seconds("--timeout"),
                 .interrupted = environment.interrupted}};
  if (environment.err_device.terminal) {
    progress_ = std::make_unique<ProgressBar>(environment.err,
                                              StyleOf(environment.err_device, language), Now());
    options.limits.on_progress = [this](std::optional<double> done) {
      progress_->Update(done, Now());
    };
  }
  context_ = std::make_unique<exec::Context>(std::move(options));
  tuning_.engine = arguments_.Value("--solver").value_or("");
  for (std::string& technique : arguments_.Values("--disable")) {
    tuning_.disabled.insert(std::move(technique));
  }
  if (arguments_.Has("--trace")) tuning_.used = &techniques_used_;
}

Invocation::~Invocation() = default;

std::ostream& Invocation::out() {
  if (progress_) progress_->Reset(Now());
  return environment_.out;
}

std::ostream& Invocation::err() {
  out().flush();
  return environment_.err;
}

std::unique_ptr<sema::Program> Invocation::Load(const std::string& path,
                                                const std::vector<std::string>& more_definitions) {
  const bool piped = path == "-";
  const std::string name = piped ? kStandardInputName : path;
  if (piped && !standard_input_) standard_input_ = ReadStream(in(), name);
  std::string bytes = piped ? *standard_input_ : ReadFile(path);
  context_->budget().Tick();  // Ctrl-C ends a read as the end of the input would
  if (bytes.empty()) {
    throw Failure::BadInput(
        {.cause = {msg::kFileIsEmpty, name},
         .example = "param S in 1..38\nheaps S\nmoves +1, +3, *2\nend when total >= 39"});
  }
  sema::Program::Options options{.definitions = arguments_.Values("--define"),
                                 .read_file = ReadImport,
                                 .on_step = [this] { context_->budget().Tick(); }};
  options.definitions.insert(options.definitions.end(), more_definitions.begin(),
                             more_definitions.end());
  return std::make_unique<sema::Program>(sources_, name, std::move(bytes), options);
}

void Invocation::Show(const Failure& failure) {
  Complain(err(), failure, sources_, arguments_, StyleOf(environment_.err_device, language()));
}

query::Session Invocation::NewSession(ir::Module& module) {
  return {module, *context_, tuning_,
          arguments_.Has("--timeout") ? INFINITY : query::kSearchSeconds,
          arguments_.Has("--verify") ? &verification_ : nullptr};
}

void Invocation::ShowTotals() {
  if (arguments_.Has("--verify")) {
    err() << style_.Say({msg::kVerifiedPositions, verification_.positions}) << '\n';
  }
  if (verification_.unchecked_answers > 0) {
    err() << style_.Say({msg::kUnverifiedAnswers, verification_.unchecked_answers}) << '\n';
  }
  if (tuning_.used == nullptr) return;
  const Text names = Text::Join({techniques_used_.begin(), techniques_used_.end()}, ", ");
  err() << style_.Say({msg::kTraceLine, names, context_->compiled_routines()}) << '\n';
}

bool Invocation::Stopped() {
  try {
    context_->budget().Tick();
    return false;
  } catch (const Failure&) {
    return true;
  }
}

}  // namespace pile::cli
