#include "runtime/solve/sums/span_sweep.h"

namespace pile::solve {
namespace {

// A guard that comes and goes empties and refills a whole span, which can take this long.
constexpr int64_t kSlidesPerTick = 1 << 16;

}  // namespace

SpanSweep::SpanSweep(SpanReader reader, GrundyTable& table, exec::Budget& budget)
    : reader_(std::move(reader)),
      table_(table),
      budget_(budget),
      spans_(reader_.spans()),
      values_(budget) {}

bool SpanSweep::Step(int64_t size) {
  const auto count = static_cast<size_t>(std::min<int64_t>(exec::kBatch, size - table_.size()));
  if (!reader_.Load(table_.size(), count)) return false;
  table_.Reserve(table_.size() + static_cast<int64_t>(count));
  int64_t slides = 0;
  for (size_t row = 0; row < count; ++row) {
    for (size_t i = 0; i < spans_.size(); ++i) slides += Slide(spans_[i], reader_.Reached(i, row));
    table_.Append(values_.FirstFree([](uint32_t) { return false; }));
    if (slides < kSlidesPerTick) continue;
    slides = 0;
    budget_.Tick();
  }
  return true;
}

int64_t SpanSweep::Slide(SpanReader::Cells& span, SpanReader::Cells next) {
  int64_t slides = 0;
  const auto outside = [&](SpanReader::Cells own, SpanReader::Cells other, auto visit) {
    for (int64_t i = own.begin; i < std::min(own.end, other.begin); ++i, ++slides) visit(table_[i]);
    for (int64_t i = std::max(own.begin, other.end); i < own.end; ++i, ++slides) visit(table_[i]);
  };
  outside(next, span, [&](uint32_t value) { values_.Enter(value); });
  outside(span, next, [&](uint32_t value) { values_.Leave(value); });
  span = next;
  return slides;
}

std::optional<analysis::Spans> SpansOf(ir::Module& module, const analysis::HeapRule& rule,
                                       std::span<const int64_t> constants, int64_t largest_heap,
                                       const Tuning& tuning) {
  if (!tuning.Allows("grundy-spans")) return {};
  if (largest_heap < kMinHeapsForSpans && !tuning.under_test()) return {};
  std::vector<ir::Branch> moves;
  for (const analysis::HeapMove& move : rule) {
    const ir::Node& parts = module[move.parts];
    if (parts.op != ir::Op::kList || parts.operands.size() > 1) return {};
    moves.push_back({move.clauses, parts.operands});
    // Only a bag's move can leave no part, and there an empty heap is the same.
    moves.back().outputs.resize(1, module.Const(0));
  }
  return analysis::FindSpans(module, moves, constants, {0, kMaxTableHeaps}, -1);
}

}  // namespace pile::solve
