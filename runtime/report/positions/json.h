#pragma once

#include <iosfwd>
#include <optional>
#include <span>

#include "runtime/report/positions/bout.h"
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
// The rules in words, and what a start of `own`, the task over the file's own starts, consists of.
void WriteJson(std::ostream& out, const Document& rules, const ir::Task& own, Language language);
void WriteJson(std::ostream& out, const Bout::Standing& standing, Language language);

}  // namespace pile::report
