#include "runtime/query/progressions.h"

#include <algorithm>
#include <map>
#include <set>

#include "compiler/ir/arithmetic.h"
#include "compiler/messages/proof.h"
#include "runtime/query/accumulator.h"

namespace pile::query {
namespace {

// Fewer values than this read better one by one than as a progression.
constexpr int kShortRun = 8;
// About three lines of text.
constexpr size_t kMostDescribed = 24;
// The last value of an endless run lies beyond this; that of any other run fits 64 bits.
constexpr Wide kFar = Wide{1} << 100;

// The values of one residue class from `first` to `last`, both of which are in it.
struct Run {
  Wide first;
  Wide last;
};
using Runs = std::vector<Run>;
using RunsByStep = std::map<int64_t, Runs>;

void AddClipped(Runs& runs, Wide step, Wide member, Wide low, Wide high) {
  low += ir::FloorMod(member - low, step);
  high -= ir::FloorMod(high - member, step);
  if (low <= high) runs.push_back({low, high});
}

// Orders the runs by their residue and then by value, and joins those that continue one another.
void Join(Runs& runs, Wide step) {
  std::ranges::sort(runs, {}, [&](const Run& run) {
    return std::pair(ir::FloorMod(run.first, step), run.first);
  });
  Runs joined;
  for (const Run& run : runs) {
    if (!joined.empty() && joined.back().last + step == run.first) {
      joined.back().last = run.last;
    } else {
      joined.push_back(run);
    }
  }
  runs = std::move(joined);
}

// The stretches of the line in which `classes` of these runs leave out no value, ascending.
Runs FullStretches(const Runs& runs, Wide step, int64_t classes) {
  std::map<Wide, int64_t> changes;
  for (const Run& run : runs) {
    ++changes[run.first - step + 1];
    --changes[run.last + step];
  }
  Runs stretches;
  int64_t present = 0;
  Wide previous = 0;
  for (const auto& [at, change] : changes) {
    if (present == classes) stretches.push_back({previous, at - 1});
    present += change;
    previous = at;
  }
  return stretches;
}

// Where all `factor` classes that make up one of step / factor are present, replaces them by it.
void Coarsen(Runs& runs, int64_t step, int64_t factor, Runs& coarse) {
  const Wide coarse_step = step / factor;
  std::map<Wide, Runs> families;
  for (const Run& run : runs) families[ir::FloorMod(run.first, coarse_step)].push_back(run);
  runs.clear();
  for (const auto& [residue, family] : families) {
    const Runs full = FullStretches(family, step, factor);
    for (const Run& part : full) AddClipped(coarse, coarse_step, residue, part.first, part.last);
    for (const Run& run : family) {
      Wide low = run.first;
      auto part = std::ranges::lower_bound(full, low, {}, &Run::last);
      for (; part != full.end() && part->first <= run.last; ++part) {
        AddClipped(runs, step, run.first, low, part->first - 1);
        low = part->last + 1;
      }
      AddClipped(runs, step, run.first, low, run.last);
    }
  }
}

void CoarsenAll(RunsByStep& all) {
  // Coarsening adds only smaller steps, which this loop meets later.
  for (auto entry = all.end(); entry != all.begin();) {
    auto& [step, runs] = *--entry;
    Join(runs, step);
    int64_t rest = step;
    for (int64_t prime = 2; prime <= std::min<int64_t>(rest, std::ssize(runs)); ++prime) {
      if (rest % prime != 0) continue;
      while (rest % prime == 0) rest /= prime;
      Coarsen(runs, step, prime, all[step / prime]);
    }
  }
}

// Makes a run of each long stretch of evenly spaced values.
void AddSingles(const std::vector<Wide>& singles, RunsByStep& all) {
  for (size_t begin = 0; begin < singles.size();) {
    const auto gap_after = [&](size_t index) { return singles[index + 1] - singles[index]; };
    size_t last = begin;
    while (last + 1 < singles.size() && gap_after(last) == gap_after(begin)) ++last;
    if (last - begin + 1 < kShortRun || singles[last] > kFar) last = begin;
    all[last == begin ? 1 : static_cast<int64_t>(gap_after(begin))].push_back(
        {singles[begin], singles[last]});
    begin = last + 1;
  }
}

// Breaks short runs into single values, and gives those to the long runs that they continue.
void RegroupShortRuns(RunsByStep& all) {
  std::set<Wide> singles;
  for (auto& [step, runs] : all) {
    std::erase_if(runs, [&, step = Wide{step}](const Run& run) {
      if ((run.last - run.first) / step + 1 >= kShortRun) return false;
      for (Wide value = run.first; value <= run.last; value += step) singles.insert(value);
      return true;
    });
  }
  for (auto& [step, runs] : all) {
    for (Run& run : runs) {
      while (singles.erase(run.first - step) != 0) run.first -= step;
      while (singles.erase(run.last + step) != 0) run.last += step;
    }
  }
  AddSingles({singles.begin(), singles.end()}, all);
  for (auto& [step, runs] : all) Join(runs, step);
}

Text DescribeOne(const std::string& name, const Progression& values) {
  const auto& [first, last, step] = values;
  if (!last && step == 1) return {msg::kEveryValueFrom, name, first};
  if (!last) {
    return {msg::kEveryValueFromWithRemainder, name, first, step, ir::FloorMod(first, step)};
  }
  if (first == *last) return first;
  if (first + step == *last) return Text::Join({first, *last}, ", ");
  if (step == 1) return Text::Join({first, *last}, "..");
  return {msg::kRangeWithRemainder, name, first, *last, step, ir::FloorMod(first, step)};
}

}  // namespace

std::vector<Progression> Simplify(std::span<const Progression> values) {
  RunsByStep all;
  for (const auto& [first, last, step] : values) {
    AddClipped(all[step], step, first, first, last ? Wide{*last} : 2 * kFar);
  }
  CoarsenAll(all);
  RegroupShortRuns(all);
  std::vector<Progression> simple;
  for (const auto& [step, runs] : all) {
    for (const Run& run : runs) {
      if (run.first > kFar) continue;  // a scrap of the made-up end of an endless run
      simple.push_back({.first = static_cast<int64_t>(run.first), .step = step});
      if (run.last < kFar) simple.back().last = static_cast<int64_t>(run.last);
    }
  }
  std::ranges::sort(simple, {}, &Progression::first);
  return simple;
}

Text Describe(const std::string& name, std::span<const Progression> values) {
  std::vector<Text> parts;
  for (const Progression& progression : values.first(std::min(values.size(), kMostDescribed))) {
    parts.push_back(DescribeOne(name, progression));
  }
  if (values.size() > kMostDescribed) {
    parts.emplace_back(msg::kMoreProgressions, values.size() - kMostDescribed);
  }
  return Text::Join(std::move(parts), ", ");
}

}  // namespace pile::query
