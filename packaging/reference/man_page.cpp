#include <ostream>

#include "cli/command_line.h"
#include "cli/help.h"
#include "cli/split_words.h"
#include "compiler/messages/command.h"
#include "compiler/messages/manual.h"
#include "packaging/reference/reference.h"

namespace pile::reference {
namespace {

// Text that a reader may copy, with its hyphens and quotes kept as they are typed.
std::string Literal(std::string_view text) {
  std::string roff;
  for (const char c : Escaped(text, "\\-")) roff += c == '\'' ? "\\(aq" : std::string(1, c);
  return roff;
}

std::string Bold(std::string_view text) { return "\\fB" + Literal(text) + "\\fR"; }

class Page {
 public:
  Page(std::ostream& out, Language language) : out_(out), language_(language) {}

  void Section(const Text& title) { out_ << ".SH \"" << title.In(language_) << "\"\n"; }
  void Subsection(std::string_view title) { out_ << ".SS " << title << '\n'; }
  void Line(const Text& text) { out_ << "\\&" << Prose(text) << '\n'; }

  void Item(const std::string& term, const Text& meaning) {
    out_ << ".TP\n" << term << '\n';
    Line(meaning);
  }

  void Listing(std::string_view lines) { out_ << ".IP\n.EX\n" << Literal(lines) << "\n.EE\n"; }

  void Options(std::span<const cli::Option> options) {
    for (const cli::Option& option : options) {
      const std::string_view short_name = ShortName(option);
      std::string term = (short_name.empty() ? "" : Bold(short_name) + ", ") + Bold(option.name);
      if (!option.value.empty()) term += " \\fI" + Literal(option.value) + "\\fR";
      Item(term, option.help);
    }
  }

 private:
  // What stands in backquotes becomes bold.
  std::string Prose(const Text& text) const {
    std::string roff;
    bool bold = false;
    for (const char c : Literal(text.In(language_))) {
      if (c == '`') bold = !bold;
      roff += c != '`' ? std::string(1, c) : bold ? "\\fB" : "\\fR";
    }
    return roff;
  }

  std::ostream& out_;
  Language language_;
};

void WriteCommands(Page& page, Commands commands) {
  page.Section(msg::kManCommands);
  for (const cli::Command& command : commands) {
    page.Subsection(command.name);
    page.Line(command.help);
    page.Options(command.options);
  }
  page.Section(msg::kManOptions);
  page.Line(msg::kHelpCommonOptions);
  page.Options(cli::CommonOptions());
}

void WriteSurroundings(Page& page) {
  page.Section(msg::kManExitStatus);
  page.Line(msg::kHelpStatus);
  page.Section(msg::kManEnvironment);
  page.Item(Bold("LC_ALL, LC_MESSAGES, LANG"), msg::kManLocale);
  page.Item(Bold("NO_COLOR"), msg::kManNoColour);
  page.Section(msg::kManFiles);
  page.Line(msg::kManFilesAreRelative);
  page.Item(Bold(PILE_SAMPLES_FOLDER), msg::kManSamples);
  page.Item(Bold(PILE_DOC_FOLDER), msg::kManDocs);
}

}  // namespace

void WriteManPage(std::ostream& out, Commands commands, Language language) {
  out << ".\\\" -*- coding: UTF-8 -*-\n"
      << ".TH PILEC 1 \"\" \"pilec " PILE_VERSION "\"\n.nh\n.ad l\n";
  Page page(out, language);
  page.Section(msg::kManName);
  out << "pilec \\- " << Text(msg::kManSummary).In(language) << '\n';
  page.Section(msg::kManSynopsis);
  page.Line(Text::Join({"`pilec`", msg::kManCall}, " "));
  page.Section(msg::kManDescription);
  page.Line(msg::kHelpAbout);
  page.Line(msg::kManPromise);
  WriteCommands(page, commands);
  WriteSurroundings(page);
  page.Section(msg::kManExamples);
  page.Line(msg::kManExampleGame);
  page.Listing("param S in 1..38\nheaps S\nmoves +1, +3, *2\nend when total >= 39");
  for (const cli::Example& example : cli::Examples()) page.Item(Bold(example.call), example.help);
}

}  // namespace pile::reference
