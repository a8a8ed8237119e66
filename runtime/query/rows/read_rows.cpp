#include "runtime/query/rows/read_rows.h"

#include <deque>

namespace pile::query::rows {
namespace {

using ir::Aggregate;
using solve::dense::SolvedTable;

// Fewer are counted before a thread has woken.
constexpr double kMinSharedStarts = 2e7;

// One worker's part of the task: every so many batches of rows or, of a single row, stretches.
class Reader {
 public:
  Reader(const Inquiry& inquiry, const Frame& frame, const SolvedTable& table,
         const std::vector<ClassTask>& classes)
      : inquiry_(inquiry),
        frame_(frame),
        grid_(table.grid),
        values_(inquiry.module, inquiry.context, frame.box),
        generator_(inquiry.context.Compile(inquiry.module, {0, {frame.rows}})),
        rows_(frame.box.size()),
        totals_(inquiry.task.items.begin(), inquiry.task.items.end()) {
    for (const ir::Expr coordinate : frame.coordinates) {
      coordinates_.push_back(values_.Add(coordinate, inquiry.module.Const(1)));
    }
    for (const ClassTask& known : classes)
      classes_.emplace_back(inquiry.task, known, table, values_);
    values_.Compile();
  }

  void Read(int worker, int workers) {
    const bool one_row = frame_.rows.clauses.empty();
    int64_t batches = 0;
    generator_->Expand({{}, 1}, [&](const exec::Rows& batch) {
      inquiry_.context.budget().Tick();
      if (one_row) {
        ReadBatch(batch.values, worker, workers);
      } else if (batches++ % workers == worker) {
        ReadBatch(batch.values, 0, 1);
      }
      return true;
    });
  }

  void Absorb(const Reader& other) {
    for (size_t i = 0; i < totals_.size(); ++i) {
      const ir::Cell part = other.totals_[i].Finish()[0];
      const bool counts = inquiry_.task.items[i].aggregate == Aggregate::kCount;
      if (part.kind != ir::Cell::Kind::kNone) totals_[i].Add(part.number, counts ? part.number : 1);
    }
  }

  Answer Finish() && {
    for (size_t i = 0; inquiry_.task.aggregates() && i < totals_.size(); ++i) {
      answer_.groups.push_back(totals_[i].Finish());
      answer_.miscounted |= totals_[i].miscounted();
    }
    return std::move(answer_);
  }

 private:
  void ReadBatch(exec::Batch batch, int turn, int turns) {
    rows_.Resize(batch.count);
    for (size_t i = 0; i < rows_.width(); ++i)
      std::copy_n(batch.columns[i], batch.count, rows_[i].begin());
    values_.Evaluate(rows_);
    std::vector<const int64_t*> columns(coordinates_.size());
    std::ranges::transform(coordinates_, columns.begin(),
                           [&](int column) { return values_[column]; });
    std::vector<int64_t> numbers(batch.count);
    grid_.RowsOf(columns, batch.count, numbers.data());
    for (size_t row = 0; row < batch.count; ++row) {
      if (numbers[row] < 0) continue;  // every start there is finished
      for (ClassReader& reader : classes_)
        reader.Read(row, numbers[row], turn, turns, totals_, shown_);
      if (!shown_.empty()) Show();
    }
  }

  void Show() {
    const ir::Task& task = inquiry_.task;
    std::ranges::sort(shown_, {},
                      [&](const ShownStart& start) { return start.cell * frame_.order; });
    for (const ShownStart& start : shown_) {
      for (size_t i = 0; i < task.items.size(); ++i) {
        answer_.groups.push_back({CellOf(task.items[i].arguments[0], start.values[i])});
      }
    }
    CheckAnswerLength(static_cast<double>(answer_.groups.size()), task.span);
    shown_.clear();
  }

  const Inquiry& inquiry_;
  const Frame& frame_;
  const solve::dense::Grid& grid_;
  solve::dense::RowValues values_;
  std::unique_ptr<exec::Kernel> generator_;
  std::vector<int> coordinates_;  // columns
  std::deque<ClassReader> classes_;
  solve::Columns rows_;
  std::vector<Accumulator> totals_;
  std::vector<ShownStart> shown_;
  Answer answer_;
};

bool CanBeShared(const ir::Item& item) {
  const Aggregate kind = item.aggregate;
  return kind == Aggregate::kCount ||
         ((kind == Aggregate::kSum || kind == Aggregate::kMin || kind == Aggregate::kMax) &&
          !item.arguments[0].is_winner);
}

}  // namespace

Answer ReadRows(const Inquiry& inquiry, const Frame& frame, const SolvedTable& table,
                const std::vector<ClassTask>& classes) {
  const bool repays = inquiry.demand.start_count > kMinSharedStarts || inquiry.tuning.under_test();
  const int workers = repays && std::ranges::all_of(inquiry.task.items, CanBeShared)
                          ? inquiry.context.threads()
                          : 1;
  std::deque<Reader> readers;
  for (int i = 0; i < workers; ++i) readers.emplace_back(inquiry, frame, table, classes);
  inquiry.context.InParallel(workers, [&](int worker) { readers[worker].Read(worker, workers); });
  for (int i = 1; i < workers; ++i) readers[0].Absorb(readers[i]);
  return std::move(readers[0]).Finish();
}

}  // namespace pile::query::rows
