#include "compiler/ir/module.h"

#include <boost/container_hash/hash.hpp>
#include <utility>

#include "compiler/ir/fold.h"

namespace pile::ir {
namespace {

constexpr uint32_t kRequestsPerTick = 256;

Type ResultType(const Module& module, Op op, const std::vector<Expr>& operands) {
  switch (Info(op).result) {
    case 'i':
      return Type::kInt;
    case 'l':
      return Type::kList;
    case 'n':
      return Type::kListOfLists;
    default:
      if (operands.empty()) return Type::kList;
      return module[op == Op::kForMoves ? operands.front() : operands.back()].type;
  }
}

bool NeverFaults(Op op) {
  return IsComparison(op) || op == Op::kConst || op == Op::kSlot || op == Op::kVar ||
         op == Op::kMin || op == Op::kMax || op == Op::kXor || op == Op::kNot || op == Op::kAnd ||
         op == Op::kOr || op == Op::kSelect || op == Op::kList;
}

size_t Hash(const Node& node) {
  size_t hash = static_cast<size_t>(node.op);
  boost::hash_combine(hash, node.immediate);
  boost::hash_combine(hash, node.span.begin);
  for (const Expr operand : node.operands) boost::hash_combine(hash, operand.id);
  return hash;
}

}  // namespace

Expr Module::Make(Op op, std::vector<Expr> operands, Span span, int64_t immediate) {
  if (tick_ && ++requests_ % kRequestsPerTick == 0) tick_();
  const Type type = ResultType(*this, op, operands);
  Node node{op, type, immediate, std::move(operands), NeverFaults(op) ? Span{} : span};
  if (const auto simpler = Simplify(*this, node)) return *simpler;
  return Intern(std::move(node));
}

Expr Module::Intern(Node node) {
  const size_t hash = Hash(node);
  for (auto [same, end] = by_hash_.equal_range(hash); same != end; ++same) {
    if ((*this)[same->second] == node) return same->second;
  }
  const Expr made{static_cast<int32_t>(nodes_.size())};
  nodes_.push_back(std::move(node));
  by_hash_.emplace(hash, made);
  return made;
}

std::function<void()> Module::SetTick(std::function<void()> tick) {
  return std::exchange(tick_, std::move(tick));
}

Var Module::NewVar(int count) {
  var_count_ += count;
  return {var_count_ - count};
}

std::optional<int64_t> Module::AsConst(Expr expr) const {
  const Node& node = (*this)[expr];
  if (node.op != Op::kConst) return {};
  return node.immediate;
}

}  // namespace pile::ir
