#include "tests/unit/exec/harness.h"

#include "compiler/base/failure.h"
#include "runtime/exec/compiled/jit.h"

namespace pile::exec {
namespace {

template <typename T>
std::vector<Row> Fill(size_t count, size_t outputs,
                      const std::function<void(std::span<T* const>)>& fill) {
  // One more than is needed, to see that nothing is written past the end.
  constexpr T kUntouched = 0x5a5a5a5a;
  std::vector<std::vector<T>> columns(outputs, std::vector<T>(count + 1, kUntouched));
  std::vector<T*> pointers(outputs);
  for (size_t i = 0; i < outputs; ++i) pointers[i] = columns[i].data();
  fill(pointers);
  std::vector<Row> rows(count);
  for (const std::vector<T>& column : columns) {
    for (size_t row = 0; row < count; ++row) rows[row].push_back(column[row]);
    EXPECT_EQ(column.back(), kUntouched);
  }
  return rows;
}

}  // namespace

Table::Table(const std::vector<Row>& rows)
    : columns_(rows.empty() ? 0 : rows[0].size()), count_(rows.size()) {
  for (size_t i = 0; i < columns_.size(); ++i) {
    for (const Row& row : rows) columns_[i].push_back(row[i]);
    pointers_.push_back(columns_[i].data());
  }
}

std::vector<Row> MapRows(Kernel& kernel, const std::vector<Row>& inputs, size_t outputs) {
  const Table table(inputs);
  return Fill<int64_t>(inputs.size(), outputs, [&](auto to) { kernel.Map(table.batch(), to); });
}

std::vector<Row> MapRunRows(Kernel& kernel, const Row& first, int axis, size_t count,
                            size_t outputs) {
  return Fill<int32_t>(count, outputs, [&](auto to) { kernel.MapRun(first, axis, count, to); });
}

std::vector<std::vector<Row>> ExpandRows(Kernel& kernel, const std::vector<Row>& inputs,
                                         size_t branches) {
  std::vector<std::vector<Row>> found(branches);
  const bool finished = kernel.Expand(Table(inputs).batch(), [&](const Rows& rows) {
    EXPECT_TRUE(rows.values.count > 0 && rows.values.count <= kBatch);
    for (size_t i = 0; i < rows.values.count; ++i) {
      Row& row = found[rows.branch].emplace_back(1, rows.sources[i]);
      for (const int64_t* column : rows.values.columns) row.push_back(column[i]);
    }
    return true;
  });
  EXPECT_TRUE(finished);
  return found;
}

std::string_view FailureOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const Failure& failure) {
    return failure.cause().name;
  }
  return {};
}

std::vector<Executor> FixedExecutors() {
  if (!Jit::IsBuilt()) return {Executor::kInterpreter};
  return {Executor::kInterpreter, Executor::kJit};
}

std::string NameOf(const testing::TestParamInfo<Executor>& executor) {
  return executor.param == Executor::kJit ? "Jit" : "Interpreter";
}

}  // namespace pile::exec
