// The operations that turn a list into an integer.

#include <algorithm>

#include "compiler/ir/arithmetic.h"
#include "runtime/jit/lowering.h"

namespace pile::jit {
namespace {

using exec::Step;
using ir::Op;

int64_t Holds(const int64_t* items, int64_t length, int64_t key) noexcept {
  return std::binary_search(items, items + length, key) ? 1 : 0;
}

}  // namespace

llvm::Value* Lowering::UseList(const Step& step, const Scope& scope) {
  const int list = step.operands[0];
  switch (step.op) {
    case Op::kLen:
      return Length(list, scope);
    case Op::kIndex:
      return ItemAt(list, RequireWord(step.operands[1], scope), scope);
    case Op::kFold:
      return Fold(step, scope);
    case Op::kAny:
      return Search(list, scope, flow_.Word(0), false);
    case Op::kAll:
      return builder_.CreateXor(Search(list, scope, flow_.Word(0), true), 1);
    case Op::kContains: {
      llvm::Value* key = RequireWord(step.operands[1], scope);
      return plan_[list].ascending ? Bisect(Build(list, scope), key)
                                   : Search(list, scope, key, true);
    }
    default:
      const Built built = Build(list, scope);
      if (step.op == Op::kSameList) return SameList(built, Build(step.operands[1], scope));
      return flow_.Serve(abi::Service::kMakeBag, {flow_.Word(0), built.items, built.length});
  }
}

llvm::Value* Lowering::Length(int list, const Scope& scope) {
  const Step& step = plan_[list];
  if (step.is_built) return Build(list, scope).length;
  if (step.op == Op::kRange) {
    const Number first = Require(step.operands[0], scope);
    const Number last = Require(step.operands[1], scope);
    const Number span = arithmetic_.Apply(Op::kSub, last, first);
    const Number length =
        arithmetic_.Select(arithmetic_.Apply(Op::kLt, last, first), arithmetic_.Constant(0),
                           arithmetic_.Apply(Op::kAdd, span, arithmetic_.Constant(1)));
    flow_.FaultIf(length.fault);
    return arithmetic_.Convert(length, word_);
  }
  const Place length = flow_.Local(flow_.Word(0));
  Stream(list, scope, false, [&](const Number&) {
    flow_.Store(length, builder_.CreateAdd(flow_.Load(length), flow_.Word(1)));
  });
  return flow_.Load(length);
}

llvm::Value* Lowering::ItemAt(int list, llvm::Value* index, const Scope& scope) {
  const Step& step = plan_[list];
  if (step.op != Op::kRange) {
    const Built built = Build(list, scope);
    flow_.FaultIf(builder_.CreateICmpUGE(index, built.length));
    return ItemOf(built, index);
  }
  const Number item = arithmetic_.Apply(Op::kAdd, Require(step.operands[0], scope), {index});
  llvm::Value* word = arithmetic_.Convert(item, word_);
  flow_.FaultIf(arithmetic_.Either(item.fault, builder_.CreateIsNeg(index)));
  flow_.FaultIf(builder_.CreateICmpSGT(word, RequireWord(step.operands[1], scope)));
  return word;
}

llvm::Value* Lowering::Fold(const Step& step, const Scope& scope) {
  const auto op = static_cast<Op>(step.immediate);
  const Place result = flow_.Local(flow_.Word(ir::FoldStart(op)));
  const Place is_empty = flow_.Local(builder_.getTrue());
  const bool can_fault = ranges_.CanFault(step.expr);
  Stream(step.operands[0], scope, false, [&](const Number& item) {
    const Number next = arithmetic_.Apply(op, {flow_.Load(result)}, item);
    if (can_fault) flow_.FaultIf(next.fault);
    flow_.Store(result, arithmetic_.Convert(next, word_));
    flow_.Store(is_empty, builder_.getFalse());
  });
  if (op == Op::kMin || op == Op::kMax) flow_.FaultIf(flow_.Load(is_empty));
  return flow_.Load(result);
}

// Whether the list has an item that is equal to the key, or else one that is not.
llvm::Value* Lowering::Search(int list, const Scope& scope, llvm::Value* key, bool equal) {
  return Leaves([&](llvm::BasicBlock* found) {
    Stream(list, scope, true, [&](const Number& item) {
      llvm::Value* same = builder_.CreateICmpEQ(arithmetic_.Convert(item, word_), key);
      flow_.LeaveIf(equal ? same : builder_.CreateNot(same), found);
    });
  });
}

llvm::Value* Lowering::Bisect(Built list, llvm::Value* key) {
  llvm::Type* pointer = builder_.getPtrTy();
  return builder_.CreateCall(
      llvm::FunctionType::get(word_, {pointer, word_, word_}, false),
      builder_.CreateIntToPtr(flow_.Word(reinterpret_cast<intptr_t>(&Holds)), pointer),
      {list.items, list.length, key});
}

llvm::Value* Lowering::SameList(Built a, Built b) {
  llvm::Value* differ = Leaves([&](llvm::BasicBlock* different) {
    flow_.LeaveIf(builder_.CreateICmpNE(a.length, b.length), different);
    ForEachIndex(a.length, [&](llvm::Value* index) {
      flow_.LeaveIf(builder_.CreateICmpNE(ItemOf(a, index), ItemOf(b, index)), different);
    });
  });
  return builder_.CreateXor(differ, 1);
}

// 1 if `body` jumps to the block that it is given, 0 if it runs to its end.
llvm::Value* Lowering::Leaves(llvm::function_ref<void(llvm::BasicBlock*)> body) {
  const Region region(*this);
  const Place left = flow_.Local(flow_.Word(1));
  llvm::BasicBlock* after = flow_.NewBlock();
  body(after);
  flow_.Store(left, flow_.Word(0));
  builder_.CreateBr(after);
  builder_.SetInsertPoint(after);
  return flow_.Load(left);
}

}  // namespace pile::jit
