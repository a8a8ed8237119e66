#pragma once

#include <stdexcept>

#include "compiler/base/failure.h"

namespace pile::test {

// The Failure that `run` throws; if there is none, std::logic_error, which fails the test.
template <typename Run>
Failure FailureOf(Run run) {
  try {
    run();
  } catch (const Failure& failure) {
    return failure;
  }
  throw std::logic_error("a Failure was expected");
}

}  // namespace pile::test
