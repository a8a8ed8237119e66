#include "runtime/report/answer_text.h"

#include <algorithm>
#include <ostream>

#include "compiler/messages/report.h"
#include "runtime/query/progressions.h"
#include "runtime/report/escape.h"

namespace pile::report {
namespace {

using Kind = ir::Cell::Kind;

// The headline of a table holds no more than a line.
constexpr size_t kHeadlineCells = 20;

// The loops that the items do not show by name, which a reader needs to tell the rows apart.
std::vector<size_t> UnshownLoops(const ir::Task& task, const query::Answer& answer) {
  std::vector<size_t> loops;
  for (size_t i = 0; i < task.loops.size() && !answer.params.empty(); ++i) {
    if (std::ranges::count(task.items, task.loops[i].name, &ir::Item::text) == 0)
      loops.push_back(i);
  }
  return loops;
}

Text Values(const std::string& name, const query::Qualifying& qualifying) {
  return {qualifying.complete ? msg::kAllSuchValues : msg::kSomeSuchValues, name,
          query::Describe(name, qualifying.values)};
}

// What `first`, `second` and `draw` mean here.
Text WinnerInWords(const std::vector<ir::Cell>& row) {
  const auto is_word = [](const ir::Cell& cell) {
    return cell.kind != Kind::kNumber && cell.kind != Kind::kNone;
  };
  const auto words = std::ranges::count_if(row, is_word);
  if (words != 1) return words == 0 ? Text() : msg::kWinnersLegend;
  const Kind kind = std::ranges::find_if(row, is_word)->kind;
  if (kind == Kind::kDraw) return msg::kNobodyWins;
  return kind == Kind::kFirst ? msg::kFirstIsPetya : msg::kSecondIsVanya;
}

}  // namespace

bool ReadsBetterAsTable(const ir::Task& task, const query::Answer& answer) {
  if (task.aggregates() || answer.groups.size() <= task.items.size()) return false;
  return task.items.size() > 1 || !UnshownLoops(task, answer).empty() ||
         std::ranges::any_of(answer.groups, [](const auto& group) { return group.size() != 1; });
}

std::vector<Text> Remarks(const TaskResult& result) {
  const ir::Task& task = *result.task;
  const query::Answer& answer = *result.answer;
  std::vector<Text> remarks;
  if (!result.start.empty()) remarks.emplace_back(msg::kStartLine, result.start);
  if (answer.qualifying && !answer.qualifying->values.empty() && !task.where.text.empty()) {
    remarks.push_back(Values(task.loops[0].name, *answer.qualifying));
  }
  if (result.unlucky) remarks.emplace_back(msg::kUnluckyLine, query::Spell(result.unlucky->Row()));
  return remarks;
}

Table AnswerTable(const ir::Task& task, const query::Answer& answer) {
  const std::vector<size_t> loops = UnshownLoops(task, answer);
  Table table(1);
  for (const size_t loop : loops) table[0].push_back(task.loops[loop].name);
  for (const ir::Item& item : task.items) table[0].push_back(item.text);
  const size_t items = task.items.size();
  for (size_t start = 0; start < answer.groups.size() / items; ++start) {
    std::vector<std::string>& row = table.emplace_back();
    for (const size_t loop : loops) {
      row.push_back(std::to_string(answer.params[start * task.loops.size() + loop]));
    }
    for (size_t i = 0; i < items; ++i)
      row.push_back(query::Spell(answer.groups[start * items + i]));
  }
  return table;
}

void WriteAnswer(std::ostream& out, const TaskResult& result, const Style& style) {
  const ir::Task& task = *result.task;
  const std::vector<ir::Cell> row = result.answer->Row();
  const bool as_table = ReadsBetterAsTable(task, *result.answer);
  out << style.Say({msg::kTaskHeadline, task.name}) << ' '
      << style.Paint(result.failure ? Tone::kBad : Tone::kGood,
                     query::Spell(row, as_table ? kHeadlineCells : SIZE_MAX))
      << '\n';
  out << "  " << style.Say({msg::kQuestionLine, result.question}) << '\n';
  for (const Text& remark : Remarks(result)) out << "  " << style.Say(remark) << '\n';
  if (const Text winner = WinnerInWords(row); !winner.empty())
    out << "  " << style.Say(winner) << '\n';
  for (const Text& note : result.answer->notes) {
    out << "  " << style.Paint(Tone::kWarning, style.Say(msg::kNoteLine)) << ' ' << style.Say(note)
        << '\n';
  }
  if (!as_table) return;
  Table table = AnswerTable(task, *result.answer);
  for (std::string& title : table[0]) title = style.Paint(Tone::kBold, Printable(title));
  WriteAligned(out, table, "    ");
}

}  // namespace pile::report
