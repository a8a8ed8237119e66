#pragma once

#include <string>
#include <vector>

#include "tests/random/model.h"

namespace pile::random {

// A task's answer.
struct Row {
  std::string text;  // as -q prints it
  int status = 0;
  bool may_fault = false;   // play can reach an arithmetic error
  bool must_fault = false;  // and the answer depends on it
};

// `starts` are those that qualify, in order.
Row RowOf(const std::vector<Item>& items, const std::vector<Scene>& starts);

}  // namespace pile::random
