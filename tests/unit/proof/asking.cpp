#include "tests/unit/proof/asking.h"

#include "runtime/query/session.h"
#include "tests/support/test_game.h"

namespace pile::query {

Reply Ask(const std::string& game, const std::string& question, By method) {
  constexpr double kSearchSeconds = 0.01;  // along an open range, after the proof has failed
  test::TestGame asked(game, question);
  asked.tuning().disabled = {"sums"};
  if (method == By::kProof) asked.tuning().disabled.insert("enumeration");
  if (method == By::kEnumeration) asked.tuning().disabled.insert("proof");
  Reply reply;
  std::vector<Text> notes;
  try {
    reply.answer = Session(asked.module(), asked.context(), asked.tuning(), kSearchSeconds)
                       .Ask(asked.task(), true);
    reply.row = Spell(reply.answer.Row());
    notes = reply.answer.notes;
  } catch (const Failure& failure) {
    reply.failure = &failure.cause();
    reply.status = failure.status();
    notes = failure.diagnostics().front().notes;
  }
  reply.notes = Text::Join(notes, "\n").In(Language::kEnglish);
  reply.proved = asked.Used("proof");
  reply.narrowed = asked.Used("proof_narrows");
  return reply;
}

}  // namespace pile::query
