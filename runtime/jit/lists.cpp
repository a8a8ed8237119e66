// Lists as loops, and the few that must be built.

#include <cstddef>

#include "compiler/ir/fault.h"
#include "runtime/exec/built_list.h"
#include "runtime/jit/lowering.h"

namespace pile::jit {

using abi::Service;
using exec::Step;
using ir::Op;

void Lowering::Stream(int list, const Scope& scope, bool stops_early, TakeItem take) {
  Walk(list, scope, stops_early,
       [&](int leaf, const Scope& inner) { StreamLeaf(leaf, inner, take); });
}

// Generates the joins, choices and loops of a list, and `take` for each list within them.
void Lowering::Walk(int list, const Scope& scope, bool stops_early, TakeLeaf take) {
  const Step& step = plan_[list];
  if (step.is_built && !(stops_early && step.has_lazy_items())) return take(list, scope);
  WalkParts(list, scope, stops_early, take);
}

void Lowering::WalkParts(int list, const Scope& scope, bool stops_early, TakeLeaf take) {
  Spend();
  const Step& step = plan_[list];
  const std::vector<int>& operands = step.operands;
  if (step.op == Op::kConcat) {
    for (const int part : operands) Walk(part, scope, stops_early, take);
  } else if (step.op == Op::kSelect) {
    Choose(
        arithmetic_.IsTrue(Require(operands[0], scope)),
        [&] { Walk(operands[1], scope, stops_early, take); },
        [&] { Walk(operands[2], scope, stops_early, take); });
  } else if (step.op == Op::kFor) {
    ForEach({static_cast<int32_t>(step.immediate)}, operands[0], scope, stops_early,
            [&](const Scope& inner) { Walk(operands[1], inner, stops_early, take); });
  } else {
    take(list, scope);
  }
}

void Lowering::StreamLeaf(int list, const Scope& scope, TakeItem take) {
  const Step& step = plan_[list];
  if (step.is_built) {
    const Built built = Build(list, scope);
    ForEachIndex(built.length, [&](llvm::Value* index) { take({ItemOf(built, index)}); });
  } else if (step.op == Op::kRange) {
    llvm::Value* first = RequireWord(step.operands[0], scope);
    Count(first, RequireWord(step.operands[1], scope), [&](llvm::Value* item) { take({item}); });
  } else if (step.operands.size() == 1) {
    take(Require(step.operands[0], scope));
  } else if (!step.operands.empty()) {
    StreamLiteral(step, scope, take);
  }
}

// A loop over a switch, so that the consumer is generated once.
void Lowering::StreamLiteral(const Step& list, const Scope& scope, TakeItem take) {
  ForEachIndex(flow_.Word(std::ssize(list.operands)), [&](llvm::Value* index) {
    const Place item = flow_.Local(flow_.Word(0));
    llvm::BasicBlock* after = flow_.NewBlock();
    llvm::SwitchInst* choice = builder_.CreateSwitch(index, after);
    for (const int operand : list.operands) {
      const Region region(*this);
      builder_.SetInsertPoint(flow_.NewBlock());
      choice->addCase(builder_.getInt64(choice->getNumCases()), builder_.GetInsertBlock());
      flow_.Store(item, RequireWord(operand, scope));
      builder_.CreateBr(after);
    }
    builder_.SetInsertPoint(after);
    take({flow_.Load(item)});
  });
}

void Lowering::Count(llvm::Value* first, llvm::Value* last,
                     llvm::function_ref<void(llvm::Value*)> body) {
  const Region region(*this);
  flow_.Loop(first, last, body);
}

void Lowering::ForEachIndex(llvm::Value* length, llvm::function_ref<void(llvm::Value*)> body) {
  Count(flow_.Word(0), builder_.CreateSub(length, flow_.Word(1)), body);
}

llvm::Value* Lowering::ItemOf(Built list, llvm::Value* index) {
  return flow_.Load(flow_.Item(list.items, index, word_));
}

Lowering::Built Lowering::Build(int list, const Scope& scope) {
  llvm::Type* pointer = builder_.getPtrTy();
  if (plan_[list].is_table) {
    const std::span<const int64_t> items = exec::BuiltList(plan_[list].immediate).items();
    return {builder_.CreateIntToPtr(flow_.Word(reinterpret_cast<intptr_t>(items.data())), pointer),
            flow_.Word(std::ssize(items))};
  }
  const int store = Once(list, scope, [&](int empty) { Fill(empty, list, scope); });
  return {flow_.Load(StoreField(store, offsetof(abi::Store, items), pointer)),
          flow_.Load(StoreValue(store))};
}

void Lowering::Fill(int store, int list, const Scope& scope) {
  const Step& step = plan_[list];
  llvm::Value* number = flow_.Word(store);
  const auto push = [&](const Number& item) { Push(store, arithmetic_.Convert(item, word_)); };
  flow_.Store(StoreValue(store), flow_.Word(0));
  if (step.op == Op::kBag) {
    flow_.Serve(Service::kLoadBag, {number, RequireWord(step.operands[0], scope)});
  } else if (ir::ListsDivisors(step.op)) {
    flow_.Serve(Service::kDivisors, {number, RequireWord(step.operands[0], scope),
                                     flow_.Word(static_cast<int64_t>(step.op))});
  } else if (step.op == Op::kDistinct) {
    RefuseLongRange(step.operands[0], scope);
    Stream(step.operands[0], scope, false, push);
    flow_.Serve(Service::kDistinct, {number});
  } else if (step.op == Op::kJoinDistinct) {
    flow_.Serve(Service::kClearSet, {number});
    Walk(step.operands[0], scope, false, [&](int wrap, const Scope& inner) {
      for (const int part : plan_[wrap].operands) {
        const Built built = Build(part, inner);
        flow_.Serve(Service::kAddToSet, {number, built.items, built.length});
      }
    });
    flow_.Serve(Service::kJoinSet, {number});
  } else if (step.op == Op::kWithout) {
    FillWithout(store, step, scope);
  } else {
    RefuseLongRange(list, scope);
    WalkParts(list, scope, false,
              [&](int leaf, const Scope& inner) { StreamLeaf(leaf, inner, push); });
  }
}

void Lowering::FillWithout(int store, const Step& list, const Scope& scope) {
  const Built whole = Build(list.operands[0], scope);
  llvm::SmallVector<llvm::Value*> dropped;
  for (const int index : llvm::drop_begin(list.operands)) {
    dropped.push_back(RequireWord(index, scope));
  }
  ForEachIndex(whole.length, [&](llvm::Value* index) {
    llvm::Value* kept = builder_.getTrue();
    for (llvm::Value* other : dropped) {
      kept = builder_.CreateAnd(builder_.CreateICmpNE(index, other), kept);
    }
    flow_.If(kept, [&] { Push(store, ItemOf(whole, index)); });
  });
}

// Spares filling the memory first.
void Lowering::RefuseLongRange(int list, const Scope& scope) {
  if (plan_[list].op != Op::kRange) return;
  flow_.FaultIf(builder_.CreateICmpSGT(Length(list, scope), flow_.Word(ir::kMaxListLength)));
}

void Lowering::Push(int store, llvm::Value* item) {
  llvm::Value* length = flow_.Load(StoreValue(store));
  llvm::Value* capacity = flow_.Load(StoreField(store, offsetof(abi::Store, capacity), word_));
  // Capacities are powers of two, so one of them is the limit.
  static_assert(llvm::isPowerOf2_64(ir::kMaxListLength));
  flow_.IfRarely(builder_.CreateICmpEQ(length, capacity), [&] {
    flow_.FaultIf(builder_.CreateICmpEQ(length, flow_.Word(ir::kMaxListLength)));
    flow_.Serve(Service::kGrow, {flow_.Word(store)});
  });
  llvm::Value* items =
      flow_.Load(StoreField(store, offsetof(abi::Store, items), builder_.getPtrTy()));
  flow_.Store(flow_.Item(items, length, word_), item);
  flow_.Store(StoreValue(store), builder_.CreateAdd(length, flow_.Word(1)));
}

}  // namespace pile::jit
