#pragma once

#include <string>
#include <vector>

#include "compiler/base/failure.h"
#include "runtime/query/answer.h"

namespace pile::query {

// What came of one question.
struct Reply {
  std::string row;  // as `-q` prints it; empty after a failure
  Answer answer;
  const Message* failure = nullptr;
  ExitStatus status = ExitStatus::kDone;
  std::string notes;  // of the answer or the failure, in English
  bool proved = false;
  bool narrowed = false;  // the proof left a few starts to enumeration
};

enum class By { kDefault, kProof, kEnumeration };

Reply Ask(const std::string& game, const std::string& question, By method = By::kDefault);

}  // namespace pile::query
