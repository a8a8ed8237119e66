#pragma once

#include <iosfwd>
#include <optional>
#include <span>

#include "runtime/report/positions/document.h"
#include "runtime/report/positions/map/level_map.h"
#include "runtime/report/positions/survey.h"

namespace pile::report {

// Each writes one line. docs/showing.md has the shapes.
void WriteJson(std::ostream& out, std::span<const Survey> surveys, Language language);
void WriteJson(std::ostream& out, const GameTree& tree, Language language);
void WriteJson(std::ostream& out, const LevelMap& map, Language language);
void WriteJson(std::ostream& out, const Document& document, Language language,
               std::optional<bool> claim_holds = {});

}  // namespace pile::report
