#include "runtime/report/pattern/pattern_json.h"

#include <nlohmann/json.hpp>
#include <ostream>

namespace pile::report {
namespace {

using Json = nlohmann::ordered_json;
using query::Grounds;

// A longer list would bury the period under megabytes of numbers.
constexpr size_t kMostValues = 10'000;

Json Describe(const query::Regularity& found, bool is_outcome) {
  if (!found.sequence) return nullptr;
  const solve::Sequence& sequence = *found.sequence;
  const bool proved = found.grounds != Grounds::kObserved;
  Json json = {
      {"preperiod", sequence.preperiod()}, {"period", sequence.period()}, {"proved", proved}};
  if (!is_outcome) json["step"] = sequence.steps[0];
  if (proved) {
    json["proof"] = found.grounds == Grounds::kWindow     ? "window"
                    : found.grounds == Grounds::kGuySmith ? "guy-smith"
                                                          : "induction";
  } else {
    json["checked_up_to"] = found.checked - 1;
  }
  if (sequence.values.size() > kMostValues) return json;
  constexpr const char* kOutcomes[] = {"lost", "drawn", "won"};
  for (const int64_t value : sequence.values) {
    json["values"].push_back(is_outcome ? Json(kOutcomes[value + 1]) : Json(value));
  }
  return json;
}

}  // namespace

void WritePatternJson(std::ostream& out, const query::Pattern& pattern) {
  const Json json = {{"outcome", Describe(pattern.outcomes, true)},
                     {"grundy", pattern.grundy ? Describe(*pattern.grundy, false) : Json()}};
  out << json.dump() << '\n';
}

}  // namespace pile::report
