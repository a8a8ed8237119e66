#include <algorithm>

#include "cli/task_commands.h"
#include "cli/task_runner.h"
#include "compiler/messages/command.h"
#include "runtime/report/answer_json.h"

namespace pile::cli {
namespace {

// A teacher needs thirty. Each takes a millisecond or more, since it is compiled afresh.
constexpr int64_t kMaxVariants = 100'000;
// A file that fails to compile for this many first values is wrong whatever the value.
constexpr size_t kTriesToCompile = 100;

// The list is Pile, so a task of a game with no rules computes it.
std::vector<int64_t> Evaluate(Invocation& invocation, const std::string& list) {
  sema::Program scratch(invocation.sources(), "--vary", "heaps 0\nmoves -1", {});
  ir::Task task = scratch.Ask("vary", list);
  query::Session session(scratch.module(), invocation.context(), invocation.tuning());
  std::vector<int64_t> values;
  for (const ir::Cell& cell : session.Ask(task).Row()) {
    if (cell.kind == ir::Cell::Kind::kNumber) values.push_back(cell.number);
  }
  if (values.empty()) throw Failure::BadInput({{msg::kVaryOverNothing, list}});
  if (std::ssize(values) > kMaxVariants) {
    throw Failure::Undecided({{msg::kTooManyVariants, kMaxVariants}});
  }
  return values;
}

class VariantMaker {
 public:
  VariantMaker(Invocation& invocation, std::string name)
      : invocation_(invocation), variants_{.name = std::move(name)} {}

  const report::Variants& variants() const { return variants_; }
  ExitStatus status() const { return status_; }
  bool compiled() const { return !variants_.tasks.empty(); }

  void Add(int64_t value) {
    variants_.variants.push_back({.value = value});
    const std::string definition = variants_.name + "=" + std::to_string(value);
    try {
      RunTasks(*invocation_.Load(invocation_.arguments().paths.front(), {definition}));
    } catch (Failure& failure) {
      // Until some variant compiles, the fault may be the file's, and would be the same each time.
      if (compiled() || variants_.variants.size() == 1) Show(failure);
    }
    invocation_.sources() = {};
  }

 private:
  void RunTasks(sema::Program& program) {
    const std::vector<ir::Task> tasks = ChooseTasks(invocation_.arguments(), program);
    TaskRunner runner(invocation_, program);
    report::Variants::Variant& variant = variants_.variants.back();
    variant.exact = true;
    variants_.tasks.clear();
    for (const ir::Task& task : tasks) {
      variants_.tasks.push_back(task.name);
      variants_.has_exactly |=
          std::ranges::count(task.items, ir::Aggregate::kExactly, &ir::Item::aggregate) > 0;
      report::TaskResult result = runner.Run(task, false);
      variant.rows.push_back(result.answer ? std::optional(result.answer->Row()) : std::nullopt);
      variant.exact &= result.answer && !result.answer->miscounted;
      if (!result.answer) Show(*result.failure);
    }
  }

  void Show(Failure& failure) {
    failure.diagnostics().front().notes.emplace_back(msg::kInVariant, variants_.name,
                                                     variants_.variants.back().value);
    invocation_.Show(failure);
    status_ = Worse(status_, failure.status());
  }

  Invocation& invocation_;
  report::Variants variants_;
  ExitStatus status_ = ExitStatus::kDone;
};

}  // namespace

ExitStatus RunVariants(Invocation& invocation) {
  const std::string option = *invocation.arguments().Value("--vary");
  const size_t equals = option.find('=');
  if (equals == 0 || equals == std::string::npos) {
    throw Failure::BadInput({.cause = msg::kVaryNeedsList, .example = "--vary N=60..90"});
  }
  VariantMaker maker(invocation, option.substr(0, equals));
  for (const int64_t value : Evaluate(invocation, option.substr(equals + 1))) {
    maker.Add(value);
    if (maker.status() != ExitStatus::kDone && invocation.Stopped()) break;
    if (!maker.compiled() && maker.variants().variants.size() == kTriesToCompile) break;
  }
  if (!maker.compiled()) return maker.status();
  if (invocation.json()) {
    report::WriteJson(invocation.out(), maker.variants());
  } else if (invocation.arguments().Has("--csv")) {
    report::WriteVariantsCsv(invocation.out(), maker.variants());
  } else if (invocation.quiet()) {
    report::WriteVariantsQuietly(invocation.out(), maker.variants());
  } else {
    report::WriteVariants(invocation.out(), maker.variants(), invocation.style());
  }
  return maker.status();
}

}  // namespace pile::cli
