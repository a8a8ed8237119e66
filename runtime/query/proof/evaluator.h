#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "compiler/ir/game.h"
#include "runtime/query/proof/region.h"

namespace pile::query::proof {

class Search;

// An operand that is not linear is still taken one value at a time, if it has at most this many.
// Past that, enumeration is quicker.
inline constexpr int64_t kMaxPinnedValues = 1024;

// The longest list that is walked item by item: a few milliseconds for each cell.
inline constexpr int64_t kMaxListItems = 1 << 16;

// What slots and variables stand for. It points to terms that its maker keeps alive.
struct Scope {
  std::span<const Term> slots;
  std::string_view source;  // the rule or task being read, as written
  const Scope* outer = nullptr;
  ir::Var first;  // this and the following variables are `values`
  std::span<const Term> values;
  const std::function<Term()>* last = nullptr;  // the one after those, which is dear to compute
  uint64_t id = 0;
};

// How closely a consumer looks at a list.
enum class Walking {
  kInOrder,
  // Only which items occur matters. A range becomes a new axis, so one term stands for many items.
  kInBulk,
};

// Computes the IR's expressions for all points of the region's present cell at once, in the order
// and with the short cuts of the language. Throws an Obstacle or a Flaw.
class Evaluator {
 public:
  // Returns false to stop the walk.
  using Visit = std::function<bool(const Term&)>;

  Evaluator(ir::Module& module, const ir::Game& game, Region& region);
  ~Evaluator();

  Scope At(std::span<const Term> slots, std::string_view source, const Scope* outer = nullptr);
  Scope With(const Scope& outer, ir::Var first, std::span<const Term> values);

  Term Integer(ir::Expr expr, const Scope& scope);
  std::vector<Term> Integers(std::span<const ir::Expr> exprs, const Scope& scope);
  bool Holds(ir::Expr expr, const Scope& scope);

  // Returns false if `visit` did.
  bool Each(ir::Expr list, const Scope& scope, Walking walking, const Visit& visit);
  std::vector<Term> List(ir::Expr list, const Scope& scope);
  Term Length(ir::Expr list, const Scope& scope);
  Term ItemAt(ir::Expr list, const Term& index, const Scope& scope);

 private:
  struct Known {
    uint64_t scope = 0;
    Term value;
  };

  Term Compute(const ir::Node& node, const Scope& scope);
  bool Compare(ir::Op op, ir::Expr a, ir::Expr b, const Scope& scope);
  void AddParts(ir::Expr expr, bool negated, int depth, const Scope& scope, Sum& sum);
  Term Arithmetic(ir::Op op, const Term& a, const Term& b, const Scope& scope);
  Term Multiply(const Term& a, const Term& b, const Scope& scope);
  bool Ask(const ir::Node& node, const Scope& scope);
  Number Constant(const Term& term, ir::Op op, const Scope& scope);
  std::optional<Term> PinIfFew(const Term& term, int first_axis = 0);
  bool NotZero(const Term& term) { return !region_.Equal(term, {}); }

  Term FromList(const ir::Node& node, const Scope& scope);
  Term Fold(ir::Op op, ir::Expr list, const Scope& scope);
  Term Extreme(ir::Op op, ir::Expr list, const Scope& scope);
  std::vector<Term> Distinct(ir::Expr list, const Scope& scope);
  bool EachOfRange(const ir::Node& node, const Scope& scope, Walking walking, const Visit& visit);
  bool EachOfMoves(const ir::Node& node, const Scope& scope, Walking walking, const Visit& visit);
  Term OneItem(const Term& items, int first_axis, const Scope& scope);
  bool SameItems(std::span<const Term> a, std::span<const Term> b);

  const ir::Module& module_;
  Region& region_;
  std::unique_ptr<Search> search_;
  std::vector<Known> known_;  // by node, since the graph shares its operands
  uint64_t last_scope_ = 0;
};

}  // namespace pile::query::proof
