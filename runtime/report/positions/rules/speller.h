#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "compiler/ir/task.h"

namespace pile::report {

// Writes expressions back as Pile. Unlike the user's own text, the result has the values of consts
// and of a rule's arguments in place.
class Speller {
 public:
  // Knows the task's slots and params.
  Speller(const ir::Module& module, const ir::Task& task);

  void Name(ir::Expr expr, std::string name) { names_[expr] = std::move(name); }
  // The heap at this index, of a bag or not, goes by the name.
  void NameHeap(ir::Expr index, const std::string& name);

  // Nothing if it would be long, or has a part without a name, such as a comprehension.
  std::optional<std::string> Spell(ir::Expr expr) const;
  // `total`, `max(heaps)`, `min(heaps)` or `product(heaps)`: by which operation `expr` combines
  // all the heaps. A lone heap is its own total.
  std::optional<ir::Op> OverAllHeaps(ir::Expr expr) const;

 private:
  bool Append(ir::Expr expr, int least_binding, std::string& text) const;
  bool AppendCall(std::string_view function, std::span<const ir::Expr> arguments,
                  std::string& text) const;
  bool AppendOperator(const ir::Node& node, int least_binding, std::string& text) const;
  std::optional<std::string> NameOf(ir::Expr expr) const;

  const ir::Module& module_;
  const ir::Game& game_;
  std::map<ir::Expr, std::string> names_;
  std::map<int64_t, std::string> slot_names_;
  std::map<int64_t, std::string> var_names_;
  std::map<ir::Expr, std::string> bag_heap_names_;  // by the index
};

}  // namespace pile::report
