#include "runtime/jit/flow.h"

#include <llvm/IR/MDBuilder.h>

#include <cstddef>

namespace pile::jit {

Flow::Flow(llvm::Function& function)
    : function_(function),
      builder_(NewBlock()),
      call_(function.getArg(0)),
      faulted_(NewExit(abi::Status::kFaulted)),
      stopped_(NewExit(abi::Status::kStopped)) {
  fuel_ = Local(Load(CallField(offsetof(abi::Call, fuel), builder_.getInt64Ty())));
}

llvm::BasicBlock* Flow::NewBlock() {
  return llvm::BasicBlock::Create(function_.getContext(), "", &function_);
}

llvm::BasicBlock* Flow::NewExit(abi::Status status) {
  llvm::BasicBlock* exit = NewBlock();
  llvm::IRBuilder<>(exit).CreateRet(Word(static_cast<int64_t>(status)));
  return exit;
}

llvm::BasicBlock* Flow::Split() {
  llvm::BasicBlock* ended = builder_.GetInsertBlock();
  llvm::BasicBlock* next = NewBlock();
  builder_.CreateBr(next);
  builder_.SetInsertPoint(next);
  return ended;
}

Place Flow::Local(llvm::Value* initial) {
  llvm::BasicBlock& entry = function_.getEntryBlock();
  llvm::Type* type = initial->getType();
  const Place place{llvm::IRBuilder<>(&entry, entry.begin()).CreateAlloca(type), type};
  Store(place, initial);
  return place;
}

Place Flow::Field(llvm::Value* object, size_t offset, llvm::Type* type) {
  return {builder_.CreateConstGEP1_64(builder_.getInt8Ty(), object, offset), type};
}

Place Flow::Item(llvm::Value* array, llvm::Value* index, llvm::Type* type) {
  return {builder_.CreateGEP(type->getScalarType(), array, index), type};
}

// A vector in a column is aligned only as one of its lanes.
llvm::Value* Flow::Load(Place place) {
  return builder_.CreateAlignedLoad(place.type, place.address, llvm::Align(sizeof(int32_t)));
}

void Flow::Store(Place place, llvm::Value* value) {
  builder_.CreateAlignedStore(value, place.address, llvm::Align(sizeof(int32_t)));
}

void Flow::If(llvm::Value* condition, Body then, Body otherwise) {
  llvm::BasicBlock* yes = NewBlock();
  llvm::BasicBlock* no = NewBlock();
  llvm::BasicBlock* after = otherwise ? NewBlock() : no;
  builder_.CreateCondBr(condition, yes, no);
  for (const auto& [block, body] : {std::pair(yes, then), std::pair(no, otherwise)}) {
    if (!body) continue;
    builder_.SetInsertPoint(block);
    body();
    builder_.CreateBr(after);
  }
  builder_.SetInsertPoint(after);
}

void Flow::IfRarely(llvm::Value* condition, Body then) {
  llvm::BasicBlock* rare = NewBlock();
  llvm::BasicBlock* after = NewBlock();
  BranchRarely(condition, rare, after);
  builder_.SetInsertPoint(rare);
  then();
  builder_.CreateBr(after);
  builder_.SetInsertPoint(after);
}

void Flow::Loop(llvm::Value* first, llvm::Value* last, llvm::function_ref<void(llvm::Value*)> body,
                int64_t stride) {
  llvm::BasicBlock* turn = NewBlock();
  llvm::BasicBlock* after = NewBlock();
  const Place counter = Local(first);
  builder_.CreateCondBr(builder_.CreateICmpSLE(first, last), turn, after);
  builder_.SetInsertPoint(turn);
  Store(fuel_, builder_.CreateSub(Load(fuel_), Word(1)));
  IfRarely(builder_.CreateIsNull(Load(fuel_)), [&] {
    Store(fuel_, Word(abi::kFullFuel));
    Serve(abi::Service::kTick);
  });
  llvm::Value* index = Load(counter);
  body(index);
  Store(counter, builder_.CreateAdd(index, Word(stride)));
  builder_.CreateCondBr(builder_.CreateICmpEQ(index, last), after, turn);
  builder_.SetInsertPoint(after);
}

void Flow::LeaveIf(llvm::Value* condition, llvm::BasicBlock* target) {
  llvm::BasicBlock* next = NewBlock();
  BranchRarely(condition, target, next);
  builder_.SetInsertPoint(next);
}

void Flow::FaultIf(llvm::Value* condition) {
  if (condition != nullptr) LeaveIf(condition, faulted_);
}

llvm::Value* Flow::Serve(abi::Service service, llvm::ArrayRef<llvm::Value*> arguments) {
  llvm::Type* word = builder_.getInt64Ty();
  llvm::Type* pointer = builder_.getPtrTy();
  llvm::Value* all[] = {call_, Word(static_cast<int64_t>(service)), Word(0), Word(0), Word(0)};
  for (size_t i = 0; i < arguments.size(); ++i) {
    all[2 + i] = builder_.CreateBitOrPointerCast(arguments[i], word);
  }
  llvm::Value* result =
      builder_.CreateCall(llvm::FunctionType::get(word, {pointer, word, word, word, word}, false),
                          Load(CallField(offsetof(abi::Call, serve), pointer)), all);
  LeaveIf(builder_.CreateICmpEQ(result, Word(abi::kStop)), stopped_);
  return result;
}

void Flow::Finish() {
  Store(CallField(offsetof(abi::Call, fuel), fuel_.type), Load(fuel_));
  builder_.CreateRet(Word(static_cast<int64_t>(abi::Status::kDone)));
}

void Flow::BranchRarely(llvm::Value* condition, llvm::BasicBlock* rare, llvm::BasicBlock* usual) {
  builder_.CreateCondBr(condition, rare, usual,
                        llvm::MDBuilder(function_.getContext()).createUnlikelyBranchWeights());
}

}  // namespace pile::jit
