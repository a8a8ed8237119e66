// The only file that knows ANTLR.
#include "compiler/syntax/parse.h"

#include <algorithm>
#include <memory>

#include "compiler/base/failure.h"
#include "compiler/messages/syntax.h"
#include "compiler/syntax/characters.h"
#include "compiler/syntax/layout.h"
#include "compiler/syntax/limits.h"
#include "compiler/syntax/slips.h"
#include "grammar/PileLexer.h"
#include "grammar/PileParser.h"

namespace pile::syntax {
namespace {

using pile_grammar::PileLexer;
using pile_grammar::PileParser;

// By TokenKind.
constexpr size_t kAntlrTypes[] = {
#define PILE_RULE(Name)
#define PILE_TOKEN(Name, NAME, spelling) PileParser::NAME,
#include "grammar/grammar.def"
};

#define PILE_RULE(Name) \
  static_assert(static_cast<size_t>(Kind::k##Name) == static_cast<size_t>(PileParser::Rule##Name));
#define PILE_TOKEN(Name, NAME, spelling)
#include "grammar/grammar.def"

TokenKind KindOf(size_t antlr_type) {
  return static_cast<TokenKind>(std::ranges::find(kAntlrTypes, antlr_type) - kAntlrTypes);
}

// A run of empty lines gives one kNewline.
std::vector<Token> Lex(std::string_view text, Span whole) {
  const std::string ascii = ToAscii(text);
  antlr4::ANTLRInputStream input(ascii);
  PileLexer lexer(&input);
  std::vector<Token> tokens;
  for (auto next = lexer.nextToken(); next->getType() != antlr4::Token::EOF;
       next = lexer.nextToken()) {
    const TokenKind kind = KindOf(next->getType());
    if (kind == TokenKind::kNewline && !tokens.empty() && tokens.back().kind == kind) continue;
    size_t begin = next->getStartIndex();
    size_t end = next->getStopIndex() + 1;
    const std::string_view spelled = std::string_view(ascii).substr(begin, end - begin);
    while (begin < text.size() && IsContinuationByte(text[begin])) --begin;
    while (end < text.size() && IsContinuationByte(text[end])) ++end;
    const bool as_written = kind <= TokenKind::kString || kind == TokenKind::kStray;
    const Span span{static_cast<uint32_t>(whole.begin + begin),
                    static_cast<uint32_t>(whole.begin + end)};
    if (kind != TokenKind::kString && spelled.size() > kMaxWordBytes) {
      throw Failure::Undecided({Text(msg::kWordTooLong, kMaxWordBytes), span});
    }
    if (tokens.size() == kMaxTokens) {
      throw Failure::Undecided({Text(msg::kTooManyTokens, kMaxTokens), span});
    }
    tokens.push_back(
        {kind, span, std::string(as_written ? text.substr(begin, end - begin) : spelled)});
    // Layout stops here too, and the rest of a binary file would only reach the limit.
    if (kind == TokenKind::kStray && spelled != ".") break;
  }
  return tokens;
}

// Stops at the first error: what a parser finds after guessing at a repair is mostly noise.
class StopAtError : public antlr4::DefaultErrorStrategy {
 public:
  StopAtError(const Sources& sources, const std::vector<Token>& tokens)
      : sources_(sources), tokens_(tokens) {}

  void sync(antlr4::Parser* /*parser*/) override {}
  antlr4::Token* recoverInline(antlr4::Parser* parser) override { Stop(*parser); }
  void reportError(antlr4::Parser* parser, const antlr4::RecognitionException& /*why*/) override {
    Stop(*parser);
  }

 private:
  [[noreturn]] void Stop(antlr4::Parser& parser) const {
    Mismatch mismatch{
        .tokens = tokens_,
        .at = std::min(parser.getCurrentToken()->getTokenIndex(), tokens_.size() - 1)};
    const antlr4::misc::IntervalSet expected = parser.getExpectedTokens();
    for (const size_t type : kAntlrTypes) {
      if (expected.contains(type)) mismatch.expected.push_back(KindOf(type));
    }
    for (antlr4::tree::ParseTree* rule = parser.getContext(); rule != nullptr;
         rule = rule->parent) {
      mismatch.inside.push_back(
          static_cast<Kind>(static_cast<antlr4::RuleContext*>(rule)->getRuleIndex()));
    }
    throw Failure::BadInput(Explain(sources_, mismatch));
  }

  const Sources& sources_;
  const std::vector<Token>& tokens_;
};

std::string Unquote(std::string_view quoted) {
  std::string text;
  for (size_t i = 1; i + 1 < quoted.size(); ++i) {
    if (quoted[i] == '\\' && (quoted[i + 1] == '"' || quoted[i + 1] == '\\')) ++i;
    text += quoted[i];
  }
  return text;
}

// Follows the conventions at the top of the grammar.
class TreeBuilder {
 public:
  TreeBuilder(const PileParser& parser, const std::vector<Token>& tokens)
      : rule_names_(parser.getRuleNames()), tokens_(tokens) {}

  std::vector<Node> ChildrenOf(const antlr4::ParserRuleContext& rule) const {
    std::vector<Node> children;
    AddChildren(rule, children);
    return children;
  }

 private:
  void AddChildren(const antlr4::ParserRuleContext& rule, std::vector<Node>& nodes) const {
    for (antlr4::tree::ParseTree* child : rule.children) {
      if (const auto* inner = dynamic_cast<antlr4::ParserRuleContext*>(child)) Add(*inner, nodes);
    }
  }

  void Add(const antlr4::ParserRuleContext& rule, std::vector<Node>& nodes) const {
    const bool gives_way = rule.children.size() == 1 && !rule.children[0]->children.empty();
    if (gives_way || rule_names_[rule.getRuleIndex()].ends_with("List")) {
      return AddChildren(rule, nodes);
    }
    const size_t first = rule.start->getTokenIndex();
    const size_t last = rule.stop->getTokenIndex();
    Node node{.kind = static_cast<Kind>(rule.getRuleIndex()),
              .span = {tokens_[first].span.begin, tokens_[last].span.end},
              .children = ChildrenOf(rule)};
    for (size_t i = first; node.children.empty() && i <= last; ++i) {
      node.text += (i == first ? "" : " ") + tokens_[i].text;
    }
    if (node.kind == Kind::kQuoted) node.text = Unquote(node.text);
    nodes.push_back(std::move(node));
  }

  const std::vector<std::string>& rule_names_;
  const std::vector<Token>& tokens_;
};

std::vector<Node> ParseTokens(const Sources& sources, const std::vector<Token>& tokens, Kind what) {
  std::vector<std::unique_ptr<antlr4::Token>> typed;
  typed.reserve(tokens.size() + 1);
  for (const Token& token : tokens) {
    typed.push_back(
        std::make_unique<antlr4::CommonToken>(kAntlrTypes[static_cast<size_t>(token.kind)]));
  }
  typed.push_back(std::make_unique<antlr4::CommonToken>(size_t{antlr4::Token::EOF}));
  antlr4::ListTokenSource source(std::move(typed));
  antlr4::CommonTokenStream stream(&source);
  PileParser parser(&stream);
  parser.setErrorHandler(std::make_shared<StopAtError>(sources, tokens));
  const TreeBuilder builder(parser, tokens);
  switch (what) {
    case Kind::kAsk:
      return builder.ChildrenOf(*parser.ask());
    case Kind::kDefinition:
      return builder.ChildrenOf(*parser.definition());
    case Kind::kPosition:
      return builder.ChildrenOf(*parser.position());
    default:
      return builder.ChildrenOf(*parser.file());
  }
}

}  // namespace

Node Parse(Sources& sources, std::string path, std::string_view bytes, Kind what) {
  if (bytes.size() > kMaxFileBytes) {
    throw Failure::Undecided(
        {Text(msg::kSourceTooLarge, kMaxFileBytes >> 20), sources.Add(std::move(path), "")});
  }
  const Span whole = sources.Add(std::move(path), Decode(bytes));
  const std::vector<Token> tokens =
      Lay(sources, Lex(sources.TextOf(whole), whole), whole, what == Kind::kFile);
  return {.kind = what, .span = whole, .children = ParseTokens(sources, tokens, what)};
}

}  // namespace pile::syntax
