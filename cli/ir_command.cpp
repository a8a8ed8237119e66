#include <cmath>
#include <ostream>
#include <sstream>

#include "cli/task_commands.h"
#include "cli/task_runner.h"
#include "compiler/ir/printer.h"
#include "compiler/messages/command.h"
#include "runtime/query/demand.h"
#include "runtime/report/escape.h"
#include "runtime/report/table.h"
#include "runtime/solve/planner.h"

namespace pile::cli {
namespace {

std::string Roughly(double number) {
  std::ostringstream text;
  text.precision(number >= 1 && number < 1e6 ? 6 : 2);
  text << (number >= 1 ? std::round(number) : number);
  return text.str();
}

std::string Spell(analysis::Interval values) {
  if (values.single()) return std::to_string(values.low);
  return (values.low == INT64_MIN ? "" : std::to_string(values.low)) + ".." +
         (values.high == INT64_MAX ? "" : std::to_string(values.high));
}

Text Needs(const solve::Demand& demand) {
  std::vector<Text> needs;
  if (demand.outcomes) needs.emplace_back(msg::kPlanOutcomes);
  if (demand.levels) needs.emplace_back(msg::kPlanLevels);
  if (demand.grundy) needs.emplace_back(msg::kPlanGrundy);
  if (demand.depth >= 0) needs.emplace_back(msg::kPlanDepth, demand.depth);
  return Text::Join(std::move(needs), ", ");
}

report::Table BidRows(const std::vector<solve::Candidate>& plan, const report::Style& style) {
  report::Table rows;
  for (const auto& [engine, bid] : plan) {
    const Message& offer = rows.empty() ? msg::kPlanChosen : msg::kPlanFallback;
    rows.push_back({engine,
                    style.Say({bid.solve ? offer : msg::kPlanRefused, Roughly(bid.seconds)}),
                    style.Say(bid.reason)});
    if (bid.solve && bid.bytes > 0) {
      rows.back().back() += style.Say({msg::kPlanMegabytes, Roughly(bid.bytes / (1 << 20))});
    }
  }
  return rows;
}

void WritePlan(Invocation& invocation, ir::Module& module, const ir::Task& task) {
  const report::Style& style = invocation.style();
  const solve::Demand demand = query::DemandOf(module, task);
  const Text needs = Needs(demand);
  std::vector<Text> box;
  for (const analysis::Interval values : demand.starts) box.emplace_back(Spell(values));
  invocation.out() << style.Paint(report::Tone::kBold, style.Say(msg::kPlanTitle)) << "\n  "
                   << style.Say({msg::kPlanStarts, Roughly(demand.start_count),
                                 Text::Join(std::move(box), ", ")})
                   << "\n  "
                   << style.Say(needs.empty() ? msg::kPlanNoSolver : Text(msg::kPlanNeeds, needs))
                   << '\n';
  if (needs.empty()) return;
  const solve::Problem problem{module, task.game, demand, invocation.context(),
                               invocation.tuning()};
  const report::Table rows = BidRows(solve::Plan(problem), style);
  report::WriteAligned(invocation.out(), rows, "  ");
}

ExitStatus ShowIr(Invocation& invocation) {
  const std::unique_ptr<sema::Program> program = invocation.Load();
  const std::vector<ir::Task> tasks = ChooseTasks(invocation.arguments(), *program);
  for (const ir::Task& task : tasks) {
    if (&task != &tasks.front()) invocation.out() << '\n';
    std::istringstream lines(ir::Print(program->module(), task));
    for (std::string line; std::getline(lines, line);) {
      invocation.out() << report::Printable(line) << '\n';
    }
    WritePlan(invocation, program->module(), task);
  }
  return ExitStatus::kDone;
}

}  // namespace

Command IrCommand() { return {"ir", msg::kHelpIr, TaskOptions(), ShowIr}; }

}  // namespace pile::cli
