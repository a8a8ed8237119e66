#include "runtime/query/proof/search.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "compiler/messages/proof.h"
#include "runtime/solve/score.h"

namespace pile::query::proof {
namespace {

using ir::Ending;

// Past this all facts are forgotten, which costs only time.
constexpr size_t kMaxFactBytes = 64 << 20;
// Each is tested before the question is searched anew.
constexpr size_t kFactsPerQuestion = 8;
constexpr int64_t kWinInOne = solve::Score::Won(1).depth();

}  // namespace

std::string EndRulesText(const ir::Game& game) {
  std::string text;
  for (const ir::EndRule& rule : game.end_rules) {
    text += (text.empty() || rule.when.text.empty() ? "" : "; ") + rule.when.text;
  }
  return text;
}

Search::Search(ir::Module& module, const ir::Game& game, Region& region, Evaluator& evaluator)
    : region_(region),
      evaluator_(evaluator),
      ending_(ir::EndingOf(module, game)),
      stuck_ending_(ir::StuckEndingOf(module, game)),
      end_source_(EndRulesText(game)),
      may_end_won_(ir::MayEndWon(game)) {
  for (const ir::Move& move : game.moves) {
    std::string source = move.name.effects;
    if (!move.name.clauses.empty()) source += " " + move.name.clauses;
    for (const ir::Condition& rule : game.always) source += "; always " + rule.text;
    families_.push_back({ir::Successors(module, game, move), move.kind, std::move(source)});
  }
}

bool Search::DecidedWithin(int64_t depth, const Position& position) {
  const Truth truth = Recall({depth, position}, 0);
  if (truth == Truth::kUnknown) throw Obstacle{msg::kProofFence};
  return truth == Truth::kYes;
}

bool Search::EachOption(const Position& position, Walking walking, const VisitMove& visit) {
  const Ending ending = EndingAt(ending_, position);
  if (ending == Ending::kUnknown) throw Obstacle{msg::kProofFence};
  return ending != Ending::kNone || EachMove(position, walking, visit);
}

// A cut changes the answers at few positions, so each new cell searches only those.
Search::Truth Search::Recall(const Question& question, int ahead) {
  // A finished position is recognised as quickly as it is looked up.
  if (question.first < kWinInOne) return Decide(question, ahead);
  if (const auto known = facts_.find(question); known != facts_.end()) {
    for (const Fact& fact : known->second | std::views::reverse) {
      if (region_.Meets(fact.grounds)) return fact.truth;
    }
  }
  Truth truth = Truth::kUnknown;
  Grounds grounds = region_.GroundsOf([&] { truth = Decide(question, ahead); });
  Remember(question, {truth, std::move(grounds)});
  return truth;
}

void Search::Remember(const Question& question, Fact fact) {
  if (bytes_ > kMaxFactBytes) {
    facts_.clear();
    bytes_ = 0;
  }
  std::vector<Fact>& known = facts_[question];
  if (known.size() == kFactsPerQuestion) {
    known.erase(known.begin());
  } else {
    bytes_ +=
        sizeof(Fact) + sizeof(Term) * (question.second.size() + fact.grounds.not_negative.size());
  }
  known.push_back(std::move(fact));
  if (bytes_ > most_bytes_) region_.effort().Hold(bytes_ - std::exchange(most_bytes_, bytes_));
}

// A position is won if some option is lost, and lost if every option is won.
Search::Truth Search::Decide(const Question& question, int ahead) {
  const int64_t depth = question.first;
  const Position& position = question.second;
  if (depth < 0 || (depth == 0 && !may_end_won_)) return Truth::kNo;
  if (ahead > kMaxMovesAhead) throw Obstacle{{msg::kProofTooDeep, kMaxMovesAhead}};
  const bool asks_win = depth % 2 == 0;
  // Where some move wins at once, a deep look at the others would cut the cell for nothing.
  if (asks_win && depth > kWinInOne && Recall({kWinInOne, position}, ahead) == Truth::kYes) {
    return Truth::kYes;
  }
  Ending ending = EndingAt(ending_, position);
  if (ending == Ending::kNone) {
    const Truth decisive = asks_win ? Truth::kYes : Truth::kNo;
    std::optional<Truth> truth;
    EachMove(position, Walking::kInBulk, [&](Position& next, int) {
      const Truth option = Recall({depth - 1, std::move(next)}, ahead + 1);
      if (option == decisive || truth != Truth::kUnknown) truth = option;
      return option != decisive && depth > 0;
    });
    if (truth) return *truth;
    ending = EndingAt(stuck_ending_, position);
  }
  if (ending == Ending::kUnknown) return Truth::kUnknown;
  const solve::Score score = solve::Score::Of(ending);
  return (asks_win ? score.won() : score.lost()) && score.depth() <= depth ? Truth::kYes
                                                                           : Truth::kNo;
}

Ending Search::EndingAt(ir::Expr ending, const Position& position) {
  const Term code = evaluator_.Integer(ending, evaluator_.At(position, end_source_));
  return static_cast<Ending>(*code.constant().AsInt64());
}

bool Search::EachMove(const Position& position, Walking walking, const VisitMove& visit) {
  return std::ranges::all_of(families_, [&](const Family& family) {
    return Follow(family, 0, evaluator_.At(position, family.source), walking, visit);
  });
}

bool Search::Follow(const Family& family, size_t clause, const Scope& scope, Walking walking,
                    const VisitMove& visit) {
  const std::vector<ir::Clause>& clauses = family.successors.clauses;
  for (; clause < clauses.size() && !clauses[clause].is_loop(); ++clause) {
    if (!evaluator_.Holds(clauses[clause].expr, scope)) return true;
  }
  if (clause == clauses.size()) {
    Position next = evaluator_.Integers(family.successors.outputs, scope);
    return visit(next, family.kind);
  }
  return evaluator_.Each(clauses[clause].expr, scope, walking, [&](const Term& item) {
    const Scope inner = evaluator_.With(scope, clauses[clause].var, {&item, 1});
    return Follow(family, clause + 1, inner, walking, visit);
  });
}

}  // namespace pile::query::proof
