// Runs the files of tests/errors. Each paragraph of one is a program with a single slip, and says
// in comments what must be reported:
//
//   CODE  # error: NAME at TEXT    the message's name, its line, and the text that it marks
//   # note: NAME                   one of its notes
//   # example: TEXT                the example that it gives
//   # define: TEXT, # ask: TEXT, # start: TEXT, # task: TEXT    as on the command line
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "tests/support/directive.h"
#include "tests/unit/sema/compiled.h"

namespace pile::test {
namespace {

std::optional<std::string> ReadFile(const std::string& path) {
  const std::ifstream file(path);
  if (!file) return {};
  return (std::ostringstream() << file.rdbuf()).str();
}

void RunAsDirected(Sources& sources, const std::string& path, const std::string& text) {
  sema::Program::Options options{.read_file = ReadFile};
  if (const auto definition = Directive(text, "define")) options.definitions = {*definition};
  sema::Program program(sources, path, text, options);
  if (const auto ask = Directive(text, "ask")) program.Ask("ask", *ask);
  if (const auto start = Directive(text, "start")) program.Positions(start);
  if (const auto task = Directive(text, "task")) program.Named(*task);
}

void CheckPlace(const Sources& sources, Span span, const std::string& path,
                const std::string& marked) {
  EXPECT_EQ(span.known() ? sources.TextOf(span) : "", marked);
  if (!span.known() || sources.Locate(span).path != path) return;
  EXPECT_TRUE(Directive(sources.Locate(span).line_text, "error")) << "reported on another line";
}

void CheckCase(const std::string& path, const std::string& text, const std::string& expected) {
  SCOPED_TRACE(path + ":\n" + text);
  Sources sources;
  const auto failure = FailureOf([&] { RunAsDirected(sources, path, text); });
  ASSERT_TRUE(failure) << "accepted";
  const Diagnostic& diagnostic = failure->diagnostics().front();
  const size_t at = expected.find(" at ");
  EXPECT_EQ(failure->status(), ExitStatus::kBadInput);
  EXPECT_EQ(failure->what(), expected.substr(0, at));
  CheckPlace(sources, diagnostic.span, path,
             at == std::string::npos ? "" : expected.substr(at + 4));
  EXPECT_EQ(diagnostic.example, Directive(text, "example").value_or(diagnostic.example));

  std::vector<std::string> names;
  std::vector<Text> texts = diagnostic.notes;
  texts.push_back(diagnostic.cause);
  for (const Text& said : texts) {
    names.emplace_back(said.message()->name);
    EXPECT_NE(said.In(Language::kEnglish), said.In(Language::kRussian));
  }
  if (const auto note = Directive(text, "note")) {
    EXPECT_EQ(std::ranges::count(names, *note), 1);
  }
}

TEST(Errors, EachSlipGetsItsMessageAndPlace) {
  int cases = 0;
  for (const auto& file : std::filesystem::directory_iterator("tests/errors")) {
    if (file.path().extension() != ".pile") continue;
    const std::string all = *ReadFile(file.path()) + "\n";
    for (size_t from = 0, to = 0; (to = all.find("\n\n", from)) != std::string::npos;
         from = to + 2) {
      const std::string text = all.substr(from, to - from);
      const auto expected = Directive(text, "error");
      ASSERT_TRUE(expected) << file.path() << " has a paragraph that expects nothing:\n" << text;
      CheckCase(file.path(), text, *expected);
      ++cases;
    }
  }
  EXPECT_GT(cases, 100);
}

}  // namespace
}  // namespace pile::test
