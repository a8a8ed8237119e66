#pragma once

#include <map>
#include <utility>
#include <vector>

#include "compiler/analysis/ranges.h"
#include "runtime/jit/arithmetic.h"
#include "runtime/jit/flow.h"

namespace pile::jit {

// One depth of loops in generated code. Its header is a block that runs first at each turn.
struct Scope {
  const Scope* parent = nullptr;
  int32_t first_var = 0;  // it binds the variables from this one up to `end_var`
  int32_t end_var = 0;
  std::vector<Number> values;  // theirs, or the inputs; those without bits are a parent's
  llvm::BasicBlock* header = nullptr;
  int depth = 0;
};

// Thrown when the code would take longer to compile than it could save.
struct TooLarge {};

// Generates the code of a plan's steps.
//
// A step that is plain arithmetic goes into the header of the outermost scope in which its operands
// are known, so it is shared, and hoisted out of loops. Any other step is generated where it is
// needed; its loops keep their result in a Store until their scope's next turn.
class Lowering {
 public:
  // What is generated while one of these lives may be skipped when the code runs, or may rest on
  // an assumption. So later code does not use it.
  class Region {
   public:
    explicit Region(Lowering& lowering) : lowering_(lowering), kept_(lowering.history_.size()) {}
    Region(const Region&) = delete;
    ~Region();

   private:
    Lowering& lowering_;
    size_t kept_;
  };

  using TakeItem = llvm::function_ref<void(const Number&)>;

  Lowering(const abi::Request& request, Flow& flow);

  // The scope that binds nothing and runs once for each call.
  const Scope& outermost() const { return outermost_; }
  // Starts a scope at the present place in the code.
  Scope Open(const Scope& parent, int32_t first_var, std::vector<Number> values);
  // Generates `body` for each item of the list, in a scope that binds `var` to it.
  void ForEach(ir::Var var, int list, const Scope& scope, bool stops_early,
               llvm::function_ref<void(const Scope&)> body);
  // Generates `body` knowing that it matters only where the condition holds.
  void Assuming(int condition, Flow::Body body);

  // Whether the step is arithmetic all the way down.
  bool IsPlain(int step) const { return plain_[step]; }
  // The fault of a plain step is left to the caller.
  Number Compute(int step, const Scope& scope);
  // With any fault taken.
  Number Require(int step, const Scope& scope);
  llvm::Value* RequireWord(int step, const Scope& scope);

  Arithmetic& arithmetic() { return arithmetic_; }
  int stores() const { return static_cast<int>(stores_.size()); }

 private:
  struct Known {
    Number number;
    const Scope* home;
  };
  struct Built {
    llvm::Value* items;
    llvm::Value* length;
  };
  using Key = std::pair<const llvm::BasicBlock*, int>;  // a scope's header, and a step
  using TakeLeaf = llvm::function_ref<void(int, const Scope&)>;

  // lowering.cpp
  void Spend();
  Known Find(int step, const Scope& scope);
  Known FindPlain(int step, const Scope& scope);
  Known FindBound(const exec::Step& step, const Scope& scope);
  Number Branching(int step, const Scope& scope);
  Number Narrowed(Number number, int step);
  void Remember(const Scope& scope, int step, const Known& known);
  void Choose(llvm::Value* condition, Flow::Body then, Flow::Body otherwise);
  // Runs `fill` with the number of the step's store, unless that is already filled.
  int Once(int step, const Scope& scope, llvm::function_ref<void(int)> fill);
  Place StoreField(int store, size_t offset, llvm::Type* type);
  Place StoreValue(int store);

  // lists.cpp
  void Stream(int list, const Scope& scope, bool stops_early, TakeItem take);
  void Walk(int list, const Scope& scope, bool stops_early, TakeLeaf take);
  void WalkParts(int list, const Scope& scope, bool stops_early, TakeLeaf take);
  void StreamLeaf(int list, const Scope& scope, TakeItem take);
  void StreamLiteral(const exec::Step& list, const Scope& scope, TakeItem take);
  void Count(llvm::Value* first, llvm::Value* last, llvm::function_ref<void(llvm::Value*)> body);
  void ForEachIndex(llvm::Value* length, llvm::function_ref<void(llvm::Value*)> body);
  llvm::Value* ItemOf(Built list, llvm::Value* index);
  Built Build(int list, const Scope& scope);
  void Fill(int store, int list, const Scope& scope);
  void FillWithout(int store, const exec::Step& list, const Scope& scope);
  void RefuseLongRange(int list, const Scope& scope);
  void Push(int store, llvm::Value* item);

  // list_uses.cpp
  llvm::Value* UseList(const exec::Step& step, const Scope& scope);
  llvm::Value* Length(int list, const Scope& scope);
  llvm::Value* ItemAt(int list, llvm::Value* index, const Scope& scope);
  llvm::Value* Fold(const exec::Step& step, const Scope& scope);
  llvm::Value* Search(int list, const Scope& scope, llvm::Value* key, bool equal);
  llvm::Value* Bisect(Built list, llvm::Value* key);
  llvm::Value* SameList(Built a, Built b);
  llvm::Value* Leaves(llvm::function_ref<void(llvm::BasicBlock*)> body);

  const exec::Plan& plan_;
  Flow& flow_;
  llvm::IRBuilder<>& builder_;
  llvm::Type* word_;
  Arithmetic arithmetic_;
  analysis::Ranges ranges_;
  std::vector<bool> plain_;
  llvm::Value* store_array_;
  Scope outermost_;
  std::map<Key, Known> known_;
  std::vector<Key> history_;  // the keys of `known_`, oldest first
  std::map<Key, int> stores_;
  size_t spent_ = 0;
};

}  // namespace pile::jit
