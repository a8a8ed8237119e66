#include "compiler/sema/builtin.h"

#include <array>

#include "compiler/messages/expressions.h"

namespace pile::sema {
namespace {

auto Tables() {
  return std::array{FunctionBuiltins(), PositionBuiltins(), GeneratorBuiltins(),
                    AggregateBuiltins()};
}

}  // namespace

void Call::CheckArgumentCount(const Builtin& builtin) const {
  const size_t given = arguments.size();
  if (given >= builtin.least_arguments && given <= builtin.most_arguments) return;
  if (builtin.most_arguments == 0) Reject(Text(msg::kNotAFunction, name.text), span);
  const size_t wanted = std::clamp(given, builtin.least_arguments, builtin.most_arguments);
  Reject(Text(msg::kWrongArgumentCount, name.text, wanted, given), span, {},
         std::string(builtin.usage));
}

const Builtin* FindBuiltin(std::string_view name) {
  for (const std::span<const Builtin> table : Tables()) {
    const auto found = std::ranges::find(table, name, &Builtin::name);
    if (found != table.end()) return &*found;
  }
  return FindLevelBuiltin(name);
}

std::vector<std::string> BuiltinNames() {
  std::vector<std::string> names;
  for (const std::span<const Builtin> table : Tables()) {
    for (const Builtin& builtin : table) {
      if (!builtin.name().starts_with('_')) names.emplace_back(builtin.name());
    }
  }
  return names;
}

const Builtin* CalledBuiltin(const Node& node, const Context& context) {
  if (node.kind != Kind::kCall) return nullptr;
  const Builtin* builtin = context.Resolve(node[0]).builtin;
  if (builtin != nullptr) Call(node, context).CheckArgumentCount(*builtin);
  return builtin;
}

}  // namespace pile::sema
