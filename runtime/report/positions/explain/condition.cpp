#include "runtime/report/positions/explain/condition.h"

#include <algorithm>
#include <map>
#include <set>

#include "compiler/ir/rewrite.h"
#include "compiler/messages/explain.h"
#include "runtime/query/demand.h"
#include "runtime/report/positions/phrases.h"

namespace pile::report {
namespace {

using ir::Expr;
using ir::Op;

// Each costs a question to the solver, and past so many a list of moves is no argument.
constexpr size_t kMovesTried = 500;
constexpr size_t kMovesWithGrundy = 24;

// What an expression asks of the solver.
struct Questions {
  bool moves = false;
  bool grundy = false;
  bool unbounded = false;
  int64_t depth = -1;  // the deepest bounded one
};

Questions QuestionsIn(const ir::Module& module, Expr root) {
  Questions questions;
  ir::Walk(module, {&root, 1}, [&](Expr expr) {
    const ir::Node& node = module[expr];
    questions.moves |= node.op == Op::kForMoves;
    questions.grundy |= node.op == Op::kGrundy;
    questions.unbounded |= node.op == Op::kOutcome || node.op == Op::kLevel;
    if (node.op != Op::kWinsWithin && node.op != Op::kLosesWithin) return;
    const std::optional<int64_t> level = module.AsConst(node.operands[0]);
    questions.unbounded |= !level;
    if (level >= 0) questions.depth = std::max(questions.depth, query::DepthOf(node.op, *level));
  });
  return questions;
}

// A position that the argument has reached, `plies` moves after the start.
struct Stop {
  Position position;
  int plies = 0;

  Player mover() const { return plies % 2 == 0 ? Player::kFirst : Player::kSecond; }
};

class Advocate {
 public:
  Advocate(Narrator& narrator, Inquest& inquest, bool brief)
      : narrator_(narrator),
        judge_(narrator.judge()),
        module_(judge_.referee().module()),
        inquest_(inquest),
        brief_(brief) {}

  void Argue(Expr expr, const Stop& at) {
    const ir::Node& node = module_[expr];
    const Questions questions = QuestionsIn(module_, expr);
    if (!questions.moves) {
      if (questions.grundy) ShowGrundy(at);
      if (questions.unbounded || questions.depth >= 0) ShowLevel(questions, at);
    } else if (node.op == Op::kNot) {
      Argue(node.operands[0], at);
    } else if (node.op == Op::kAnd || node.op == Op::kOr) {
      ArgueBothSides(node, at);
    } else if (!ShowDecidingMove(node, at)) {
      ShowEveryMove(at);
    }
  }

 private:
  void Say(const Text& text, const Stop& at) {
    Document& document = narrator_.document();
    at.plies == 0 ? document.Paragraph(text) : document.Item(text, at.plies - 1);
  }

  bool Holds(Expr condition, const Stop& at) {
    return inquest_.Evaluate(condition, at.position) != 0;
  }

  // A side that settles the whole is all that needs showing.
  void ArgueBothSides(const ir::Node& node, const Stop& at) {
    for (const Expr side : node.operands) {
      if (Holds(side, at) == (node.op == Op::kOr)) return Argue(side, at);
    }
    for (const Expr side : node.operands) Argue(side, at);
  }

  void ShowLevel(const Questions& questions, const Stop& at) {
    if (!levels_shown_.insert(at.position).second) return;
    Value value = questions.unbounded ? judge_.Decide(at.position)
                                      : judge_.Within(questions.depth, at.position);
    const bool asked_side =
        questions.unbounded || (questions.depth % 2 == 0 ? value.won() : value.lost());
    if (at.plies == 0 && !brief_ && value.known()) return narrator_.Strategy(at.position, value);
    if (at.plies == 0 && !asked_side) narrator_.WhyNotWithin(at.position, questions.depth);
    if (!value.known()) value = judge_.Appraise(at.position);
    if (!value.known()) return;
    if (at.plies == 0) Say(narrator_.Statement(at.position, value), at);
    if (at.plies > 0 || asked_side) {
      Say({msg::kIndeed, narrator_.Reason(at.position, value, at.mover())}, at);
    }
  }

  // For `some_move` that holds, or `every_move` that fails.
  bool ShowDecidingMove(const ir::Node& node, const Stop& at) {
    if (node.op != Op::kAny && node.op != Op::kAll) return false;
    const ir::Node& moves = module_[node.operands[0]];
    if (moves.op != Op::kForMoves) return false;
    const ir::Node& body = module_[moves.operands[0]];
    if (body.op != Op::kList || body.operands.size() != 1) return false;
    const auto [tried, all] = judge_.referee().FirstMoves(at.position, kMovesTried);
    for (const Move& move : tried) {
      const Stop next{move.to, at.plies + 1};
      const Expr condition = After(moves, body.operands[0], move);
      if (Holds(condition, next) != (node.op == Op::kAny)) continue;
      Say({msg::kDecidingMove, Name(at.mover()), narrator_.OneMove(at.position, at.mover(), move)},
          at);
      Argue(condition, next);
      return true;
    }
    if (!all || tried.empty()) return false;
    Say({node.op == Op::kAny ? msg::kNoMoveSuits : msg::kEveryMoveSuits, NameOfOwner(at.mover()),
         narrator_.EveryMove(at.position, {}, at.mover())},
        at);
    moves_shown_.insert(at.position);
    return true;
  }

  // The body of a ForMoves for one move.
  Expr After(const ir::Node& for_moves, Expr body, const Move& move) {
    std::vector<int64_t> values = move.to;
    values.push_back(judge_.referee().game().moves[move.family].kind);
    std::map<Expr, Expr> bound;
    for (size_t i = 0; i < values.size(); ++i) {
      bound[module_.Read({static_cast<int32_t>(for_moves.immediate + i)})] =
          module_.Const(values[i]);
    }
    return ir::Substitute(module_, body, bound);
  }

  void ShowEveryMove(const Stop& at) {
    if (!moves_shown_.insert(at.position).second) return;
    const Text moves = narrator_.EveryMove(at.position, {}, at.mover());
    Say(moves.empty() ? msg::kNoMoves : Text(msg::kAllMoves, NameOfOwner(at.mover()), moves), at);
  }

  int64_t GrundyOf(const Position& position) {
    return inquest_.Evaluate(module_.Make(Op::kGrundy, inquest_.Constants(position)), position);
  }

  void ShowGrundy(const Stop& at) {
    Referee& referee = judge_.referee();
    const auto [moves, all] = referee.FirstMoves(at.position, kMovesWithGrundy);
    std::vector<Text> options;
    for (const Move& move : moves) {
      options.emplace_back(msg::kGrundyOption, referee.Describe(move.to).text, GrundyOf(move.to));
    }
    if (!all) options.emplace_back(msg::kAndOtherMoves);
    Say({moves.empty() ? msg::kGrundyOfEnd : msg::kGrundyByMex, referee.Describe(at.position).text,
         GrundyOf(at.position), Text::Join(std::move(options), "; ")},
        at);
  }

  Narrator& narrator_;
  Judge& judge_;
  ir::Module& module_;
  Inquest& inquest_;
  bool brief_;
  std::set<Position> levels_shown_;
  std::set<Position> moves_shown_;
};

}  // namespace

void ArgueAbout(Narrator& narrator, Inquest& inquest, std::span<const Expr> closed,
                const Position& start, bool brief) {
  Advocate advocate(narrator, inquest, brief);
  for (const Expr expr : closed) advocate.Argue(expr, {start});
}

}  // namespace pile::report
