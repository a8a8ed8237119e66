#pragma once

#include <cstdint>
#include <vector>

#include "compiler/base/failure.h"

namespace pile::ir {

enum class FaultKind : uint8_t {
  kNone,
  kOverflow,
  kDivisionByZero,
  kNegativeExponent,
  kNegativeRoot,
  kBadLogarithm,
  kBadIndex,
  kEmptyList,
  kListTooLong,
  kSameTarget,
  kLevelOfDraw,
};

// A built list costs 8 bytes an item, so one of this length is 512 MB.
inline constexpr int64_t kMaxListLength = int64_t{1} << 26;

// An error in the user's arithmetic. Whoever knows what the inputs mean catches it and adds a
// note that names the position.
class Fault : public Failure {
 public:
  Fault(FaultKind kind, Span span, std::vector<int64_t> inputs = {});

  FaultKind kind() const { return kind_; }
  const std::vector<int64_t>& inputs() const { return inputs_; }

 private:
  FaultKind kind_;
  std::vector<int64_t> inputs_;
};

}  // namespace pile::ir
