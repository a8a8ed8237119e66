#include "runtime/report/positions/explain/task_solution.h"

#include <algorithm>
#include <set>

#include "compiler/ir/rewrite.h"
#include "compiler/messages/explain.h"
#include "runtime/query/demand.h"
#include "runtime/query/starts.h"
#include "runtime/report/positions/explain/condition.h"
#include "runtime/report/positions/explain/ladder.h"
#include "runtime/report/positions/starts.h"
#include "runtime/report/question.h"

namespace pile::report {
namespace {

using ir::Aggregate;
using ir::Expr;

// L2 for a question without a bound, and never beyond L5: deeper rungs teach nothing new.
constexpr int64_t kUsualDepth = 5;
constexpr int64_t kDeepestRung = 11;
constexpr size_t kStartsChecked = 3;
constexpr size_t kStartsListed = 8;

bool WantsGreatest(const ir::Item& item) {
  return item.aggregate == Aggregate::kMax || item.aggregate == Aggregate::kLargest ||
         item.aggregate == Aggregate::kArgmax;
}

bool WantsLeast(const ir::Item& item) {
  return item.aggregate == Aggregate::kMin || item.aggregate == Aggregate::kSmallest ||
         item.aggregate == Aggregate::kArgmin;
}

class TaskWriter {
 public:
  TaskWriter(Narrator& narrator, Inquest& inquest, const ir::Task& task,
             const query::Answer& answer)
      : narrator_(narrator),
        document_(narrator.document()),
        module_(narrator.judge().referee().module()),
        inquest_(inquest),
        task_(task),
        answer_(answer) {}

  // For a task that names its starts, or has no condition to choose among them.
  void CheckFirstStarts() {
    exec::Context& context = narrator_.judge().referee().context();
    const std::vector<query::Start> starts =
        query::ListStarts(module_, task_, context, kStartsListed + 1);
    std::span<const query::Start> shown =
        std::span(starts).first(std::min(kStartsListed, starts.size()));
    // The very first values of a param mostly give games that are over.
    if (!task_.loops.empty()) shown = shown.last(std::min(kStartsChecked, shown.size()));
    for (const query::Start& start : shown) {
      if (starts.size() > 1) Heading(msg::kStartHeading, start.params, start.position);
      Argue(start.params, start.position, Holds(start.params, start.position));
    }
    if (starts.size() > shown.size()) document_.Paragraph(msg::kOthersLikewise);
  }

  void CheckAnswer() {
    // The neighbours of the starts that make the answer, on the side where a better one would lie.
    std::set<Params> witnesses;
    std::set<Params> neighbours;
    for (size_t i = 0; i < task_.items.size(); ++i) {
      const ir::Item& item = task_.items[i];
      for (const Params& params : WitnessesOf(item, i)) {
        witnesses.insert(params);
        std::optional<Params> next = Neighbour(params, WantsGreatest(item) ? 1 : -1);
        if (!next) next = Neighbour(params, WantsGreatest(item) ? -1 : 1);
        if (next) neighbours.insert(*next);
      }
    }
    for (const Params& params : witnesses) Check(msg::kCheckHeading, params, true);
    for (const Params& params : neighbours) Check(msg::kNeighbourHeading, params, false);
  }

 private:
  void Heading(const Message& words, const Params& params, const Position& start) {
    const std::string position = narrator_.judge().referee().Describe(start).text;
    document_.Heading({words, params.empty() ? Text(position) : ParamsText(task_, params)}, 1);
  }

  bool Holds(const Params& params, const Position& start) {
    return inquest_.Evaluate(inquest_.At(task_.where.expr, params, start), start) != 0;
  }

  void Argue(const Params& params, const Position& start, bool holds) {
    // One argument for all that the task asks, so that no fact is told twice.
    std::vector<Expr> subjects = {task_.where.expr};
    for (const ir::Item& item : task_.items) {
      for (const ir::Shown& argument : item.arguments) subjects.push_back(argument.expr);
    }
    if (!holds) subjects.resize(1);
    for (Expr& subject : subjects) subject = inquest_.At(subject, params, start);
    if (!holds && module_.AsConst(subjects[0])) {
      document_.Paragraph({msg::kConditionFails, task_.where.text});
    }
    ArgueAbout(narrator_, inquest_, subjects, start, !holds);
  }

