#include "runtime/solve/dense/cells/prefault.h"

#include <sys/mman.h>

#include <atomic>

namespace pile::solve::dense {
namespace {

constexpr int64_t kStepBytes = 2 << 20;  // a huge page
constexpr int64_t kMinSteps = 8;

void ClearPages([[maybe_unused]] uint64_t* from) {
#ifdef MADV_POPULATE_WRITE
  char* const start = reinterpret_cast<char*>(from);
  madvise(start - reinterpret_cast<uintptr_t>(start) % kStepBytes, kStepBytes, MADV_POPULATE_WRITE);
#endif
}

}  // namespace

void WhileClearingPages(exec::Context& context, const Cells& cells, std::span<const Row> rows,
                        const std::function<void()>& work) {
  const int64_t step = kStepBytes * 8 / cells.width;
  const Run span = rows[0].cells;
  if (span.size() < kMinSteps * step || context.threads() == 1) return work();
  std::atomic<bool> done = false;
  context.InParallel(2, [&](int worker) {
    if (worker == 0) {
      const std::unique_ptr<std::atomic<bool>, decltype([](auto* flag) { *flag = true; })> end(
          &done);
      return work();
    }
    for (int64_t cell = span.begin + step; cell + step < span.end && !done; cell += step) {
      for (const Row& row : rows) ClearPages(row.data + cells.Words(cell));
    }
  });
}

}  // namespace pile::solve::dense
