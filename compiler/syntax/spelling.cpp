#include "compiler/syntax/spelling.h"

#include <algorithm>

#include "compiler/messages/syntax.h"
#include "compiler/syntax/characters.h"

namespace pile::syntax {
namespace {

constexpr std::u32string_view kCyrillicTwins = U"АВЕКМНОРСТХУаеорсхукі";
constexpr std::u32string_view kLatinTwins = U"ABEKMHOPCTXYaeopcxyki";

// Comparing costs the product of two lengths, and nobody mistypes a longer name by one letter.
constexpr size_t kLongestCompared = 64;

// Letters added, dropped, changed or swapped with a neighbour.
size_t EditDistance(const std::u32string& a, const std::u32string& b) {
  std::vector cost(a.size() + 1, std::vector<size_t>(b.size() + 1));
  for (size_t i = 0; i <= a.size(); ++i) {
    for (size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

std::u32string LooksInLowerCase(std::string_view word) {
  std::u32string looks = AsItLooks(word);
  for (char32_t& c : looks) {
    if ((c >= 'A' && c <= 'Z') || (c >= U'А' && c <= U'Я')) c += 'a' - 'A';
  }
  return looks;
}

// Names the first letter in which two words that look the same differ.
std::optional<Text> OtherAlphabet(std::string_view word, const std::string& twin) {
  const std::u32string typed = CodePoints(word);
  const std::u32string meant = CodePoints(twin);
  for (size_t i = 0; i < typed.size(); ++i) {
    const bool is_latin = typed[i] < 0x80;
    if (is_latin == (meant[i] < 0x80)) continue;
    return Text(is_latin ? msg::kLatinLetterInName : msg::kCyrillicLetterInName, twin,
                ToUtf8(typed[i]));
  }
  return {};
}

}  // namespace

std::string LowerCase(std::string_view word) {
  std::string lower(word);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

std::u32string AsItLooks(std::string_view word) {
  std::u32string looks = CodePoints(word);
  for (char32_t& c : looks) {
    if (const size_t twin = kCyrillicTwins.find(c); twin != std::u32string_view::npos) {
      c = kLatinTwins[twin];
    }
  }
  return looks;
}

std::optional<Text> SuggestSpelling(std::string_view word, const std::vector<std::string>& known) {
  const std::u32string typed = LooksInLowerCase(word);
  if (typed.size() > kLongestCompared) return {};
  const std::string* best = nullptr;
  size_t to_beat = typed.size() / 3 + 1;
  for (const std::string& candidate : known) {
    if (candidate.size() > 2 * kLongestCompared) continue;
    const size_t distance = EditDistance(typed, LooksInLowerCase(candidate));
    if (distance < to_beat) best = &candidate, to_beat = distance;
  }
  if (best == nullptr) return {};
  if (to_beat == 0) {
    if (auto note = OtherAlphabet(word, *best)) return note;
  }
  return Text(msg::kPerhapsMeant, *best);
}

std::string OnOneLine(std::string_view text) {
  std::string line;
  bool in_comment = false;
  for (const char c : text) {
    in_comment = c == '#' || (in_comment && c != '\n');
    if (in_comment) continue;
    const bool is_blank = c == ' ' || c == '\t' || c == '\n';
    if (!is_blank) {
      line += c;
    } else if (!line.ends_with(' ')) {
      line += ' ';
    }
  }
  return line;
}

}  // namespace pile::syntax
