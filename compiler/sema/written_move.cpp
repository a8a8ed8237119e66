#include "compiler/sema/written_move.h"

#include "compiler/messages/rules.h"

namespace pile::sema {
namespace {

bool IsClause(const Node& node) {
  return node.kind == Kind::kForClause || node.kind == Kind::kIfClause;
}

bool IsChain(const Node& node) { return node.kind == Kind::kSum || node.kind == Kind::kTerm; }

// The operands and signs of a chain, with a space before each.
std::string Spaced(std::span<const Node> parts, const Context& context) {
  std::string text;
  for (const Node& part : parts) text += " " + context.Spelling(part.span);
  return text;
}

// In `+1 *2` the second sign is set off from what is before it and touches what is after it.
bool LacksComma(const Node& operand) {
  return IsChain(operand) && operand.size() == 3 && operand[0].span.end < operand[1].span.begin &&
         operand[1].span.end == operand[2].span.begin;
}

[[noreturn]] void RejectOperand(const std::string& sign, const Node& operand,
                                const Context& context) {
  const Text cause(msg::kShortMoveAmbiguous, sign);
  const std::string text = IsChain(operand) ? Spaced(operand.children, context).substr(1)
                                            : context.Spelling(operand.span);
  const std::string bracketed = sign + "(" + text + ")";
  if (operand.kind == Kind::kRange)
    Reject(cause, operand.span, {}, "moves " + sign + "k for k in " + text);
  if (!IsChain(operand)) Reject(cause, operand.span, {}, "moves " + bracketed);

  const std::string first = context.Spelling(operand[0].span);
  const std::string assigned = sign == "*" && operand.kind == Kind::kSum
                                   ? "= " + first + " * h" + Spaced(operand.From(1), context)
                                   : "= h " + sign + " " + text;
  std::string likeliest = sign == "+" || sign == "-" ? bracketed : assigned;
  if (LacksComma(operand))
    likeliest = sign + first + ", " + context.Spelling(syntax::SpanOf(operand.From(1)));
  Reject(cause, operand.span, {Text(msg::kShortMoveReadings, assigned, bracketed)},
         "moves " + likeliest);
}

// `*2+1` could be h * 2 + 1 or h * (2 + 1).
void CheckOperand(const WrittenMove& move, const Context& context) {
  if (!move.is_short() || move.effects[0].text.ends_with('=')) return;
  for (const Kind plain : {Kind::kNumber, Kind::kReference, Kind::kCall, Kind::kBracketed,
                           Kind::kIndexed, Kind::kList}) {
    if (move.effects[1].kind == plain) return;
  }
  RejectOperand(move.effects[0].text, move.effects[1], context);
}

// In `moves +1, +3 if c` the `if` looks as if it covered both items. It plainly does not if
// another item has its own, or if it reads a name from the last item's `for`.
void CheckTrailingIf(const Node& statement) {
  const auto has_if = [](const Node& item) { return item.Find(Kind::kIfClause) != nullptr; };
  const Node& last = statement.back();
  if (statement.size() == 1 || std::ranges::count_if(statement.children, has_if) > 1) return;
  for (const Node& guard : last.children) {
    const auto binds_it = [&](const Node& loop) {
      return loop.kind == Kind::kForClause && guard.Mentions(loop[0].text);
    };
    if (guard.kind != Kind::kIfClause) continue;
    if (std::ranges::any_of(last.children, binds_it)) return;
    Reject(msg::kTrailingIfAmbiguous, guard.span, {msg::kTrailingIfWaysOut},
           "moves +1; moves +3 if h < 10");
  }
}

}  // namespace

WrittenMove::WrittenMove(const Node& move)
    : node(move), effects(move.kind == Kind::kPassEffect ? std::span(&move, 1) : move.From(0)) {
  if (!effects.empty() && effects[0].kind == Kind::kLabel) {
    label = effects[0][0].text;
    effects = effects.subspan(1);
  }
  clauses = {std::ranges::find_if(effects, IsClause), effects.end()};
  effects = effects.first(effects.size() - clauses.size());
}

void RejectAmbiguousMoves(const Node& statement, const Context& context) {
  for (const Node& item : statement.children) CheckOperand(WrittenMove(item), context);
  CheckTrailingIf(statement);
}

}  // namespace pile::sema
