#include "runtime/solve/sums/form_sweep.h"

namespace pile::solve {
namespace {

using analysis::TakeAndBreak;

constexpr double kCyclesPerStep = 3e6;
constexpr double kCyclesPerMove = 2;
constexpr double kCyclesPerHeap = 20;
constexpr double kCyclesPerRun = 100;

}  // namespace

FormSweep::FormSweep(const TakeAndBreak& form, GrundyTable& table, exec::Budget& budget,
                     const Tuning& tuning)
    : form_(form),
      table_(table),
      budget_(budget),
      tuning_(tuning),
      reached_(budget),
      in_runs_(budget) {
  const int64_t heap = table.size();
  for (const TakeAndBreak::Run& run : form.runs) {
    for (int64_t rest = run.most ? heap - *run.most : run.least_rest; rest <= heap - run.least;
         ++rest) {
      in_runs_.Enter(table[rest]);
    }
  }
}

void FormSweep::Step(int64_t size) {
  table_.Reserve(size);
  const double enough = work() + kCyclesPerStep;
  while (table_.size() < size && work() < enough) {
    const int64_t heap = table_.size();
    if (!blocks_ || table_.limit() > SplitBlocks::kMaxLimit) ChooseMethod();
    const uint32_t value = Next(heap);
    table_.Append(value);
    if (blocks_) blocks_->Append(value);
    if (!form_.runs.empty()) SlideRuns(heap + 1);
  }
}

void FormSweep::ChooseMethod() {
  if (blocks_) {
    work_ += blocks_->work();
    blocks_.reset();
  } else if (!form_.splits.empty() && form_.runs.empty() &&
             table_.limit() <= SplitBlocks::kMaxLimit &&
             table_.size() >= SplitBlocks::FirstHeap(form_) && tuning_.Allows("split-blocks")) {
    blocks_.emplace(form_, table_, budget_, tuning_);
    tuning_.Record("split-blocks");
  }
}

uint32_t FormSweep::Next(int64_t heap) {
  reached_.Start(heap, table_.limit());
  const TakeAndBreak::Residue& residue = form_.At(heap);
  for (const auto& take : residue.takes) {
    reached_.Add(table_[heap - take.amount] ^ table_[take.beside]);
  }
  for (const int64_t size : residue.resets) reached_.Add(table_[size]);
  work_ += kCyclesPerHeap + kCyclesPerMove * static_cast<double>(residue.takes.size());

  if (blocks_) {
    if (const auto value = blocks_->Next(reached_)) return *value;
  }
  MarkEverySplit(heap);
  return in_runs_.FirstFree([&](uint32_t value) { return reached_.Has(value); });
}

void FormSweep::MarkEverySplit(int64_t heap) {
  for (const TakeAndBreak::Split& split : form_.splits) {
    const int64_t last = split.LastPart(heap);
    reached_.AddPairs(table_.values().data(), heap - split.amount, split.least_part, last);
    work_ += kCyclesPerMove * static_cast<double>(last);
  }
}

// From what the heap before this one reaches, to what this one does.
void FormSweep::SlideRuns(int64_t heap) {
  for (const TakeAndBreak::Run& run : form_.runs) {
    if (heap - run.least >= run.least_rest) in_runs_.Enter(table_[heap - run.least]);
    work_ += kCyclesPerRun;
    if (run.most) in_runs_.Leave(table_[heap - 1 - *run.most]);
  }
}

}  // namespace pile::solve
