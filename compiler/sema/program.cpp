#include "compiler/sema/program.h"

#include <set>

#include "compiler/messages/tasks.h"
#include "compiler/sema/expression.h"
#include "compiler/sema/task.h"
#include "compiler/syntax/parse.h"

namespace pile::sema {
namespace {

// The exam's tasks, as what goes before and after the param's name.
struct ExamTask {
  std::string_view name;
  std::string_view before;
  std::string_view after;
};
constexpr ExamTask kExamTasks[] = {{"19", "min(", ") where L1"},
                                   {"20", "smallest(2, ", ") where W2"},
                                   {"21", "min(", ") where L2"}};

// Also reports a const that no task reads.
void ComputeConsts(Unit& unit) {
  Globals as_declared{.variable = [](const Symbol&) { return std::nullopt; }};
  Reads consts;
  for (const auto& [name, symbol] : unit.document.scope().own()) {
    if (symbol->role == Symbol::Role::kConst) consts.emplace(symbol, symbol->span);
  }
  for (const auto& [symbol, place] : consts) {
    Reads reads;
    Frame frame;
    ReadGlobal(*symbol, place, {&unit, &as_declared, &reads, symbol->scope, &frame});
  }
}

}  // namespace

struct Program::State {
  State(Sources& sources, const std::string& path, std::string_view bytes, const Options& options)
      : unit(sources, path, bytes, options), rule_book(unit) {}

  // The params that -D has not pinned to one value.
  std::vector<Symbol*> FreeParams() {
    Variables variables(unit, unit.document.scope());
    std::vector<Symbol*> params = unit.document.params();
    std::erase_if(params, [&](const Symbol* param) {
      return param->redefined && unit.module.AsConst(variables.ValueOf(*param)->expr);
    });
    return params;
  }

  // The param of the exam's tasks; null unless there is exactly one.
  Symbol* ExamParam() {
    const std::vector<Symbol*>& all = unit.document.params();
    if (all.size() == 1) return all[0];
    const std::vector<Symbol*> params = FreeParams();
    return params.size() == 1 ? params[0] : nullptr;
  }

  // A question in pilec's own words, which the file's names must not hide.
  ir::Task BuiltIn(const std::string& text, Question question, Symbol* param = nullptr) {
    const Node tree = syntax::Parse(unit.sources, "--task " + question.name, text, Kind::kAsk);
    Scope scope;
    if (param != nullptr) scope.Share(*param, {});
    question.span = tree.span;
    question.parts = tree.children;
    question.scope = &scope;
    unit.effort.Restart();
    ir::Task task = LowerTask(unit, rule_book, question);
    task.built_in = true;
    return task;
  }

  Unit unit;
  RuleBook rule_book;
  std::vector<ir::Task> tasks;
};

Program::Program(Sources& sources, const std::string& path, const std::string& bytes,
                 const Options& options)
    : state_(std::make_unique<State>(sources, path, bytes, options)) {
  Unit& unit = state_->unit;
  ComputeConsts(unit);
  if (unit.document.only_defines()) return;
  CheckGame(unit, state_->rule_book);
  std::set<std::string> names;
  for (const auto& [node, scope] : unit.document.StatementsOf(Kind::kTaskStatement)) {
    const Node& name = (*node)[0];
    if (!names.insert(name.text).second) Reject(Text(msg::kTaskNamedTwice, name.text), name.span);
    state_->tasks.push_back(
        LowerTask(unit, state_->rule_book, {name.text, node->span, node->From(1), scope}));
  }
}

Program::~Program() = default;

ir::Module& Program::module() { return state_->unit.module; }

const std::vector<ir::Task>& Program::tasks() const { return state_->tasks; }

std::vector<std::string> Program::param_names() const {
  std::vector<std::string> names;
  for (const Symbol* param : state_->unit.document.params()) names.push_back(param->name);
  return names;
}

ir::Task Program::Named(const std::string& name) {
  const auto own = std::ranges::find(tasks(), name, &ir::Task::name);
  if (own != tasks().end()) return *own;
  Symbol* param = state_->ExamParam();
  const auto* exam = std::ranges::find(kExamTasks, name, &ExamTask::name);
  if (exam != std::end(kExamTasks)) {
    const auto text = [&](const std::string& unknown) {
      return std::string(exam->before) + unknown + std::string(exam->after);
    };
    if (param != nullptr) return state_->BuiltIn(text(param->name), {.name = name}, param);
    Reject(Text(msg::kExamTaskNeedsOneParam, name, param_names().size()), {}, {msg::kAskItYourself},
           "task " + name + ": " + text("S"));
  }
  std::vector<Text> known;
  for (const ir::Task& task : tasks()) known.emplace_back(task.name);
  for (const ExamTask& task : kExamTasks) {
    const bool is_own = std::ranges::count(tasks(), task.name, &ir::Task::name) > 0;
    if (param != nullptr && !is_own) known.emplace_back(task.name);
  }
  Reject(Text(msg::kFileLacksTask, name), {},
         {known.empty() ? Text(msg::kAskItYourself)
                        : Text(msg::kTasksOfFile, Text::Join(known, ", "))});
}

std::vector<ir::Task> Program::DefaultTasks() {
  if (!tasks().empty()) return tasks();
  if (state_->ExamParam() != nullptr || !state_->FreeParams().empty()) {
    return {Named("19"), Named("20"), Named("21")};
  }
  // A draw has no level, and here that is no error.
  ir::Task task = state_->BuiltIn("winner, [] if drawn else [level]", {.name = "winner"});
  task.text = "winner, level";
  task.items[1].text = task.items[1].arguments[0].text = "level";
  task.skips_finished = false;
  return {task};
}

ir::Task Program::Ask(const std::string& name, const std::string& text) {
  Unit& unit = state_->unit;
  const Node tree = syntax::Parse(unit.sources, "--ask", text, Kind::kAsk);
  unit.effort.Restart();
  return LowerTask(unit, state_->rule_book,
                   {name, tree.span, tree.children, &unit.document.scope()});
}

ir::Task Program::Positions(const std::optional<std::string>& start) {
  Question question{.name = "winner", .counts_starts = false};
  std::optional<Node> heaps;
  if (start) {
    heaps = syntax::Parse(state_->unit.sources, "--start", *start, Kind::kPosition);
    question.start = &*heaps;
  }
  return state_->BuiltIn("winner, level", question);
}

}  // namespace pile::sema
