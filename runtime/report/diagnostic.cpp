#include "runtime/report/diagnostic.h"

#include <utf8.h>

#include <algorithm>
#include <ostream>
#include <sstream>

#include "compiler/messages/report.h"
#include "runtime/report/escape.h"

namespace pile::report {
namespace {

// Of a longer line, only this many characters round the span are shown.
constexpr size_t kShownCharacters = 120;

struct Excerpt {
  std::string line;
  size_t mark_from;
  size_t mark_length;
};

Excerpt ExcerptOf(const Sources::Location& place, std::string_view marked) {
  std::u32string line = utf8::utf8to32(Printable(place.line_text));
  size_t from = std::min<size_t>(place.column - 1, line.size());
  if (line.size() > kShownCharacters && from > kShownCharacters / 2) {
    line.replace(0, from - kShownCharacters / 2, U"…");
    from = kShownCharacters / 2 + 1;
  }
  if (line.size() > kShownCharacters) line.replace(kShownCharacters, line.size(), U"…");
  const size_t length = DisplayWidth(Printable(marked.substr(0, marked.find('\n'))));
  return {utf8::utf32to8(line), from, std::max<size_t>(1, std::min(length, line.size() - from))};
}

Text LabelOf(ExitStatus status) {
  if (status == ExitStatus::kExpectationFailed) return msg::kLabelMismatch;
  return status == ExitStatus::kUndecided ? msg::kLabelNoAnswer : msg::kLabelError;
}

void WriteRemark(std::ostream& out, const std::string& margin, const std::string& label,
                 const std::string& text, const Style& style) {
  std::string lead =
      margin + style.Paint(Tone::kAccent, " = ") + style.Paint(Tone::kBold, label + ": ");
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line); lead.assign(DisplayWidth(lead), ' ')) {
    out << lead << Printable(line) << '\n';
  }
}

void WriteDiagnostic(std::ostream& out, const Diagnostic& diagnostic, ExitStatus status,
                     const Sources& sources, const Style& style) {
  const Tone tone = status == ExitStatus::kUndecided ? Tone::kWarning : Tone::kBad;
  const std::string headline = style.Paint(tone, style.Say(LabelOf(status)) + ":") + " " +
                               style.Paint(Tone::kBold, style.Say(diagnostic.cause));
  std::string margin = " ";
  if (diagnostic.span.known()) {
    const Sources::Location place = sources.Locate(diagnostic.span);
    const Excerpt excerpt = ExcerptOf(place, sources.TextOf(diagnostic.span));
    const std::string number = std::to_string(place.line);
    margin.assign(number.size(), ' ');
    const std::string bar = style.Paint(Tone::kAccent, margin + " |");
    out << Printable(place.path) << ':' << number << ':' << place.column << ": " << headline << '\n'
        << bar << '\n'
        << style.Paint(Tone::kAccent, number + " |") << ' ' << excerpt.line << '\n'
        << bar << std::string(excerpt.mark_from + 1, ' ')
        << style.Paint(tone, std::string(excerpt.mark_length, '^')) << '\n';
  } else {
    out << "pilec: " << headline << '\n';
  }
  for (const Text& note : diagnostic.notes) {
    WriteRemark(out, margin, style.Say(msg::kLabelNote), style.Say(note), style);
  }
  WriteRemark(out, margin, style.Say(msg::kLabelExample), diagnostic.example, style);
}

}  // namespace

void WriteFailure(std::ostream& out, const Failure& failure, const Sources& sources,
                  const Style& style) {
  // Standard error is not buffered, so the text goes out in one piece.
  std::ostringstream text;
  for (const Diagnostic& diagnostic : failure.diagnostics()) {
    if (&diagnostic != &failure.diagnostics().front()) text << '\n';
    WriteDiagnostic(text, diagnostic, failure.status(), sources, style);
  }
  out << text.str();
}

}  // namespace pile::report
