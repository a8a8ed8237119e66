// Files as people save them: each gives the clean file's game, or a message with the cause.
#include <gtest/gtest.h>

#include "compiler/messages/rules.h"
#include "compiler/messages/syntax.h"
#include "tests/unit/sema/compiled.h"

namespace pile::test {
namespace {

constexpr std::string_view kClean =
    "param S in 1..38\nheaps S\nmoves -1, *2 if h != 3, +4\nend when total >= 39 or total <= 0\n";

std::string Replaced(std::string_view from, std::string_view to, std::string_view text = kClean) {
  std::string changed;
  for (size_t at = 0; (at = text.find(from)) != std::string::npos;) {
    changed.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return changed.append(text);
}

std::string AsUtf16(std::string_view text, bool big_endian) {
  std::string bytes;
  for (const char c : text) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

TEST(Text, HarmlessDifferencesGiveTheSameGame) {
  const std::string clean(kClean);
  const std::string expected = Compiled(clean).Printed();
  for (const std::string& text : {
           "\uFEFF" + clean,
           Replaced("\n", "\r\n"),
           Replaced("\n", "\r"),
           Replaced("\n", " # comment\u2028"),
           Replaced("\n", "; "),
           Replaced("\n", " ;;\n\n\t"),
           clean.substr(0, clean.size() - 1),
           Replaced(" ", "\t"),
           Replaced(" ", "\u00A0"),
           Replaced(" ", "\u202F"),
           Replaced("-", "−"),
           Replaced("-", "–"),
           Replaced("*", "×"),
           Replaced("*", "·"),
           Replaced(">=", "≥", Replaced("<=", "≤", Replaced("!=", "≠"))),
           Replaced("end when total", "END When Total", Replaced("moves", "Moves")),
           Replaced("\n", " # \xCF\xE5\xF2\xFF \xE8 \xC2\xE0\xED\xFF\xE2\n"),
           clean + "# cut in the middle of a letter \xD0",
       }) {
    EXPECT_EQ(Compiled(text).Printed(), expected) << text;
  }
}

TEST(Text, AnotherEncodingIsNamed) {
  const auto cause = [](const std::string& text) {
    const auto failure = FailureOf([&] { Compiled{text}; });
    return failure ? failure->diagnostics()[0].cause.In(Language::kEnglish) : "";
  };
  const std::string utf16 = Text(msg::kTextNotUtf8, "UTF-16").In(Language::kEnglish);
  const std::string windows = Text(msg::kTextNotUtf8, "Windows-1251").In(Language::kEnglish);
  EXPECT_EQ(cause("\xFF\xFE" + AsUtf16(kClean, false)), utf16);
  EXPECT_EQ(cause("\xFE\xFF" + AsUtf16(kClean, true)), utf16);
  EXPECT_EQ(cause(AsUtf16("# comment\nheaps 5", false)), utf16);
  EXPECT_EQ(cause("heaps \xEA\xF3\xF7\xE0 = 5"), windows);
  EXPECT_EQ(cause("heaps 5; move \"\xEF\xE0\xF1\": pass"), windows);
}

TEST(Text, NoCharacterIsSkipped) {
  for (const std::string invisible : {"\u200B", "\u00AD", "\uFEFF", "\x1A", "\f"}) {
    EXPECT_EQ(RefusalOf("heaps 1" + invisible + "2"), msg::kInvisibleCharacter.name);
  }
  EXPECT_EQ(RefusalOf("heaps 5 😀"), msg::kStrayCharacter.name);
}

TEST(Text, AnEmptyFileIsNoGame) {
  for (const std::string text : {"", "\uFEFF", "\n\n", "# only a comment"}) {
    EXPECT_EQ(RefusalOf(text), msg::kNoHeapsOrState.name);
  }
}

TEST(Text, PlacesCountCharactersAndAnyLineEnd) {
  Sources sources;
  const auto failure = FailureOf([&] {
    sema::Program(sources, "game.pile", "\uFEFFheaps 5\r\nconst Куча = 3 − нет\r\n", {});
  });
  const Sources::Location place = sources.Locate(failure.value().diagnostics()[0].span);
  EXPECT_EQ(place.line, 2);
  EXPECT_EQ(place.column, 18);
}

TEST(Text, AStringEndsOnItsLine) {
  EXPECT_EQ(RefusalOf("heaps 5; move \"take: pass\nmove \"give: pass"), msg::kStringNotClosed.name);
}

TEST(Text, ALabelKeepsItsText) {
  Compiled game(R"(heaps 5; move "«да» − \"a\" # \\ \n": pass)");
  EXPECT_EQ(game.program.Positions({}).game.moves[0].name.label, R"(«да» − "a" # \ \n)");
}

}  // namespace
}  // namespace pile::test
