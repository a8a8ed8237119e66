#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "compiler/sema/names.h"
#include "compiler/sema/program.h"

namespace pile::sema {

// A statement, and where its names are looked up: the file, or one use of a rule.
struct Statement {
  const Node* node = nullptr;
  const Scope* scope = nullptr;
};

// A file with its imports read, its names declared, -D applied and every `use` put in. Nothing
// here depends on a value, so it is the same for all tasks.
class Document {
 public:
  Document(Sources& sources, Names& names, Effort& effort, const std::string& path,
           std::string_view bytes, const Program::Options& options);

  const Scope& scope() const { return *scope_; }
  Span span() const { return span_; }
  // In file order, with the statements of a rule in the place of its `use`.
  const std::vector<Statement>& statements() const { return statements_; }
  std::span<const Statement> StatementsOf(Kind kind) const;
  const std::vector<Symbol*>& params() const { return params_; }
  const std::vector<const Symbol*>& states() const { return states_; }
  // Null if the file has no such statement.
  const Node* heaps() const { return heaps_; }
  const Node* starter() const { return starter_; }

  bool has_position() const { return heaps_ != nullptr || !states_.empty(); }
  bool names_heaps() const { return heaps_ != nullptr && heaps_->Find(Kind::kNamedHeap); }
  bool is_bag() const { return is_bag_; }
  // Whether the file holds nothing but definitions for others to import.
  bool only_defines() const { return statements_.empty() && !scope_->own().empty(); }

 private:
  struct File {
    Node tree;
    Scope scope;
    bool loaded = false;  // with all its imports
  };

  File& Load(const std::string& path, std::string_view bytes);
  void Import(const Node& statement, const std::string& importer, Scope& scope);
  void DeclareGame(const Node& statement);
  void Redefine(const std::string& definition);
  void Expand(const Node& statement, Scope& scope);
  void Use(const Node& statement, const Scope& scope);
  void CheckShape() const;

  Sources& sources_;
  Names& names_;
  Effort& effort_;
  const Program::Options& options_;

  std::map<std::string, File> files_;
  size_t import_depth_ = 0;
  std::deque<Node> definitions_;
  std::deque<Scope> uses_;
  Scope* scope_ = nullptr;
  Span span_;

  std::vector<Statement> statements_;
  std::map<Kind, std::vector<Statement>> by_kind_;
  std::vector<Symbol*> params_;
  std::vector<const Symbol*> states_;
  const Node* heaps_ = nullptr;
  const Node* starter_ = nullptr;
  bool is_bag_ = false;
};

}  // namespace pile::sema