  void Check(const Message& heading, const Params& params, bool holds) {
    const Position start = inquest_.StartAt(params);
    Heading(heading, params, start);
    Argue(params, start, holds);
  }

  std::vector<Params> WitnessesOf(const ir::Item& item, size_t index) {
    const bool extreme = WantsLeast(item) || WantsGreatest(item);
    const bool gives_the_param = extreme && item.arguments.size() == 1 && task_.loops.size() == 1 &&
                                 item.arguments[0].expr == module_.Read(task_.loops[0].var);
    std::vector<Params> witnesses;
    if (gives_the_param) {
      for (const ir::Cell& cell : answer_.groups[index]) {
        if (cell.kind != ir::Cell::Kind::kNumber || witnesses.size() == kStartsChecked) break;
        witnesses.push_back({cell.number});
      }
    } else if (extreme) {
      const auto params = inquest_.Extreme(item.arguments[0].expr, WantsGreatest(item));
      if (params) witnesses.push_back(*params);
    } else if (const auto census = inquest_.Count(task_.where.expr, kStartsChecked)) {
      witnesses = census->first;
    }
    return witnesses;
  }

  // The start one step away in the last param, if the task tries it and it fails.
  std::optional<Params> Neighbour(Params params, int64_t step) {
    if (__builtin_add_overflow(params.back(), step, &params.back())) return std::nullopt;
    bool fails = false;
    Attempt(narrator_.judge().referee().context().budget(), narrator_.judge().patience(),
            [&] { fails = inquest_.Covers(params) && !Holds(params, inquest_.StartAt(params)); });
    return fails ? std::optional(params) : std::nullopt;
  }

  Narrator& narrator_;
  Document& document_;
  ir::Module& module_;
  Inquest& inquest_;
  const ir::Task& task_;
  const query::Answer& answer_;
};

void WriteConclusion(Document& document, Inquest& inquest, const ir::Task& task,
                     const query::Answer& answer, bool chooses) {
  constexpr size_t kCellsShown = 200;
  document.Heading(msg::kAnswerHeading, 1);
  const auto census = chooses ? inquest.Count(task.where.expr, 1) : std::nullopt;
  if (census) {
    document.Paragraph(census->first.empty() ? msg::kNothingQualifies
                                             : Text(msg::kWhatQualifies, census->summary));
  }
  for (const Text& note : answer.notes) document.Paragraph({msg::kNoteOnAnswer, note});
  document.Paragraph({msg::kAnswerIs, query::Spell(answer.Row(), kCellsShown)});
}

}  // namespace

void SolveInWriting(Document& document, ir::Module& module, std::span<const ir::Task> tasks,
                    exec::Context& context, const solve::Tuning& tuning, double patience) {
  query::Session session(module, context, tuning);
  int64_t next_rung = 0;
  for (size_t i = 0; i < tasks.size(); ++i) {
    const ir::Task& task = tasks[i];
    const query::Answer answer = session.Ask(task, true);
    document.Heading({msg::kTaskHeading, task.name});
    document.Paragraph({msg::kTaskQuestion, QuestionInWords(module, task)});

    const solve::Demand demand = query::DemandOf(module, task);
    Referee referee(module, task.game, context);
    Judge judge(referee, tuning, {.starts = demand.starts}, patience);
    Narrator narrator(judge, document);
    Inquest inquest(session, referee, task, patience);
    const bool ranges = !task.loops.empty() && task.starts.size() == 1;
    if (i == 0 || !SameStarts(module, tasks[i - 1], task)) next_rung = 0;
    const int64_t depth =
        std::max(demand.depth, demand.outcomes || demand.levels ? kUsualDepth : -1);
    for (; ranges && next_rung <= std::min(depth, kDeepestRung); ++next_rung) {
      if (!WriteLevel(narrator, inquest, task, next_rung)) next_rung = kDeepestRung;
    }
    const bool chooses = ranges && !module.Is(task.where.expr, 1);
    TaskWriter writer(narrator, inquest, task, answer);
    chooses ? writer.CheckAnswer() : writer.CheckFirstStarts();
    WriteConclusion(document, inquest, task, answer, chooses);
  }
}

}  // namespace pile::report
