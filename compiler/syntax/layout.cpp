#include "compiler/syntax/layout.h"

#include <algorithm>
#include <utility>

#include "compiler/base/failure.h"
#include "compiler/messages/syntax.h"
#include "compiler/syntax/limits.h"
#include "compiler/syntax/slips.h"
#include "compiler/syntax/spelling.h"

namespace pile::syntax {
namespace {

using enum TokenKind;

bool OneOf(TokenKind kind, std::initializer_list<TokenKind> set) {
  return std::ranges::find(set, kind) != set.end();
}

// Marks each `if` that an `else` answers.
void MarkConditionals(std::span<Token> statement) {
  std::vector<std::vector<Token*>> waiting(1);  // for each open bracket
  for (Token& token : statement) {
    if (OpensBracket(token.kind)) waiting.emplace_back();
    if (ClosesBracket(token.kind)) waiting.pop_back();
    std::vector<Token*>& here = waiting.back();
    if (OneOf(token.kind, {kComma, kFor})) here.clear();
    if (token.kind == kIf) here.push_back(&token);
    if (token.kind == kElse && !here.empty()) {
      here.back()->kind = kIfElse;
      here.pop_back();
    }
  }
}

// Marks each `and` that stands before an effect, up to the first clause of a move.
void MarkEffects(std::span<Token> statement) {
  Token* last_and = nullptr;
  int depth = 0;
  for (Token& token : statement) {
    depth += OpensBracket(token.kind) - ClosesBracket(token.kind);
    if (depth > 0) continue;
    if (OneOf(token.kind, {kFor, kIf})) return;
    if (token.kind == kAnd) last_and = &token;
    if (last_and != nullptr && OneOf(token.kind, {kAssign, kUpdate, kSplit, kRemove, kPass})) {
      std::exchange(last_and, nullptr)->kind = kAndEffect;
    }
  }
}

class Layout {
 public:
  Layout(const Sources& sources, std::vector<Token> lexed, Span text, bool has_statements)
      : sources_(sources), lexed_(std::move(lexed)), text_(text), has_statements_(has_statements) {}

  std::vector<Token> Run() && {
    while (next_ < lexed_.size()) Take(std::move(lexed_[next_++]));
    if (!open_.empty()) ThrowUnclosed();
    if (!has_statements_ && tokens_.empty()) tokens_.push_back({kTerminator, text_});
    EndStatement();
    return std::move(tokens_);
  }

 private:
  bool at_start() const { return start_ == tokens_.size(); }
  bool After(TokenKind kind) const { return !at_start() && tokens_.back().kind == kind; }
  bool in_brackets() const { return !open_.empty() && open_.back().kind != kOpenBrace; }

  void Take(Token token) {
    if (After(kTask) && InTaskName(token)) return TakeTaskName(std::move(token));
    RejectStray(sources_, token, text_);
    if (token.kind == kName) Classify(token);
    if (token.kind == kNewline) {
      if (!LineGoesOn()) EndStatement();
      return;
    }
    if (token.kind == kSemicolon && has_statements_ && !in_brackets()) return EndStatement();
    if (ClosesBracket(token.kind) || token.kind == kCloseBrace) Close(token);
    if (OpensBracket(token.kind) || token.kind == kOpenBrace) Open(token);
    tokens_.push_back(std::move(token));
    if (After(kOpenBrace)) start_ = tokens_.size();
  }

  void Classify(Token& word) const {
    const TokenKind keyword = KeywordOf(word.text);
    if (IsReserved(keyword) || (OpensStatement(keyword) && has_statements_ && at_start()) ||
        (keyword == kWhen && After(kEnd)) || (keyword == kMove && After(kEach))) {
      word.kind = keyword;
      word.text = LowerCase(word.text);
    }
  }

  static bool InTaskName(const Token& token) {
    return OneOf(token.kind, {kName, kNumber, kGlued}) || token.text == ".";
  }

  void TakeTaskName(Token name) {
    name.kind = kTaskName;
    for (; next_ < lexed_.size(); ++next_) {
      const Token& more = lexed_[next_];
      if (more.span.begin != name.span.end || !InTaskName(more)) break;
      name.text += more.text;
      name.span.end = more.span.end;
    }
    tokens_.push_back(std::move(name));
  }

  bool LineGoesOn() const {
    if (!has_statements_ || in_brackets()) return true;
    if (at_start() || next_ == lexed_.size()) return false;
    const Token& next = lexed_[next_];
    return OneOf(tokens_.back().kind, {kComma, kAnd, kOr, kElse, kColon, kAssign}) ||
           next.kind == kOpenBrace ||
           OneOf(KeywordOf(next.text), {kFor, kIf, kFrom, kWhere, kExpect, kAnd, kOr, kElse});
  }

  void Open(const Token& bracket) {
    if (bracket.kind == kOpenBrace && in_brackets()) ThrowUnclosed();
    if (open_.size() == kMaxNesting) {
      throw Failure::Undecided({Text(msg::kBracketsTooDeep, kMaxNesting), bracket.span});
    }
    open_.push_back(bracket);
  }

  void Close(const Token& bracket) {
    if (open_.empty()) {
      throw Failure::BadInput({Text(msg::kBracketNotOpened, bracket.text), bracket.span});
    }
    const TokenKind opener = bracket.kind == kCloseRound    ? kOpenRound
                             : bracket.kind == kCloseSquare ? kOpenSquare
                                                            : kOpenBrace;
    if (open_.back().kind != opener) ThrowUnclosed();
    open_.pop_back();
    if (opener == kOpenBrace) {
      EndStatement();
    } else if (After(kComma)) {
      tokens_.pop_back();
    }
  }

  [[noreturn]] void ThrowUnclosed() const {
    throw Failure::BadInput({Text(msg::kBracketNotClosed, open_.back().text), open_.back().span});
  }

  void EndStatement() {
    if (at_start() || After(kTerminator)) return;
    const std::span<Token> statement = std::span(tokens_).subspan(start_);
    MarkConditionals(statement);
    if (OneOf(statement.front().kind, {kMove, kEach})) MarkEffects(statement);
    const uint32_t end = tokens_.back().span.end;
    tokens_.push_back({kTerminator, {end, end}});
    start_ = tokens_.size();
  }

  const Sources& sources_;
  std::vector<Token> lexed_;
  Span text_;
  bool has_statements_;
  size_t next_ = 0;  // in lexed_
  std::vector<Token> tokens_;
  size_t start_ = 0;  // of the present statement, in tokens_
  std::vector<Token> open_;
};

}  // namespace

std::vector<Token> Lay(const Sources& sources, std::vector<Token> lexed, Span text,
                       bool has_statements) {
  return Layout(sources, std::move(lexed), text, has_statements).Run();
}

}  // namespace pile::syntax
