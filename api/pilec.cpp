#include "pilec/pilec.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "cli/entry.h"
#include "compiler/sema/program.h"
#include "runtime/exec/thread_pool.h"
#include "runtime/query/session.h"
#include "runtime/report/diagnostic.h"
#include "runtime/report/question.h"
#include "runtime/report/task_result.h"

namespace pilec {
namespace {

namespace exec = pile::exec;
namespace ir = pile::ir;
namespace query = pile::query;
namespace report = pile::report;
using pile::sema::Program;

pile::Language LanguageOf(const Options& options) {
  return options.language == Language::kRussian ? pile::Language::kRussian
                                                : pile::Language::kEnglish;
}

exec::Executor ExecutorOf(const Options& options) {
  if (options.engine == Engine::kInterpreter) return exec::Executor::kInterpreter;
  return options.engine == Engine::kJit ? exec::Executor::kJit : exec::Executor::kAuto;
}

exec::Context::Options ContextOptionsOf(const Options& options) {
  exec::Context::Options result{
      .executor = ExecutorOf(options),
      .limits = {.memory_bytes = options.max_memory_bytes, .interrupted = options.stop}};
  if (options.max_threads) {
    result.threads = std::clamp(*options.max_threads, 1, exec::UsableProcessors());
  }
  if (options.timeout) {
    result.limits.seconds = std::chrono::duration<double>(*options.timeout).count();
  }
  return result;
}

Error ErrorOf(const pile::Failure& failure, const pile::Sources& sources, pile::Language language) {
  std::ostringstream diagnostic;
  report::WriteFailure(diagnostic, failure, sources, {.language = language});
  const bool undecided = failure.status() == pile::ExitStatus::kUndecided;
  return {undecided ? Error::Kind::kUndecided : Error::Kind::kBadInput, diagnostic.str()};
}

Answer AnswerOf(ir::Module& module, const ir::Task& task, const query::Answer& found,
                pile::Language language) {
  const std::vector<ir::Cell> row = found.Row();
  Answer answer{.task = task.name,
                .question = report::QuestionInWords(module, task).In(language),
                .text = query::Spell(row),
                .as_expected = !report::FindMismatch(task, found)};
  for (const ir::Cell& cell : row) {
    answer.row.push_back(cell.kind == ir::Cell::Kind::kNumber ? Value(cell.number)
                                                              : Value(query::Spell(cell)));
  }
  for (const pile::Text& note : found.notes) answer.notes.push_back(note.In(language));
  return answer;
}

using ChooseTasks = std::function<std::vector<ir::Task>(Program&)>;

std::vector<Answer> Solve(std::string_view game, const Options& options,
                          const ChooseTasks& choose) {
  pile::Sources sources;
  try {
    exec::Context context(ContextOptionsOf(options));
    Program program(sources, options.file_name, std::string(game),
                    {.definitions = options.definitions,
                     .read_file = options.read_import,
                     .on_step = [&context] { context.budget().Tick(); }});
    const std::vector<ir::Task> tasks = choose(program);
    const pile::solve::Tuning tuning;
    query::Session session(program.module(), context, tuning,
                           options.timeout ? INFINITY : query::kSearchSeconds);
    std::vector<Answer> answers;
    for (const ir::Task& task : tasks) {
      const query::Answer found = session.Ask(task, /*details=*/true);
      answers.push_back(AnswerOf(program.module(), task, found, LanguageOf(options)));
      answers.back().compiled_routines = context.compiled_routines();
    }
    return answers;
  } catch (const pile::Failure& failure) {
    throw ErrorOf(failure, sources, LanguageOf(options));
  }
}

}  // namespace

std::vector<Answer> Run(std::string_view game, const Options& options) {
  return Solve(game, options, &Program::DefaultTasks);
}

Answer RunTask(std::string_view game, std::string_view name, const Options& options) {
  const auto named = [&](Program& program) {
    return std::vector{program.Named(std::string(name))};
  };
  return Solve(game, options, named).front();
}

Answer Ask(std::string_view game, std::string_view question, const Options& options) {
  const auto asked = [&](Program& program) {
    return std::vector{program.Ask("ask", std::string(question))};
  };
  return Solve(game, options, asked).front();
}

int Main(const std::vector<std::string>& arguments, std::istream& in, std::ostream& out,
         std::ostream& err) {
  return static_cast<int>(pile::cli::Main(arguments, {in, out, err}));
}

}  // namespace pilec
