#pragma once

#include <vector>

#include "compiler/ir/task.h"

namespace pile::report {

// One for each `move`, or item of `moves`: "add 1 to any one heap". A move that has no plain words
// is quoted as it was written.
std::vector<Text> MovesInWords(ir::Module& module, const ir::Task& task);

}  // namespace pile::report
