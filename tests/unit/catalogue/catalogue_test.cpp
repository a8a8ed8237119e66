// Holds every message of compiler/messages to the catalogue's rules. Two messages of one name do
// not even compile here.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace {

struct Entry {
  std::string name;
  std::string english;
  std::string russian;
  bool is_error;
};

std::vector<Entry>& Catalogue() {
  static std::vector<Entry> entries;
  return entries;
}

bool Register(Entry entry) {
  Catalogue().push_back(std::move(entry));
  return true;
}

}  // namespace

#define PILE_TEXT(Name, english, russian) \
  const bool k##Name = Register({#Name, english, russian, false})
#define PILE_ERROR(Name, english, russian) \
  const bool k##Name = Register({#Name, english, russian, true})
#include "all_messages.inc"

namespace {

// What stands between the braces of each placeholder: `0`, or `0:move|moves`.
std::vector<std::string> Placeholders(const std::string& pattern) {
  std::vector<std::string> found;
  for (size_t open = pattern.find('{'); open != std::string::npos;) {
    const bool is_escaped = pattern[open + 1] == '{';
    const size_t close = is_escaped ? open + 1 : pattern.find('}', open);
    if (!is_escaped) found.push_back(pattern.substr(open + 1, close - open - 1));
    open = close == std::string::npos ? close : pattern.find('{', close + 1);
  }
  return found;
}

std::set<std::string> Arguments(const std::string& pattern) {
  std::set<std::string> arguments;
  for (const std::string& inside : Placeholders(pattern)) {
    arguments.insert(inside.substr(0, inside.find(':')));
  }
  return arguments;
}

bool HasCyrillic(const std::string& text) {
  return text.find_first_of("\xD0\xD1") != std::string::npos;
}

// Whether a word of three Latin letters stands outside backquotes and placeholders.
bool HasEnglishProse(const std::string& text) {
  bool in_code = false;
  int letters = 0;
  for (const char c : text) {
    if (c == '`' || c == '{' || c == '}') in_code = !in_code;
    letters = !in_code && c >= 'a' && c <= 'z' ? letters + 1 : 0;
    if (letters == 3) return true;
  }
  return false;
}

// The words that follow `prefix` in the files with these extensions under the folders.
std::set<std::string> WordsAfter(const std::string& prefix, const std::vector<std::string>& folders,
                                 const std::set<std::string>& extensions) {
  std::set<std::string> words;
  for (const std::string& folder : folders) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
      if (!extensions.contains(file.path().extension())) continue;
      const std::string text = (std::ostringstream() << std::ifstream(file.path()).rdbuf()).str();
      for (size_t at = text.find(prefix); at != std::string::npos; at = text.find(prefix, at + 1)) {
        const auto word = text.begin() + at + prefix.size();
        words.emplace(word, std::find_if_not(word, text.end(),
                                             [](unsigned char c) { return std::isalnum(c); }));
      }
    }
  }
  return words;
}

TEST(Catalogue, EveryMessageHasBothLanguages) {
  ASSERT_GT(Catalogue().size(), 100);
  for (const Entry& entry : Catalogue()) {
    EXPECT_FALSE(entry.english.empty() || entry.russian.empty()) << entry.name;
    EXPECT_TRUE(HasCyrillic(entry.russian) || !HasEnglishProse(entry.russian)) << entry.name;
  }
}

TEST(Catalogue, BothLanguagesTakeTheSameArguments) {
  for (const Entry& entry : Catalogue()) {
    EXPECT_EQ(Arguments(entry.english), Arguments(entry.russian)) << entry.name;
    for (const std::string& argument : Arguments(entry.english)) {
      EXPECT_TRUE(!argument.empty() &&
                  argument.find_first_not_of("0123456789") == std::string::npos)
          << entry.name << " has a placeholder with no number";
    }
  }
}

TEST(Catalogue, PluralsHaveEveryForm) {
  for (const Entry& entry : Catalogue()) {
    for (const auto& [pattern, forms] :
         {std::pair(entry.english, 2), std::pair(entry.russian, 3)}) {
      for (const std::string& inside : Placeholders(pattern)) {
        if (inside.find(':') == std::string::npos) continue;
        EXPECT_EQ(std::ranges::count(inside, '|') + 1, forms) << entry.name;
      }
    }
  }
}

TEST(Catalogue, EveryErrorIsNamedByATest) {
  std::set<std::string> tested = WordsAfter("msg::k", {"tests"}, {".cpp", ".h"});
  tested.merge(WordsAfter("# error: ", {"tests/errors"}, {".pile"}));
  for (const Entry& entry : Catalogue()) {
    EXPECT_TRUE(!entry.is_error || tested.contains(entry.name)) << entry.name << " has no test";
  }
}

TEST(Catalogue, EveryMessageIsUsed) {
  const auto used =
      WordsAfter("msg::k", {"compiler", "runtime", "cli", "packaging"}, {".cpp", ".h"});
  for (const Entry& entry : Catalogue()) {
    EXPECT_TRUE(used.contains(entry.name)) << entry.name << " is never shown";
  }
}

}  // namespace
