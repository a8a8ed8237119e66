#include "compiler/sema/document.h"

#include <filesystem>

#include "compiler/messages/rules.h"
#include "compiler/messages/tasks.h"
#include "compiler/syntax/parse.h"
#include "compiler/syntax/spelling.h"
#include "compiler/syntax/token.h"

namespace pile::sema {
namespace {

using Role = Symbol::Role;

bool MayStandInRule(Kind kind) {
  for (const Kind allowed :
       {Kind::kStateStatement, Kind::kMoveStatement, Kind::kMovesStatement, Kind::kEachStatement,
        Kind::kAlwaysStatement, Kind::kEndStatement, Kind::kUseStatement, Kind::kAssertStatement}) {
    if (kind == allowed) return true;
  }
  return false;
}

void CheckRuleBody(const Node& rule) {
  for (const Node& statement : rule.back().children) {
    if (!MayStandInRule(statement.kind)) Reject(msg::kStatementNotForRule, statement.span);
  }
}

void DeclareStates(const Node& statement, Scope& scope) {
  if (statement.kind != Kind::kStateStatement) return;
  for (const Node& state : statement.children) scope.Declare(Role::kState, state[0], &state[1]);
}

void SetOnce(const Node*& only, const Node& statement, std::string_view keyword,
             std::string example) {
  if (only != nullptr) {
    Reject(Text(msg::kStatementRepeated, keyword), statement.span, {}, std::move(example));
  }
  only = &statement;
}

std::string Normalized(const std::filesystem::path& path) {
  return path.lexically_normal().generic_string();
}

}  // namespace

Document::Document(Sources& sources, Names& names, Effort& effort, const std::string& path,
                   std::string_view bytes, const Program::Options& options)
    : sources_(sources), names_(names), effort_(effort), options_(options) {
  File& file = Load(path, bytes);
  scope_ = &file.scope;
  span_ = file.tree.span;
  for (const Node& statement : file.tree.children) DeclareGame(statement);
  for (const std::string& definition : options.definitions) Redefine(definition);
  for (const Node& statement : file.tree.children) {
    if (statement.kind == Kind::kDefStatement || statement.kind == Kind::kRuleStatement) {
      names.CheckDefinition(*scope_->Find(statement[0].text));
    } else if (statement.kind != Kind::kConstStatement &&
               statement.kind != Kind::kImportStatement) {
      Expand(statement, *scope_);
    }
  }
  CheckShape();
}

std::span<const Statement> Document::StatementsOf(Kind kind) const {
  const auto found = by_kind_.find(kind);
  return found == by_kind_.end() ? std::span<const Statement>() : found->second;
}

Document::File& Document::Load(const std::string& path, std::string_view bytes) {
  File& file = files_[Normalized(path)];
  file.tree = syntax::Parse(sources_, path, bytes, Kind::kFile);
  for (const Node& statement : file.tree.children) {
    if (statement.kind == Kind::kRuleStatement) CheckRuleBody(statement);
    file.scope.Define(statement);
  }
  for (const Node& statement : file.tree.children) {
    if (statement.kind == Kind::kImportStatement) Import(statement, path, file.scope);
  }
  file.loaded = true;
  return file;
}

void Document::Import(const Node& statement, const std::string& importer, Scope& scope) {
  const Node& name = statement[0];
  const std::string path = Normalized(std::filesystem::path(importer).parent_path() / name.text);
  if (!files_.contains(path)) {
    CheckLimit(++import_depth_, kMaxImportDepth, msg::kImportsTooDeep, name.span);
    const auto bytes = options_.read_file ? options_.read_file(path) : std::nullopt;
    if (!bytes) Reject(Text(msg::kImportNotFound, path), name.span, {msg::kImportIsRelative});
    Load(path, *bytes);
    --import_depth_;
  }
  const File& imported = files_.at(path);
  if (!imported.loaded) Reject(Text(msg::kImportCycle, path), name.span);
  effort_.Spend(imported.scope.own().size(), name.span);
  for (const auto& [spelling, symbol] : imported.scope.own()) scope.Share(*symbol, name.span);
}

void Document::DeclareGame(const Node& statement) {
  DeclareStates(statement, *scope_);
  if (statement.kind == Kind::kParamStatement) {
    params_.push_back(&scope_->Declare(Role::kParam, statement[0], &statement[1]));
    CheckLimit(params_.size(), kMaxColumns, msg::kTooManyParams, statement.span);
  }
  if (statement.kind == Kind::kStarterStatement) SetOnce(starter_, statement, "starter", "");
  if (statement.kind != Kind::kHeapsStatement) return;
  SetOnce(heaps_, statement, "heaps", "heaps a = 7, b = S");
  for (int index = 0; const Node& heap : statement.children) {
    if (heap.kind == Kind::kNamedHeap) {
      const Node& name = heap[0];
      if (name.kind != Kind::kReference || syntax::IsReserved(syntax::KeywordOf(name.text))) {
        Reject(msg::kHeapNameMalformed, name.span, {}, "heaps a = 7, b = S");
      }
      scope_->Declare(Role::kHeap, name).index = index;
    }
    ++index;
  }
}

void Document::Redefine(const std::string& definition) {
  const Node& tree =
      definitions_.emplace_back(syntax::Parse(sources_, "-D", definition, Kind::kDefinition));
  const std::string& name = tree[0].text;
  std::vector<std::string> known;
  for (const auto& [spelling, symbol] : scope_->own()) {
    if (symbol->role != Role::kConst && symbol->role != Role::kParam) continue;
    known.push_back(spelling);
    if (spelling != name) continue;
    symbol->node = &tree[1];
    symbol->scope = scope_;
    symbol->redefined = true;
    return;
  }
  std::vector<Text> notes;
  if (auto suggestion = syntax::SuggestSpelling(name, known)) notes.push_back(*suggestion);
  Reject(Text(msg::kNothingToRedefine, name), tree[0].span, notes, "const " + name + " = 77");
}

void Document::Expand(const Node& statement, Scope& scope) {
  const Effort::Level level(effort_, scope.Blame(statement.span));
  if (statement.kind == Kind::kUseStatement) return Use(statement, scope);
  statements_.push_back({&statement, &scope});
  by_kind_[statement.kind].push_back(statements_.back());
  if (statement.kind == Kind::kMoveStatement) {
    is_bag_ |= statement.Find(Kind::kSplitEffect) || statement.Find(Kind::kRemoveEffect);
  }
  if (statement.kind != Kind::kStateStatement) return;
  for (const Node& state : statement.children) {
    Symbol* symbol = scope.own().at(state[0].text);
    symbol->index = static_cast<int>(states_.size());
    states_.push_back(symbol);
    CheckLimit(states_.size(), kMaxColumns, msg::kTooMuchState, scope.Blame(state.span));
  }
}

void Document::Use(const Node& statement, const Scope& scope) {
  const Span call = scope.Blame(statement.span);
  const Symbol& rule = names_.ResolveRule(statement[0], scope);
  names_.CheckDefinition(rule);
  CheckArgumentCount(rule, statement.size() - 1, call);
  // A use keeps a scope alive, which costs far more memory than a step of lowering.
  effort_.Spend(4 * statement.size(), call);
  Scope& inside = uses_.emplace_back(rule, call);
  for (size_t i = 0; i < rule.parameters.size(); ++i) {
    inside.Declare(Role::kArgument, rule.parameters[i], &statement[i + 1]).scope = &scope;
  }
  for (const Node& inner : rule.node->children) DeclareStates(inner, inside);
  for (const Node& inner : rule.node->children) Expand(inner, inside);
}

void Document::CheckShape() const {
  if (is_bag_ && names_heaps()) {
    Reject(msg::kNamedHeapInBag, (*heaps_->Find(Kind::kNamedHeap))[0].span, {msg::kBagHasNoOrder},
           "move split h into (i, h - i) for h in heaps for i in 1..h - 1");
  }
  size_t rules = 0;
  for (const auto& [node, scope] : statements_) {
    rules += node->kind == Kind::kEndStatement || node->kind == Kind::kAlwaysStatement ||
             node->kind == Kind::kEachStatement;
    CheckLimit(rules, kMaxRules, msg::kTooManyRules, scope->Blame(node->span));
  }
}

}  // namespace pile::sema
