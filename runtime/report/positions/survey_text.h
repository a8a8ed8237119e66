#pragma once

#include <iosfwd>
#include <span>

#include "runtime/report/positions/survey.h"
#include "runtime/report/style.h"

namespace pile::report {

// Each start's verdict and moves, then the legend.
void WriteSurveys(std::ostream& out, std::span<const Survey> surveys, const Style& style);

// One line a start, as the task `winner, level` gives it; a level that is not known is `?`.
void WriteSurveyRows(std::ostream& out, std::span<const Survey> surveys);

}  // namespace pile::report
