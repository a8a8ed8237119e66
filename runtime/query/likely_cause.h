#pragma once

#include <optional>

#include "runtime/query/method.h"
#include "runtime/query/start_rows.h"

namespace pile::query {

// The slip that probably made an answer `none`, judged from the first starts and their moves.
std::optional<Text> LikelyCauseOfNone(const Inquiry& inquiry, const StartRows& rows);

}  // namespace pile::query
