#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/sema/context.h"

namespace pile::sema {

// A name with its arguments; a bare name has none.
struct Call {
  Call(const Node& node, const Context& where)
      : context(where),
        name(node.kind == Kind::kCall ? node[0] : node),
        arguments(node.kind == Kind::kCall ? node.From(1) : std::span<const Node>()),
        span(where.Where(node)) {}

  ir::Module& module() const { return context.module(); }
  ir::Expr Integer(size_t argument) const { return context.Integer(arguments[argument]); }
  ir::Expr List(size_t argument) const { return context.List(arguments[argument]); }
  void CheckArgumentCount(const Builtin& builtin) const;

  const Context& context;
  const Node& name;
  std::span<const Node> arguments;
  Span span;
};

struct Builtin {
  static constexpr size_t kMany = SIZE_MAX;

  std::string_view usage;  // the name, then a correct use of it
  size_t least_arguments;
  size_t most_arguments;
  Value (*lower)(const Call& call);

  std::string_view name() const { return usage.substr(0, usage.find('(')); }
};

// `name` is in lower case.
const Builtin* FindBuiltin(std::string_view name);
std::vector<std::string> BuiltinNames();

// The built-in that `node` calls with the right number of arguments; null if it calls none.
const Builtin* CalledBuiltin(const Node& node, const Context& context);

// Each file that lowers built-in names lists them in one of these.
std::span<const Builtin> FunctionBuiltins();
std::span<const Builtin> PositionBuiltins();
std::span<const Builtin> GeneratorBuiltins();
std::span<const Builtin> AggregateBuiltins();
// W0, W1, ..., L0, L1, ...
const Builtin* FindLevelBuiltin(std::string_view name);

}  // namespace pile::sema
