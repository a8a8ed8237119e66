#pragma once

#include <functional>
#include <optional>
#include <set>

#include "compiler/sema/unit.h"

namespace pile::sema {

// The part of a file that is being lowered, which decides what an expression may read. Each
// stage may read all that those before it may.
enum class Stage { kConstant, kBeforeStart, kStateStart, kRules, kTask };

// The position that `heaps`, `total`, `player` and the levels speak of.
struct Frame {
  Stage stage = Stage::kBeforeStart;
  int heap_slots = 0;           // 1 in a bag
  std::vector<ir::Expr> slots;  // in a state's start, only those before it
  ir::Expr mover;               // 1 if whoever moved first is to move, else 2
  ir::Expr starter;             // the `player` of whoever moved first
  ir::Expr kind;                // absent outside a move

  // What was read, as lowering goes on.
  bool position_read = false;
  bool mover_read = false;
  Span kind_read;
  Span heaps_indexed;
};

// How the params and consts of one task are read, in its rules or in its own text.
struct Globals {
  // The value of a param or of a const that the task overrides; nothing for any other const.
  std::function<std::optional<Value>(const Symbol&)> variable;
  std::map<const Symbol*, Constant> dependents;  // consts that read a variable
  std::set<const Symbol*> under_way;
};

// Everything that gives an expression its meaning at one place. Cheap to copy.
struct Context {
  Unit* unit;
  Globals* globals;
  Reads* reads;
  const Scope* scope;
  Frame* frame;
  size_t copies = 1;  // of this text, made by the unrolled loops around it

  Context In(const Scope& other) const { return {unit, globals, reads, &other, frame, copies}; }
  Context At(Frame& other) const { return {unit, globals, reads, scope, &other, copies}; }

  ir::Module& module() const { return unit->module; }
  bool is_bag() const { return unit->document.is_bag(); }
  Span Where(const Node& node) const { return scope->Blame(node.span); }
  std::string Spelling(Span span) const;
  Meaning Resolve(const Node& name) const { return unit->names.Resolve(name, *scope); }

  // Checks and lowers an expression; the last three also require a type.
  Value Lower(const Node& node) const;
  ir::Expr Integer(const Node& node) const { return AsInteger(Lower(node), node); }
  ir::Expr Condition(const Node& node) const;
  ir::Expr List(const Node& node) const { return AsList(Lower(node), node); }

  // `value` is that of `node`.
  ir::Expr AsInteger(Value value, const Node& node) const;
  ir::Expr AsList(Value value, const Node& node) const;
  [[noreturn]] void RejectType(Type wanted, Value found, const Node& node) const;

  // Notes that `reader` reads the position, or throws if there is none here.
  Frame& Position(const Node& reader) const;
  ir::Expr Heaps(const Node& reader) const;
  // Whether `node` is the word `heaps`, perhaps in brackets or as a rule's argument.
  bool IsHeaps(const Node& node) const;
};

}  // namespace pile::sema
