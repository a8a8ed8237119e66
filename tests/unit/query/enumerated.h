#pragma once

#include <stdexcept>
#include <string>

#include "compiler/base/failure.h"
#include "runtime/query/session.h"
#include "tests/support/test_game.h"

namespace pile::query {

// A question that only the walk over the starts may answer.
class Enumerated : public test::TestGame {
 public:
  Enumerated(const std::string& rules, const std::string& question,
             exec::Context::Options options = {.threads = 1})
      : TestGame(rules, question, std::move(options)) {
    tuning().disabled = {"sums", "proof", "rows"};
  }

  Answer Ask(double search_seconds = kSearchSeconds) {
    return Session(module(), context(), tuning(), search_seconds).Ask(task(), true);
  }
  std::string Row() { return Spell(Ask().Row()); }

  Failure Refusal(double search_seconds = kSearchSeconds) {
    try {
      throw std::logic_error("answered " + Spell(Ask(search_seconds).Row()));
    } catch (const Failure& failure) {
      return failure;
    }
  }
};

inline std::string NotesOf(const Failure& failure) {
  return Text::Join(failure.diagnostics().front().notes, "\n").In(Language::kEnglish);
}

}  // namespace pile::query
