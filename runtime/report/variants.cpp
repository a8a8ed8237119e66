#include "runtime/report/variants.h"

#include <algorithm>
#include <ostream>

#include "compiler/messages/report.h"
#include "runtime/query/answer.h"
#include "runtime/report/table.h"

namespace pile::report {
namespace {

constexpr const char* kMark = "*";

Table TableOf(const Variants& variants, const std::string& mark) {
  Table table = {{variants.name}};
  table[0].insert(table[0].end(), variants.tasks.begin(), variants.tasks.end());
  if (variants.has_exactly) table[0].emplace_back("exactly");
  for (const Variants::Variant& variant : variants.variants) {
    std::vector<std::string>& line = table.emplace_back(1, std::to_string(variant.value));
    for (const auto& row : variant.rows) line.push_back(row ? query::Spell(*row) : "?");
    line.resize(1 + variants.tasks.size(), "?");
    if (variants.has_exactly) line.push_back(variant.exact ? mark : "");
  }
  return table;
}

}  // namespace

void WriteVariants(std::ostream& out, const Variants& variants, const Style& style) {
  Table table = TableOf(variants, style.Paint(Tone::kGood, kMark));
  for (size_t i = 0; i < table[0].size(); ++i) {
    std::string& title = table[0][i];
    const bool is_task = i > 0 && i <= variants.tasks.size();
    title = style.Paint(Tone::kBold, style.Say(is_task ? Text(msg::kTaskColumn, title) : title));
  }
  WriteAligned(out, table);
  if (!variants.has_exactly) return;
  const int64_t exact = std::ranges::count(variants.variants, true, &Variants::Variant::exact);
  out << '\n' << style.Say({msg::kExactVariants, kMark, exact, variants.variants.size()}) << '\n';
}

void WriteVariantsCsv(std::ostream& out, const Variants& variants) {
  WriteCsv(out, TableOf(variants, kMark));
}

void WriteVariantsQuietly(std::ostream& out, const Variants& variants) {
  const Table table = TableOf(variants, kMark);
  for (const auto& line : std::span(table).subspan(1)) {
    for (size_t i = 0; i < line.size() && !line[i].empty(); ++i) {
      out << (i > 0 ? " | " : "") << line[i];
    }
    out << '\n';
  }
}

}  // namespace pile::report
