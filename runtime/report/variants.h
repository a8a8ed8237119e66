#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "compiler/ir/task.h"
#include "runtime/report/style.h"

namespace pile::report {

// The answers for each value of a const.
struct Variants {
  struct Variant {
    int64_t value = 0;
    std::vector<std::optional<std::vector<ir::Cell>>> rows;  // for each task; none if it failed
    bool exact = false;                                      // every `exactly` holds
  };

  std::string name;
  std::vector<std::string> tasks;
  bool has_exactly = false;
  std::vector<Variant> variants;
};

void WriteVariants(std::ostream& out, const Variants& variants, const Style& style);
void WriteVariantsCsv(std::ostream& out, const Variants& variants);
// `60 | 19 | 16 18 | *`, with no header.
void WriteVariantsQuietly(std::ostream& out, const Variants& variants);

}  // namespace pile::report
