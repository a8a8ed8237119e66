#include "runtime/report/diagnostic_json.h"

#include <ostream>

#include "runtime/report/json_line.h"

namespace pile::report {
namespace {

Json PlaceOf(Span span, const Sources& sources) {
  const Sources::Location begin = sources.Locate(span);
  const Sources::Location end = sources.Locate({span.end, span.end});
  return {{"file", begin.path},
          {"line", begin.line},
          {"column", begin.column},
          {"end_line", end.line},
          {"end_column", end.column}};
}

}  // namespace

void WriteFailureJson(std::ostream& out, const Failure& failure, const Sources& sources,
                      Language language) {
  for (const Diagnostic& diagnostic : failure.diagnostics()) {
    Json json = {{"status", static_cast<int>(failure.status())},
                 {"code", diagnostic.cause.message()->name},
                 {"message", diagnostic.cause.In(language)},
                 {"notes", JsonOf(diagnostic.notes, language)}};
    if (!diagnostic.example.empty()) json["example"] = diagnostic.example;
    if (diagnostic.span.known()) json["place"] = PlaceOf(diagnostic.span, sources);
    out << Dump(json) + '\n';
  }
}

}  // namespace pile::report
