#pragma once

#include <optional>

#include "compiler/ir/task.h"
#include "runtime/query/answer.h"
#include "runtime/solve/engine.h"

namespace pile::query {

// One task to answer, with what any method needs to do it.
struct Inquiry {
  ir::Module& module;
  const ir::Task& task;
  exec::Context& context;
  const solve::Tuning& tuning;
  solve::Demand demand;
  bool details = false;  // for the text form: fill Answer::qualifying where that is cheap
  // Solves the game on first use. Tasks with the same game and demand share the result.
  std::function<solve::Solution&()> solution;
  // If not null, a method that gives nothing may note here what stood in its way.
  std::vector<Text>* obstacles = nullptr;
};

// A way to answer without visiting the starts one by one. It gives nothing if it does not suit
// the task, or if visiting would be quicker; then the next is tried, and enumeration comes last.
using Method = std::optional<Answer> (*)(const Inquiry&);

}  // namespace pile::query
