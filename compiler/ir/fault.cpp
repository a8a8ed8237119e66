#include "compiler/ir/fault.h"

#include "compiler/messages/arithmetic.h"

namespace pile::ir {
namespace {

Text Cause(FaultKind kind) {
  switch (kind) {
    case FaultKind::kNone:
    case FaultKind::kOverflow:
      break;
    case FaultKind::kDivisionByZero:
      return msg::kDivisionByZero;
    case FaultKind::kNegativeExponent:
      return msg::kNegativeExponent;
    case FaultKind::kNegativeRoot:
      return msg::kNegativeRoot;
    case FaultKind::kBadLogarithm:
      return msg::kBadLogarithm;
    case FaultKind::kBadIndex:
      return msg::kIndexOutsideList;
    case FaultKind::kEmptyList:
      return msg::kExtremeOfEmptyList;
    case FaultKind::kListTooLong:
      return {msg::kListTooLong, kMaxListLength};
    case FaultKind::kSameTarget:
      return msg::kHeapChangedTwice;
    case FaultKind::kLevelOfDraw:
      return msg::kLevelOfDraw;
  }
  return msg::kOverflow;
}

}  // namespace

Fault::Fault(FaultKind kind, Span span, std::vector<int64_t> inputs)
    : Failure(kind == FaultKind::kListTooLong ? ExitStatus::kUndecided : ExitStatus::kBadInput,
              {{.cause = Cause(kind), .span = span}}),
      kind_(kind),
      inputs_(std::move(inputs)) {}

}  // namespace pile::ir
