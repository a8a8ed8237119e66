#pragma once

#include <functional>
#include <span>

#include "runtime/exec/context.h"
#include "runtime/solve/dense/cells/cells.h"

namespace pile::solve::dense {

// Runs `work`, which fills the rows from their start. If they are long, another thread has the
// system clear their pages ahead of it, which can take as long as the solving does.
void WhileClearingPages(exec::Context& context, const Cells& cells, std::span<const Row> rows,
                        const std::function<void()>& work);

}  // namespace pile::solve::dense
