#include "tests/random/recipes.h"

#include <algorithm>

namespace pile::random {
namespace {

using Reached = std::vector<Numbers>;

// What is left of one heap: nothing, a smaller heap or several.
using Remains = std::function<Reached(int64_t heap)>;

Reached Taken(const Numbers& heaps, const Numbers& amounts) {
  Numbers left = heaps;
  for (size_t i = 0; i < heaps.size(); ++i) left[i] -= amounts[i];
  return {left};
}

void Append(Reached& all, const Reached& more) { all.insert(all.end(), more.begin(), more.end()); }

// Every way to take up to `most` from each heap, such that `allowed` holds of the amounts.
Recipe TakingAtOnce(std::vector<std::string> spellings, int64_t most,
                    const std::function<bool(const Numbers&)>& allowed) {
  return {std::move(spellings), [=](const Numbers& heaps) {
            Reached reached;
            for (Numbers amounts(heaps.size());;) {
              size_t at = 0;
              for (; at < heaps.size() && amounts[at] == std::min(most, heaps[at]); ++at) {
                amounts[at] = 0;
              }
              if (at == heaps.size()) return reached;
              ++amounts[at];
              if (allowed(amounts)) Append(reached, Taken(heaps, amounts));
            }
          }};
}

int64_t Touched(const Numbers& amounts) {
  return std::ssize(amounts) - std::ranges::count(amounts, 0);
}

Recipe Staircase() {
  return {{"use staircase",
           "move heaps[i + 1] -= k and heaps[i] += k for i in 0..len(heaps) - 2 "
           "for k in 1..heaps[i + 1]"},
          [](const Numbers& heaps) {
            Reached reached;
            for (size_t i = 1; i < heaps.size(); ++i) {
              for (Numbers after = heaps; after[i] > 0; reached.push_back(after)) {
                --after[i];
                ++after[i - 1];
              }
            }
            return reached;
          }};
}

Recipe Wythoff() {
  return {{"use wythoff", "use nim\nmove a -= k and b -= k for k in 1..total"},
          [](const Numbers& heaps) {
            Reached reached;
            for (int64_t k = 1; k <= std::ranges::max(heaps); ++k) {
              for (const Numbers& amounts : Reached{{k, 0}, {0, k}, {k, k}}) {
                Append(reached, Taken(heaps, amounts));
              }
            }
            return reached;
          }};
}

Recipe OfEachHeap(std::vector<std::string> spellings, const Remains& remains) {
  return {std::move(spellings), [remains](const Numbers& heaps) {
            Reached reached;
            for (size_t i = 0; i < heaps.size(); ++i) {
              for (const Numbers& parts : remains(heaps[i])) {
                reached.push_back(heaps);
                reached.back()[i] = 0;
                reached.back().insert(reached.back().end(), parts.begin(), parts.end());
              }
            }
            return reached;
          }};
}

// The ways to write `sum` with so many parts, none below `least`.
Reached Partitions(int64_t sum, int64_t parts, int64_t least = 1) {
  if (parts == 0) return sum == 0 ? Reached{{}} : Reached{};
  Reached all;
  for (int64_t first = least; first <= sum; ++first) {
    for (Numbers& rest : Partitions(sum - first, parts - 1, first)) {
      rest.push_back(first);
      all.push_back(rest);
    }
  }
  return all;
}

Recipe Octal(const Numbers& code) {
  std::string digits;
  for (const int64_t digit : code) digits += (digits.empty() ? "" : ", ") + std::to_string(digit);
  return OfEachHeap({"use octal([" + digits + "])"}, [code](int64_t heap) {
    Reached remains;
    for (int64_t taken = 1; taken <= std::ssize(code); ++taken) {
      for (int parts = 0; parts <= 2; ++parts) {
        if ((code[taken - 1] >> parts & 1) != 0) Append(remains, Partitions(heap - taken, parts));
      }
    }
    return remains;
  });
}

}  // namespace

Recipe RandomTaking(Dice& dice, size_t heaps) {
  const int64_t most = dice.Between(1, 3);
  const std::string limit = std::to_string(most);
  switch (dice.Between(0, heaps == 2 ? 4 : heaps == 3 ? 3 : 2)) {
    case 0:
      return TakingAtOnce({"use take(1.." + limit + ")", "use imported_take(" + limit + ")"}, most,
                          [](const Numbers& amounts) { return Touched(amounts) == 1; });
    case 1:
      return TakingAtOnce({"move group -= k for group in subsets(heaps) for k in 1.." + limit},
                          most, [](const Numbers& amounts) {
                            return std::ranges::count(amounts, std::ranges::max(amounts)) ==
                                   Touched(amounts);
                          });
    case 2:
      return TakingAtOnce({"move group -= amounts for group in subsets(heaps) if len(group) <= 2 "
                           "for amounts in choices(1.." +
                           limit + " for h in group)"},
                          most, [](const Numbers& amounts) { return Touched(amounts) <= 2; });
    case 3:
      return Staircase();
    default:
      return Wythoff();
  }
}

Recipe RandomSplitting(Dice& dice) {
  if (dice.OneIn(3)) {
    return OfEachHeap({"move split h into p for h in heaps if h <= 12 for p in partitions(h) "
                       "if len(p) == 3",
                       "move split h into (i, j, h - i - j) for h in heaps if h <= 12 "
                       "for i in 1..h for j in 1..h - i - 1"},
                      [](int64_t heap) { return heap <= 12 ? Partitions(heap, 3) : Reached{}; });
  }
  return Octal({dice.Between(0, 7), dice.Between(4, 7), dice.Between(0, 7)});
}

}  // namespace pile::random
