#include "runtime/report/pattern/pattern_text.h"

#include <algorithm>
#include <ostream>

#include "compiler/messages/pattern.h"
#include "runtime/report/number_ranges.h"

namespace pile::report {
namespace {

using query::Grounds;
using query::Regularity;
using solve::Sequence;
using Lines = std::vector<Text>;

// A few lines of numbers.
constexpr size_t kMostShown = 48;

Text Shortened(std::span<const int64_t> numbers, std::string (*spell)(std::span<const int64_t>)) {
  if (numbers.size() <= kMostShown) return spell(numbers);
  return {msg::kPatternMore, spell(numbers.first(kMostShown)), numbers.size()};
}

std::string Listed(std::span<const int64_t> numbers) {
  std::string text;
  for (const int64_t number : numbers) text += (text.empty() ? "" : ", ") + std::to_string(number);
  return text;
}

Text Word(int64_t outcome) {
  if (outcome == 0) return msg::kPatternDrawn;
  return outcome < 0 ? msg::kPatternLost : msg::kPatternWon;
}

// The heaps from `first` to before `end` that have this outcome.
std::vector<int64_t> HeapsWith(const Sequence& outcomes, int64_t outcome, int64_t first,
                               int64_t end) {
  std::vector<int64_t> heaps;
  for (int64_t heap = first; heap < end; ++heap) {
    if (outcomes.values[heap] == outcome) heaps.push_back(heap);
  }
  return heaps;
}

Text PeriodicOutcomes(const std::string& name, const Sequence& outcomes) {
  if (outcomes.period() == 1) return {msg::kPatternAlways, Word(outcomes.values.back())};
  const std::string remainder = name + " % " + std::to_string(outcomes.period());
  Lines parts;
  for (const int64_t outcome : {-1, 0}) {
    std::vector<int64_t> rests =
        HeapsWith(outcomes, outcome, outcomes.preperiod(), std::ssize(outcomes.values));
    for (int64_t& rest : rests) rest %= outcomes.period();
    std::ranges::sort(rests);
    if (rests.empty()) continue;
    parts.emplace_back(msg::kPatternExactlyWhen, Word(outcome),
                       rests.size() == 1
                           ? Text::Join({remainder, rests[0]}, " == ")
                           : Text::Join({remainder, " in [", Shortened(rests, Listed), "]"}, ""));
  }
  return Text::Join(parts, "; ");
}

Text EarlyOutcomes(const std::string& name, const Sequence& outcomes) {
  Lines parts;
  for (const int64_t outcome : {-1, 0}) {
    const std::vector<int64_t> heaps = HeapsWith(outcomes, outcome, 0, outcomes.preperiod());
    if (heaps.empty()) continue;
    parts.emplace_back(msg::kPatternAt, Word(outcome), name, Shortened(heaps, NumberRanges));
  }
  if (parts.empty()) return {msg::kPatternAlways, Word(1)};
  return Text::Join(parts, "; ");
}

Text FromPreperiod(const std::string& name, const Sequence& sequence, Text claim) {
  if (sequence.preperiod() == 0) return claim;
  return {msg::kPatternFromOn, name, sequence.preperiod(), claim};
}

Lines OutcomeLines(const query::Pattern& pattern, const Sequence& outcomes) {
  const std::string& name = pattern.heap_name;
  Lines lines = {FromPreperiod(name, outcomes, PeriodicOutcomes(name, outcomes))};
  if (outcomes.preperiod() > 0)
    lines.emplace_back(msg::kPatternBefore, EarlyOutcomes(name, outcomes));
  if (pattern.reply_total) lines.emplace_back(msg::kPatternReply, *pattern.reply_total);
  return lines;
}

// The right side of `G(h) = ...`, for the sequences that have a familiar one.
std::optional<std::string> ClosedForm(const std::string& name, const Sequence& values) {
  if (values.period() == 1) {
    if (values.steps[0] == 0) return std::to_string(values.values.back());
    const int64_t offset = values.values.back() - values.preperiod();
    if (values.steps[0] != 1) return {};
    return offset == 0 ? name
                       : name + (offset < 0 ? " - " : " + ") + std::to_string(std::abs(offset));
  }
  for (int64_t n = values.preperiod(); n < std::ssize(values.values); ++n) {
    if (values.steps[0] != 0 || values.values[n] != n % values.period()) return {};
  }
  return name + " % " + std::to_string(values.period());
}

Lines GrundyLines(const query::Pattern& pattern, const Sequence& values) {
  const std::string& name = pattern.heap_name;
  const std::string own = "G(" + name + ")";
  const auto stretch = [&](int64_t first, int64_t count) {
    const std::string heaps =
        std::to_string(first) + (count > 1 ? ".." + std::to_string(first + count - 1) : "");
    return Text(msg::kPatternValuesAt, name, heaps,
                Shortened(std::span(values.values).subspan(first, count), Listed));
  };
  Lines lines;
  const auto formula = ClosedForm(name, values);
  if (formula) {
    lines.push_back(FromPreperiod(name, values, own + " = " + *formula));
  } else {
    const std::string rise = values.steps[0] == 0 ? "" : " + " + std::to_string(values.steps[0]);
    const std::string later = "G(" + name + " + " + std::to_string(values.period()) + ")";
    lines.push_back(FromPreperiod(name, values, later + " = " + own + rise));
  }
  if (values.preperiod() > 0) lines.push_back(stretch(0, values.preperiod()));
  if (!formula) lines.push_back(stretch(values.preperiod(), values.period()));
  return lines;
}

Text Standing(const std::string& name, const Regularity& found) {
  if (!found.sequence) return {msg::kPatternNone, name, found.checked - 1};
  const Text grounds = found.grounds == Grounds::kWindow     ? Text(msg::kPatternByWindow)
                       : found.grounds == Grounds::kGuySmith ? Text(msg::kPatternByGuySmith)
                       : found.grounds == Grounds::kInduction
                           ? Text(msg::kPatternByInduction)
                           : Text(msg::kPatternObserved, name, found.checked - 1);
  return {msg::kPatternPeriod, found.sequence->period(), found.sequence->preperiod(), grounds};
}

}  // namespace

void WritePattern(std::ostream& out, const Style& style, const query::Pattern& pattern) {
  const auto section = [&](const Message& title, const Regularity& found, auto describe) {
    out << style.Paint(Tone::kBold, style.Say(title)) << '\n';
    for (const Text& line : found.sequence ? describe(pattern, *found.sequence) : Lines{}) {
      out << "  " << style.Say(line) << '\n';
    }
    const Tone tone = found.grounds == Grounds::kObserved ? Tone::kWarning : Tone::kGood;
    out << "  " << style.Paint(tone, style.Say(Standing(pattern.heap_name, found))) << '\n';
  };
  section(msg::kPatternOutcomes, pattern.outcomes, OutcomeLines);
  if (!pattern.grundy) return;
  section(msg::kPatternGrundy, *pattern.grundy, GrundyLines);
  if (pattern.is_sum) out << "  " << style.Say(msg::kPatternXor) << '\n';
}

}  // namespace pile::report
