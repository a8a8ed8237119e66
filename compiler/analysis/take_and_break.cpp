#include "compiler/analysis/take_and_break.h"

#include <algorithm>
#include <map>

#include "compiler/analysis/trend.h"

namespace pile::analysis {
namespace {

// Some ten milliseconds, which is enough for thousands of listed amounts.
constexpr int64_t kMaxSteps = 1 << 20;
// Fewer amounts in a row than this are quicker to try one by one than to keep count of.
constexpr int64_t kShortestRun = 32;
// Smaller heaps are played out one by one, and no table could pass a few times this.
constexpr int64_t kMaxReach = int64_t{1} << 26;

// The sizes from `low` to `high`.
struct Stretch {
  Line low;
  Line high;
};

// Finds the form of one residue class.
class Recogniser {
 public:
  explicit Recogniser(Trend& trend) : trend_(trend), heap_(trend.size()) {}

  void Add(const Trend::Row& row) {
    std::vector<Line> parts = row.values;
    std::erase(parts, Line{});
    if (parts.size() > 2) return trend_.GiveUp();
    if (parts.size() == 2) return AddPair(row, parts[0], parts[1]);
    rests_.push_back(Values(row, parts.empty() ? Line{} : parts[0]));
  }

  TakeAndBreak Finish() {
    form_.residues.resize(1);
    for (const Stretch& rests : Join(rests_)) FinishRests(rests);
    for (const auto& [amount, stretches] : smaller_parts_) {
      for (const Stretch& parts : Join(stretches)) FinishSplits(amount, parts);
    }
    std::ranges::sort(form_.residues[0].takes);
    return form_;
  }

 private:
  Stretch Values(const Trend::Row& row, Line part) {
    if (std::abs(part.per_item) > 1 && row.first != row.last) trend_.GiveUp();
    const Line first = trend_.At(part, row.first);
    const Line last = trend_.At(part, row.last);
    return part.per_item < 0 ? Stretch{last, first} : Stretch{first, last};
  }

  // By how much `size` falls short of the heap, if that is always the same.
  std::optional<int64_t> Shortfall(Line size) {
    const Line taken = trend_.Add(heap_, size, -1);
    if (!taken.fixed()) return {};
    return taken.constant;
  }

  void AddPair(const Trend::Row& row, Line a, Line b) {
    const Line both = trend_.Add(a, b);
    const auto amount = Shortfall(both);
    if (!amount || *amount < 0) return trend_.GiveUp();
    const Line half = trend_.Divide(both, 2);
    for (const Line part : {a, b}) {
      Stretch values = Values(row, part);
      if (!trend_.AtMost(values.high, half)) values.high = half;
      if (trend_.AtMost(values.low, values.high)) smaller_parts_[*amount].push_back(values);
    }
  }

  std::vector<Stretch> Join(std::vector<Stretch> stretches) {
    std::ranges::sort(stretches, {}, [](const Stretch& stretch) {
      return std::pair(stretch.low.per_round, stretch.low.constant);
    });
    std::vector<Stretch> joined;
    for (const Stretch& next : stretches) {
      if (joined.empty() || !trend_.AtMost(next.low, trend_.Add(joined.back().high, {1}))) {
        joined.push_back(next);
      } else if (!trend_.AtMost(joined.back().low, next.low)) {
        trend_.GiveUp();
      } else if (trend_.AtMost(joined.back().high, next.high)) {
        joined.back().high = next.high;
      }
    }
    return joined;
  }

  // Calls `add` for each of a few numbers.
  void List(int64_t first, int64_t last, const std::function<void(int64_t)>& add) {
    if (last > kMaxReach) return trend_.GiveUp();
    trend_.Spend(last - first + 1);
    for (int64_t number = first; number <= last && !trend_.failed(); ++number) add(number);
  }

  void FinishRests(Stretch rests) {
    TakeAndBreak::Residue& own = form_.residues[0];
    if (rests.low.fixed() && rests.high.fixed()) {
      return List(rests.low.constant, rests.high.constant,
                  [&](int64_t size) { own.resets.push_back(size); });
    }
    const auto least = Shortfall(rests.high);
    const auto most = Shortfall(rests.low);
    if (!least || *least < 1 || (!most && !rests.low.fixed())) return trend_.GiveUp();
    if (most && *most - *least < kShortestRun) {
      return List(*least, *most, [&](int64_t amount) { own.takes.push_back({amount}); });
    }
    form_.runs.push_back({*least, most, most ? 0 : rests.low.constant});
  }

