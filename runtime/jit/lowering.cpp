#include "runtime/jit/lowering.h"

#include <algorithm>
#include <cstddef>

namespace pile::jit {
namespace {

using exec::Step;
using ir::Op;

// Operations and loops in one function. Rules that people write have hundreds, and LLVM's time
// grows faster than their number.
constexpr size_t kMostPieces = 20'000;

bool IsScalarOperation(const Step& step) {
  return step.type == ir::Type::kInt && step.op <= Op::kSelect;
}

}  // namespace

Lowering::Region::~Region() {
  for (; lowering_.history_.size() > kept_; lowering_.history_.pop_back()) {
    lowering_.known_.erase(lowering_.history_.back());
  }
}

Lowering::Lowering(const abi::Request& request, Flow& flow)
    : plan_(request.plan),
      flow_(flow),
      builder_(flow.builder()),
      word_(builder_.getInt64Ty()),
      arithmetic_(builder_),
      ranges_(request.module, request.input_ranges),
      store_array_(flow.Load(flow.CallField(offsetof(abi::Call, stores), builder_.getPtrTy()))),
      outermost_{.header = flow.Split()} {
  for (int i = 0; i < std::ssize(plan_); ++i) {
    const auto is_plain = [&](int operand) { return IsPlain(operand); };
    plain_.push_back(IsScalarOperation(plan_[i]) &&
                     std::ranges::all_of(plan_[i].operands, is_plain));
  }
}

Scope Lowering::Open(const Scope& parent, int32_t first_var, std::vector<Number> values) {
  Spend();
  return {&parent, first_var, first_var + 1, std::move(values), flow_.Split(), parent.depth + 1};
}

void Lowering::ForEach(ir::Var var, int list, const Scope& scope, bool stops_early,
                       llvm::function_ref<void(const Scope&)> body) {
  const analysis::Ranges outside = ranges_;
  const analysis::Interval items = ranges_.Of(plan_[list].expr);
  Stream(list, scope, stops_early, [&](const Number& item) {
    // The list's own loops have bound variables that the body does not see.
    const Region region(*this);
    analysis::Ranges in_list = std::exchange(ranges_, outside);
    ranges_.Bind(var, items);
    body(Open(scope, var.id, {item}));
    ranges_ = std::move(in_list);
  });
}

void Lowering::Assuming(int condition, Flow::Body body) {
  const Region region(*this);
  analysis::Ranges before = ranges_;
  ranges_.Enter({{}, plan_[condition].expr});
  body();
  ranges_ = std::move(before);
}

Number Lowering::Compute(int step, const Scope& scope) {
  return Narrowed(Find(step, scope).number, step);
}

Number Lowering::Require(int step, const Scope& scope) {
  Number number = Compute(step, scope);
  flow_.FaultIf(std::exchange(number.fault, nullptr));
  return number;
}

llvm::Value* Lowering::RequireWord(int step, const Scope& scope) {
  return arithmetic_.Convert(Require(step, scope), word_);
}

void Lowering::Spend() {
  if (++spent_ > kMostPieces) throw TooLarge{};
}

Lowering::Known Lowering::Find(int step, const Scope& scope) {
  if (const auto known = known_.find({scope.header, step}); known != known_.end()) {
    return known->second;
  }
  const Known found =
      IsPlain(step) ? FindPlain(step, scope) : Known{Branching(step, scope), &scope};
  Remember(scope, step, found);
  return found;
}

void Lowering::Remember(const Scope& scope, int step, const Known& known) {
  if (known_.try_emplace({scope.header, step}, known).second) {
    history_.emplace_back(scope.header, step);
  }
}

Lowering::Known Lowering::FindPlain(int number, const Scope& scope) {
  const Step& step = plan_[number];
  if (step.op == Op::kConst) return {arithmetic_.Constant(step.immediate), &outermost_};
  if (step.op == Op::kFail) return {{flow_.Word(0), {0, 0}, builder_.getTrue()}, &outermost_};
  if (step.operands.empty()) return FindBound(step, scope);

  const Scope* home = &outermost_;
  llvm::SmallVector<Number, 3> operands;
  for (const int operand : step.operands) {
    const Known known = Find(operand, scope);
    if (known.home->depth > home->depth) home = known.home;
    operands.push_back(Narrowed(known.number, operand));
  }
  if (const auto known = known_.find({home->header, number}); known != known_.end()) {
    return known->second;
  }
  Spend();
  const llvm::IRBuilderBase::InsertPointGuard resume(builder_);
  builder_.SetInsertPoint(home->header->getTerminator());
  const Known made{step.op == Op::kSelect
                       ? arithmetic_.Select(operands[0], operands[1], operands[2])
                       : arithmetic_.Apply(step.op, operands.front(), operands.back()),
                   home};
  Remember(*home, number, made);
  return made;
}

Lowering::Known Lowering::FindBound(const Step& step, const Scope& scope) {
  const size_t index = step.op == Op::kSlot ? step.immediate : 0;
  const Scope* home = &scope;
  while (!step.Reads(home->first_var, home->end_var) || home->values[index].bits == nullptr) {
    home = home->parent;
  }
  return {home->values[index], home};
}

Number Lowering::Branching(int number, const Scope& scope) {
  Spend();
  const Step& step = plan_[number];
  if (ir::IsArithmetic(step.op)) {
    const Number a = Require(step.operands.front(), scope);
    Number result = arithmetic_.Apply(step.op, a, Require(step.operands.back(), scope));
    flow_.FaultIf(std::exchange(result.fault, nullptr));
    return result;
  }
  if (step.op == Op::kSelect) {
    const Place result = flow_.Local(flow_.Word(0));
    Choose(
        arithmetic_.IsTrue(Require(step.operands[0], scope)),
        [&] { flow_.Store(result, RequireWord(step.operands[1], scope)); },
        [&] { flow_.Store(result, RequireWord(step.operands[2], scope)); });
    return {flow_.Load(result)};
  }
  const auto fill = [&](int store) { flow_.Store(StoreValue(store), UseList(step, scope)); };
  return {flow_.Load(StoreValue(Once(number, scope, fill)))};
}

Number Lowering::Narrowed(Number number, int step) {
  if (!plan_[step].expr.present() || number.range.single()) return number;
  const analysis::Interval range = number.range.Meet(ranges_.Of(plan_[step].expr));
  if (!range.empty()) number.range = range;
  return number;
}

void Lowering::Choose(llvm::Value* condition, Flow::Body then, Flow::Body otherwise) {
  const auto apart = [this](Flow::Body body) {
    return [this, body] {
      const Region region(*this);
      body();
    };
  };
  flow_.If(condition, apart(then), apart(otherwise));
}

int Lowering::Once(int step, const Scope& scope, llvm::function_ref<void(int)> fill) {
  const Scope* home = &scope;
  while (home->parent != nullptr && !plan_[step].Reads(home->first_var, home->end_var)) {
    home = home->parent;
  }
  const auto [entry, is_new] = stores_.try_emplace({home->header, step}, stores());
  const int store = entry->second;
  const auto ready = [&] { return StoreField(store, offsetof(abi::Store, ready), word_); };
  // What reads nothing stays ready from call to call.
  if (is_new && home != &outermost_) {
    const llvm::IRBuilderBase::InsertPointGuard resume(builder_);
    builder_.SetInsertPoint(home->header->getTerminator());
    flow_.Store(ready(), flow_.Word(0));
  }
  flow_.If(builder_.CreateIsNull(flow_.Load(ready())), [&] {
    const Region region(*this);
    fill(store);
    flow_.Store(ready(), flow_.Word(1));
  });
  return store;
}

Place Lowering::StoreField(int store, size_t offset, llvm::Type* type) {
  return flow_.Field(store_array_, store * sizeof(abi::Store) + offset, type);
}

Place Lowering::StoreValue(int store) {
  return StoreField(store, offsetof(abi::Store, value), word_);
}

}  // namespace pile::jit
