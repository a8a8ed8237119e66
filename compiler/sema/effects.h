#pragma once

#include <optional>
#include <vector>

#include "compiler/ir/fault.h"
#include "compiler/ir/game.h"
#include "compiler/sema/context.h"

namespace pile::sema {

// Collects the effects of one move, and turns them into a new value for each slot they change.
class Effects {
 public:
  // `certain` says that no clause can keep the move from being tried, so that an effect that is
  // bound to fault is an error in the file.
  explicit Effects(bool certain) : certain_(certain) {}

  // An assignment, `split` or `remove`.
  void Add(const Node& effect, const Context& context);
  // `target sign value`.
  void Assign(const Node& target, const Node& sign, const Node& value, const Context& context);

  // The place of an effect on a heap, if there is one.
  std::optional<Span> FirstOnHeap() const;
  // Throws if both change the same state.
  void CheckApartFrom(const Effects& other) const;
  void WriteTo(std::vector<ir::Effect>& effects, std::optional<ir::BagChange>& bag_change,
               const Context& context) const;

 private:
  struct Target {
    bool is_heap = true;
    bool is_indexed = false;  // by `heaps[i]`, where i may be anything
    ir::Expr index;           // of a heap among the heaps; of a state, its slot
    ir::Expr value;           // before the move
    std::string text;
    Span span;
  };
  struct Change {
    Target target;
    ir::Expr value;  // in a bag, the list of the heaps that take the target's place
  };
  struct Check {
    ir::Expr fails;
    ir::Expr fault;
  };

  static std::vector<Target> TargetsOf(const Node& node, const Context& context);
  static Target IndexedTarget(const Node& node, const Context& context);
  void Record(const Target& target, ir::Expr value, const Context& context);
  void Require(ir::Expr holds, ir::FaultKind fault, Span span, ir::Module& module);

  bool certain_;
  std::vector<Change> changes_;
  std::vector<Check> checks_;
};

}  // namespace pile::sema
