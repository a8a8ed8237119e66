#pragma once

#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "compiler/base/message.h"
#include "compiler/base/span.h"

namespace pile {

enum class ExitStatus { kDone = 0, kExpectationFailed = 1, kBadInput = 2, kUndecided = 3 };

struct Diagnostic {
  Text cause;  // a PILE_ERROR
  Span span;
  std::vector<Text> notes;
  std::string example;  // correct Pile, or a correct command
};

// Why there is no answer: the input is wrong, or the question is undecided or over a limit.
class Failure : public std::exception {
 public:
  Failure(ExitStatus status, std::vector<Diagnostic> diagnostics)
      : status_(status), diagnostics_(std::move(diagnostics)) {}

  static Failure BadInput(Diagnostic diagnostic) {
    return {ExitStatus::kBadInput, {std::move(diagnostic)}};
  }
  static Failure Undecided(Diagnostic diagnostic) {
    return {ExitStatus::kUndecided, {std::move(diagnostic)}};
  }

  ExitStatus status() const { return status_; }
  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
  std::vector<Diagnostic>& diagnostics() { return diagnostics_; }
  const char* what() const noexcept override { return cause().name.data(); }
  const Message& cause() const { return *diagnostics_.front().cause.message(); }

 private:
  ExitStatus status_;
  std::vector<Diagnostic> diagnostics_;
};

}  // namespace pile
