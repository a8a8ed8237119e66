#include "compiler/sema/context.h"

#include "compiler/messages/expressions.h"
#include "compiler/syntax/spelling.h"

namespace pile::sema {
namespace {

const Message& NameOf(Type type) {
  switch (type) {
    case Type::kInteger:
      return msg::kTypeInteger;
    case Type::kBoolean:
      return msg::kTypeBoolean;
    case Type::kWinner:
      return msg::kTypeWinner;
    case Type::kList:
      return msg::kTypeList;
    case Type::kWinnerList:
      break;
  }
  return msg::kTypeWinnerList;
}

}  // namespace

std::string Context::Spelling(Span span) const {
  return span.known() ? syntax::OnOneLine(unit->sources.TextOf(span)) : "";
}

ir::Expr Context::Condition(const Node& node) const {
  const Value value = Lower(node);
  if (value.type != Type::kBoolean) RejectType(Type::kBoolean, value, node);
  return value.expr;
}

ir::Expr Context::AsInteger(Value value, const Node& node) const {
  if (!value.is_number()) RejectType(Type::kInteger, value, node);
  return value.expr;
}

ir::Expr Context::AsList(Value value, const Node& node) const {
  if (value.type != Type::kList) RejectType(Type::kList, value, node);
  return value.expr;
}

void Context::RejectType(Type wanted, Value found, const Node& node) const {
  const std::string text = Spelling(node.span);
  std::string example;
  if (wanted == Type::kBoolean && found.type == Type::kInteger) example = text + " != 0";
  if (wanted == Type::kBoolean && found.type == Type::kList) example = "len(" + text + ") > 0";
  if (wanted == Type::kList && found.is_number()) {
    const bool is_dash = node.kind == Kind::kSum && node.size() == 3 &&
                         node[0].kind == Kind::kNumber && node[1].text == "-";
    example = is_dash ? node[0].text + ".." + Spelling(node[2].span) : "1.." + text;
  }
  if (wanted == Type::kInteger && IsHeaps(node)) example = "total";
  if (wanted == Type::kWinner || found.type == Type::kWinner) example = "winner == first";
  if (scope->in_library()) {
    Reject(Text(msg::kArgumentOfWrongType, NameOf(wanted), NameOf(found.type)), Where(node));
  }
  Reject(Text(msg::kWrongType, NameOf(wanted), text, NameOf(found.type)), node.span, {}, example);
}

Frame& Context::Position(const Node& reader) const {
  if (frame->stage < Stage::kStateStart) {
    Reject(Text(msg::kNoPositionHere, reader.text), Where(reader), {msg::kWhereThereIsAPosition});
  }
  frame->position_read = true;
  return *frame;
}

ir::Expr Context::Heaps(const Node& reader) const {
  const Frame& position = Position(reader);
  if (is_bag()) return module().Make(ir::Op::kBag, {position.slots[0]});
  return module().List({position.slots.begin(), position.slots.begin() + position.heap_slots});
}

bool Context::IsHeaps(const Node& node) const {
  if (node.kind == Kind::kBracketed) return node.size() == 1 && IsHeaps(node[0]);
  if (node.kind != Kind::kReference) return false;
  const Symbol* symbol = scope->Find(node.text);
  if (symbol == nullptr) return node.text == "heaps";
  return symbol->role == Symbol::Role::kArgument && In(*symbol->scope).IsHeaps(*symbol->node);
}

}  // namespace pile::sema
