#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <vector>

#include "runtime/exec/context.h"

namespace pile::exec {

using Row = std::vector<int64_t>;

// Rows of inputs, laid out as a kernel reads them.
class Table {
 public:
  explicit Table(const std::vector<Row>& rows);
  Batch batch() const { return {pointers_, count_}; }

 private:
  std::vector<Row> columns_;
  std::vector<const int64_t*> pointers_;
  size_t count_;
};

std::vector<Row> MapRows(Kernel& kernel, const std::vector<Row>& inputs, size_t outputs);
std::vector<Row> MapRunRows(Kernel& kernel, const Row& first, int axis, size_t count,
                            size_t outputs);
// For each branch its rows, each with its source in front.
std::vector<std::vector<Row>> ExpandRows(Kernel& kernel, const std::vector<Row>& inputs,
                                         size_t branches);

// The name of the message with which `action` fails, or nothing.
std::string_view FailureOf(const std::function<void()>& action);

// The executors that this build has and that never change their minds.
std::vector<Executor> FixedExecutors();
std::string NameOf(const testing::TestParamInfo<Executor>& executor);

}  // namespace pile::exec
