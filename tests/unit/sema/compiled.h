#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "compiler/base/failure.h"
#include "compiler/ir/evaluate.h"
#include "compiler/ir/printer.h"
#include "compiler/sema/program.h"

namespace pile::test {

// A program with its sources.
struct Compiled {
  explicit Compiled(const std::string& text, const sema::Program::Options& options = {})
      : program(sources, "game.pile", text, options) {}

  // The value of an expression that reads no position; a number is a list of one.
  std::vector<int64_t> ValueOf(const std::string& expression) {
    const ir::Expr expr = program.Ask("value", expression).items[0].arguments[0].expr;
    ir::BagPool bags;
    ir::Evaluator evaluator(program.module(), bags);
    if (program.module()[expr].type == ir::Type::kList) return evaluator.List(expr);
    return {evaluator.Integer(expr)};
  }

  // The IR of the default tasks, which shows no spans.
  std::string Printed() {
    std::string text;
    for (const ir::Task& task : program.DefaultTasks()) text += ir::Print(program.module(), task);
    return text;
  }

  Sources sources;
  sema::Program program;
};

inline std::optional<Failure> FailureOf(const std::function<void()>& action) {
  try {
    action();
    return {};
  } catch (const Failure& failure) {
    return failure;
  }
}

// The name of the message with which the text is refused; empty if it is accepted.
inline std::string RefusalOf(const std::string& text, const sema::Program::Options& options = {}) {
  const auto failure = FailureOf([&] { Compiled(text, options); });
  return failure ? failure->what() : "";
}

}  // namespace pile::test