  void FinishSplits(int64_t amount, Stretch parts) {
    if (!parts.low.fixed() || amount > kMaxReach) return trend_.GiveUp();
    const int64_t least = parts.low.constant;
    const auto add_take = [&](int64_t part) {
      if (amount + part == 0) return trend_.GiveUp();
      form_.residues[0].takes.push_back({amount + part, part});
    };
    if (parts.high.fixed()) return List(least, parts.high.constant, add_take);
    const auto beyond = Shortfall(trend_.Add(parts.high, parts.high));
    if (!beyond) return trend_.GiveUp();
    if (least == 0) add_take(0);
    form_.splits.push_back({amount, std::max<int64_t>(least, 1), *beyond - amount});
  }

  Trend& trend_;
  Line heap_;
  std::vector<Stretch> rests_;
  std::map<int64_t, std::vector<Stretch>> smaller_parts_;  // by the amount taken
  TakeAndBreak form_;
};

// One form for all classes, if they differ only in their takes. The gap between two parts has the
// parity of their sum, so the least gaps of one split may differ by 1 and mean the same.
std::optional<TakeAndBreak> Merge(const std::vector<TakeAndBreak>& classes) {
  TakeAndBreak all = classes[0];
  all.residues.clear();
  for (const TakeAndBreak& one : classes) {
    if (one.runs != all.runs || one.splits.size() != all.splits.size()) return {};
    all.residues.push_back(one.residues[0]);
  }
  for (size_t i = 0; i < all.splits.size(); ++i) {
    TakeAndBreak::Split& split = all.splits[i];
    int64_t widest = split.least_gap;
    for (const TakeAndBreak& one : classes) {
      const TakeAndBreak::Split& own = one.splits[i];
      if (own.amount != split.amount || own.least_part != split.least_part) return {};
      split.least_gap = std::min(split.least_gap, own.least_gap);
      widest = std::max(widest, own.least_gap);
    }
    if (widest > split.least_gap + 1) return {};
  }
  if (std::ranges::count(all.residues, all.residues[0]) == std::ssize(all.residues)) {
    all.residues.resize(1);
  }
  return all;
}

}  // namespace

bool TakeAndBreak::takes_any_amount() const {
  return std::ranges::any_of(runs, [](const Run& run) { return !run.most; });
}

int64_t TakeAndBreak::Reach() const {
  int64_t reach = 0;
  for (const Residue& residue : residues) {
    for (const Take& take : residue.takes) reach = std::max(reach, take.amount);
    for (const int64_t size : residue.resets) reach = std::max(reach, size);
  }
  for (const Run& run : runs) {
    reach = std::max({reach, run.most.value_or(run.least), run.least_rest});
  }
  for (const Split& split : splits) {
    reach = std::max({reach, split.amount, split.least_part, split.least_gap});
  }
  return reach;
}

std::optional<TakeAndBreak> FindTakeAndBreak(const ir::Module& module, const HeapRule& rule,
                                             std::span<const int64_t> constants, int64_t most) {
  std::vector<TakeAndBreak> classes;
  const auto settled = Trend::ForEachResidue(module, most, kMaxSteps, [&](Trend& trend) {
    classes.resize(trend.size().constant);
    trend.SetSlots(trend.size(), constants);
    Recogniser recogniser(trend);
    for (const HeapMove& move : rule) {
      for (const Trend::Row& row : trend.Rows(move.clauses, move.parts)) recogniser.Add(row);
    }
    if (!trend.failed()) classes.push_back(recogniser.Finish());
  });
  if (!settled) return {};
  std::optional<TakeAndBreak> form = Merge(classes);
  if (!form || std::max(settled->from, form->Reach()) > kMaxReach) return {};
  // Every part is smaller than the heap from here on.
  form->from = std::max(settled->from, form->Reach() + 1);
  return form;
}

}  // namespace pile::analysis
