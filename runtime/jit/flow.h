#pragma once

#include <llvm/IR/IRBuilder.h>

#include "runtime/exec/compiled/abi.h"

namespace pile::jit {

namespace abi = exec::abi;

// A place in memory, which stays in a register if it is a local variable.
struct Place {
  llvm::Value* address;
  llvm::Type* type;
};

// The control flow of one generated function, `Status (Call*)`, and its dealings with the host.
class Flow {
 public:
  using Body = llvm::function_ref<void()>;

  explicit Flow(llvm::Function& function);

  llvm::IRBuilder<>& builder() { return builder_; }
  llvm::Value* Word(int64_t value) { return builder_.getInt64(value); }
  llvm::BasicBlock* NewBlock();
  // Ends the present block, which is returned, and goes on in a new one.
  llvm::BasicBlock* Split();

  Place Local(llvm::Value* initial);
  Place Field(llvm::Value* object, size_t offset, llvm::Type* type);
  Place CallField(size_t offset, llvm::Type* type) { return Field(call_, offset, type); }
  Place Item(llvm::Value* array, llvm::Value* index, llvm::Type* type);
  llvm::Value* Load(Place place);
  void Store(Place place, llvm::Value* value);

  void If(llvm::Value* condition, Body then, Body otherwise = {});
  void IfRarely(llvm::Value* condition, Body then);
  // Runs `body` for first, first + stride and so on to `last`, which it must meet or start beyond.
  // It ticks the budget.
  void Loop(llvm::Value* first, llvm::Value* last, llvm::function_ref<void(llvm::Value*)> body,
            int64_t stride = 1);
  void LeaveIf(llvm::Value* condition, llvm::BasicBlock* target);
  // A null condition never holds.
  void FaultIf(llvm::Value* condition);
  // Leaves the function if the host says so.
  llvm::Value* Serve(abi::Service service, llvm::ArrayRef<llvm::Value*> arguments = {});
  void Finish();

 private:
  llvm::BasicBlock* NewExit(abi::Status status);
  void BranchRarely(llvm::Value* condition, llvm::BasicBlock* rare, llvm::BasicBlock* usual);

  llvm::Function& function_;
  llvm::IRBuilder<> builder_;
  llvm::Value* call_;
  llvm::BasicBlock* faulted_;
  llvm::BasicBlock* stopped_;
  Place fuel_{};
};

}  // namespace pile::jit
