#include "runtime/report/answer_json.h"

#include <ostream>

#include "runtime/report/answer_text.h"
#include "runtime/report/json_line.h"

namespace pile::report {
namespace {

using report::JsonOf;

Json JsonOf(const std::vector<ir::Cell>& row) {
  Json cells = Json::array();
  for (const ir::Cell& cell : row) {
    cells.push_back(cell.kind == ir::Cell::Kind::kNumber ? Json(cell.number)
                                                         : Json(query::Spell(cell)));
  }
  return cells;
}

Json JsonOf(const std::string& param, const query::Qualifying& qualifying) {
  Json values = Json::array();
  for (const query::Progression& run : qualifying.values) {
    values.push_back(
        {{"first", run.first}, {"last", run.last ? Json(*run.last) : Json()}, {"step", run.step}});
  }
  return {{"param", param}, {"values", values}, {"complete", qualifying.complete}};
}

Json JsonOf(const TaskResult& result, Language language) {
  const ir::Task& task = *result.task;
  Json json = {{"name", task.name},
               {"answer", result.answer ? JsonOf(result.answer->Row()) : Json()},
               {"status", static_cast<int>(result.status())},
               {"text", task.text},
               {"question", result.question.In(language)}};
  if (task.expected) json["expected"] = JsonOf(*task.expected);
  if (result.unlucky) json["unlucky"] = JsonOf(result.unlucky->Row());
  if (result.answer && result.answer->qualifying) {
    json["qualifying"] = JsonOf(task.loops[0].name, *result.answer->qualifying);
  }
  if (result.answer) {
    json["remarks"] = JsonOf(Remarks(result), language);
    json["notes"] = JsonOf(result.answer->notes, language);
    if (ReadsBetterAsTable(task, *result.answer)) json["table"] = AnswerTable(task, *result.answer);
  }
  if (result.failure) {
    const Diagnostic& first = result.failure->diagnostics().front();
    json["error"] = {{"code", result.failure->cause().name},
                     {"message", first.cause.In(language)},
                     {"notes", JsonOf(first.notes, language)}};
  }
  return json;
}

void Write(std::ostream& out, const Json& json) { out << Dump(json) << '\n'; }

}  // namespace

void WriteJson(std::ostream& out, std::span<const TaskResult> results, Language language) {
  Json tasks = Json::array();
  for (const TaskResult& result : results) tasks.push_back(JsonOf(result, language));
  Write(out, {{"tasks", tasks}});
}

void WriteJson(std::ostream& out, const Variants& variants) {
  Json all = Json::array();
  for (const Variants::Variant& variant : variants.variants) {
    Json tasks = Json::array();
    for (size_t i = 0; i < variants.tasks.size(); ++i) {
      const bool answered = i < variant.rows.size() && variant.rows[i];
      tasks.push_back(
          {{"name", variants.tasks[i]}, {"answer", answered ? JsonOf(*variant.rows[i]) : Json()}});
    }
    all.push_back({{"value", variant.value},
                   {"tasks", tasks},
                   {"exact", variants.has_exactly ? Json(variant.exact) : Json()}});
  }
  Write(out, {{"vary", variants.name}, {"variants", all}});
}

void WriteJson(std::ostream& out, const TestTotals& totals) {
  Write(out, {{"files", totals.files}, {"passed", totals.passed}, {"failed", totals.failed}});
}

}  // namespace pile::report
