#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "compiler/base/span.h"

namespace pile::syntax {

// One kind for each rule of grammar/Pile.g4, which also says what children a node has.
enum class Kind : uint8_t {
#define PILE_RULE(Name) k##Name,
#define PILE_TOKEN(Name, NAME, spelling)
#include "grammar/grammar.def"
};

struct Node {
  Kind kind;
  Span span;
  // Of a leaf: a name as written, a string without its quotes, a keyword in lower case, or an
  // operator in ASCII.
  std::string text;
  std::vector<Node> children;

  const Node& operator[](size_t child) const { return children[child]; }
  const Node& back() const { return children.back(); }
  size_t size() const { return children.size(); }
  std::span<const Node> From(size_t first) const { return std::span(children).subspan(first); }

  // The first child of that kind, if any.
  const Node* Find(Kind wanted) const {
    const auto found = std::ranges::find(children, wanted, &Node::kind);
    return found == children.end() ? nullptr : &*found;
  }

  // Whether `test` holds for this node or any under it.
  template <typename Test>
  bool Any(const Test& test) const {
    return test(*this) ||
           std::ranges::any_of(children, [&](const Node& child) { return child.Any(test); });
  }

  bool Mentions(const std::string& name) const {
    return Any(
        [&](const Node& node) { return node.kind == Kind::kReference && node.text == name; });
  }
};

// From the first of the nodes to the last; nowhere if there are none.
inline Span SpanOf(std::span<const Node> nodes) {
  return nodes.empty() ? Span{} : Span{nodes.front().span.begin, nodes.back().span.end};
}

}  // namespace pile::syntax
