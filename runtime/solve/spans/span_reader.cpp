#include "runtime/solve/spans/span_reader.h"

#include <utility>

#include "compiler/ir/fault.h"

namespace pile::solve {

SpanReader::SpanReader(const ir::Module& module, const analysis::Spans& spans,
                       exec::Context& context, int64_t origin)
    : kernel_(context.Compile(module, spans.routine, {.input_ranges = {spans.heaps}})),
      origin_(origin),
      direction_(spans.direction),
      distances_(1 + 2 * spans.count()) {}

bool SpanReader::Load(int64_t first, size_t count) {
  first_ = first;
  heaps_.Resize(count);
  distances_.Resize(count);
  int64_t heap = origin_ - direction_ * first;
  for (int64_t& value : heaps_[0]) value = std::exchange(heap, heap - direction_);
  try {
    kernel_->Map(heaps_.batch(), distances_.outputs());
  } catch (const ir::Fault&) {
    return false;
  }
  int64_t strays = 0;
  for (const int64_t goes_against : distances_[0]) strays |= goes_against;
  for (size_t span = 0; span < spans(); ++span) {
    for (size_t row = 0; row < count; ++row) strays |= Reached(span, row).begin >> 63;
  }
  return strays == 0;
}

}  // namespace pile::solve
