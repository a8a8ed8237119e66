#include <algorithm>
#include <optional>

#include "compiler/messages/syntax.h"
#include "compiler/syntax/slips.h"
#include "compiler/syntax/spelling.h"

namespace pile::syntax {
namespace {

using enum TokenKind;

// One of each statement.
constexpr std::string_view kExamples[] = {
    "param S in 1..38",
    "heaps 7, S",
    "state last = 0",
    "starter 2",
    "move h -= k for h in heaps for k in 1..3 if h > 5",
    "moves +1, +3, *2",
    "each move last = kind if kind != last",
    "always total <= 80",
    "end when total >= 39: last move wins",
    "task 20: min(S) from (7, S) for S in 1..69 where W2 expect 31",
    "def half(n) = n // 2",
    "const N = 77",
    "rule take_up_to(n) { moves -k for k in 1..n }",
    "use take(1..4)",
    "import \"club.pile\"",
    "assert N > 0, \"N must be positive\"",
};

// Operators of other languages: one word, or two signs that touch.
constexpr std::pair<std::string_view, std::string_view> kForeignOperators[] = {
    {"div", "//"},
    {"mod", "%"},
    {"xor", "xor(a, b)"},
    {"is", "=="},
    {"elif", "else ... if"},
    {"и", "and"},
    {"или", "or"},
    {"если", "if"},
    {"<>", "!="},
    {"=>", ">="},
    {"=<", "<="},
    {":=", "="},
    {"===", "=="},
    {"%=", "h = h % n"},
    {"**=", "h = h ** n"}};

constexpr std::pair<TokenKind, std::string_view> kPunctuation[] = {
    {kAssign, "="},      {kColon, ":"},     {kOpenRound, "("},  {kCloseRound, ")"},
    {kCloseSquare, "]"}, {kOpenBrace, "{"}, {kCloseBrace, "}"}, {kUpdate, "+="}};

class Explainer {
 public:
  Explainer(const Sources& sources, const Mismatch& mismatch)
      : sources_(sources), mismatch_(mismatch), found_(mismatch.tokens[mismatch.at]) {}

  Diagnostic Explain() const {
    for (const auto explain : {&Explainer::BadStatement, &Explainer::ForeignOperator,
                               &Explainer::BadMove, &Explainer::BadWord, &Explainer::BadSign}) {
      if (auto diagnostic = (this->*explain)()) return *diagnostic;
    }
    Diagnostic diagnostic =
        WithExample(found_.kind == kTerminator ? Text(msg::kStatementCutShort, Expected())
                                               : Text(msg::kUnexpectedToken, Expected(), Found()));
    for (const int back : {0, -1}) {
      const bool joined = Near(back - 1).kind == kComma || Near(back - 1).kind == kAnd;
      if (joined && OpensStatement(KeywordOf(Near(back).text))) {
        diagnostic.notes.emplace_back(msg::kLineWasContinued, Near(back - 1).text);
      }
    }
    return diagnostic;
  }

 private:
  using Guess = std::optional<Diagnostic>;

  // A neighbour of the token found; beyond either end there is a terminator.
  const Token& Near(int offset) const {
    const size_t index = mismatch_.at + offset;
    return index < mismatch_.tokens.size() ? mismatch_.tokens[index] : mismatch_.tokens.back();
  }
  bool Inside(Kind kind) const { return std::ranges::count(mismatch_.inside, kind) > 0; }
  bool Expects(TokenKind kind) const { return std::ranges::count(mismatch_.expected, kind) > 0; }
  std::string Found() const { return std::string(sources_.TextOf(found_.span)); }

  // The text from the token found to the next clause, comma or end of the statement.
  std::string Phrase() const {
    int last = 0;
    for (int depth = OpensBracket(found_.kind);; ++last) {
      const TokenKind next = Near(last + 1).kind;
      if (next == kTerminator || (depth <= 0 && (next == kComma || next == kFor || next == kIf))) {
        break;
      }
      depth += OpensBracket(next) - ClosesBracket(next);
    }
    return OnOneLine(sources_.TextOf({found_.span.begin, Near(last).span.end}));
  }

  // The first token of the statement at fault, which the parser may already have left.
  const Token& Opener() const {
    int first = 0;
    while (Near(first - 1).kind != kTerminator && Near(first - 1).kind != kOpenBrace) --first;
    return Near(first);
  }

  std::string_view Example() const {
    if (Inside(Kind::kAsk)) return "min(S) where W2";
    if (Inside(Kind::kDefinition)) return "-D N=100";
    if (Inside(Kind::kPosition)) return "--start 5,25";
    const auto* example = std::ranges::find_if(kExamples, [&](std::string_view statement) {
      return statement.starts_with(Opener().text + " ");
    });
    return example == std::end(kExamples) ? "" : *example;
  }

  Diagnostic WithExample(Text cause) const {
    return {std::move(cause), found_.span, {}, std::string(Example())};
  }

  Text Expected() const {
    if (Expects(kNumber)) return msg::kExpectedValue;
    if (Expects(kName)) return msg::kExpectedName;
    if (Expects(kTaskName)) return msg::kExpectedTaskName;
    if (Expects(kString) && !Expects(kPass)) return msg::kExpectedString;
    if (Expects(kPass)) return msg::kExpectedShortMove;
    std::vector<Text> spellings;
    for (const TokenKind kind : mismatch_.expected) {
      const auto* sign =
          std::ranges::find(kPunctuation, kind, [](auto pair) { return pair.first; });
      if (kind <= kWhen)
        spellings.emplace_back(msg::kExpectedWord, kTokenNames[static_cast<int>(kind)]);
      if (sign != std::end(kPunctuation)) spellings.emplace_back(msg::kExpectedWord, sign->second);
    }
    if (spellings.empty() || Expects(kTerminator)) return msg::kExpectedEnd;
    return Text::Join(std::move(spellings), ", ");
  }

  Guess BadStatement() const {
    const bool first_word = Near(-1).kind == kTerminator || Near(-1).kind == kOpenBrace;
    if (!Inside(Kind::kFile) || !first_word) return {};
    if (found_.kind == kDivide) return {{Text(msg::kCommentSign), found_.span, {}, "# ..."}};
    Diagnostic diagnostic{Text(msg::kUnknownStatement, Found()), found_.span};
    if (found_.kind == kName && Near(1).kind == kAssign) {
      diagnostic.example = "const " + Phrase();
      return diagnostic;
    }
    std::vector<std::string> keywords;
    for (size_t kind = 0; kind < std::size(kTokenNames); ++kind) {
      if (OpensStatement(static_cast<TokenKind>(kind))) keywords.emplace_back(kTokenNames[kind]);
    }
    diagnostic.notes.push_back(
        SuggestSpelling(found_.text, keywords)
            .value_or(
                Text(msg::kStatementsAre, Text::Join({keywords.begin(), keywords.end()}, ", "))));
    return diagnostic;
  }

  Guess ForeignOperator() const {
    for (const int first : {-1, 0}) {
      const Token& left = Near(first);
      const Token& right = Near(first + 1);
      const bool touch = left.span.end == right.span.begin && left.kind != kName;
      if (first == -1 && !touch) continue;
      const std::string spelled = left.text + (touch ? right.text : "");
      for (const auto& [foreign, in_pile] : kForeignOperators) {
        if (LowerCase(spelled) != foreign) continue;
        return {{Text(msg::kSpelledOtherwise, spelled, in_pile),
                 {left.span.begin, (touch ? right : left).span.end}}};
      }
    }
    return {};
  }

  Guess BadMove() const {
    if (found_.kind == kComma && (Opener().kind == kMove || Opener().kind == kEach) &&
        Expects(kTerminator)) {
      return {
          {msg::kCommaBetweenEffects, found_.span, {msg::kOneMoveOrTwo}, "move a += 4 and b += 3"}};
    }
    const bool starts_item =
        Near(-1).kind == kMoves || Near(-1).kind == kComma || Near(-1).kind == kColon;
    if (mismatch_.inside.front() == Kind::kShortMove && starts_item &&
        !OpensStatement(KeywordOf(found_.text)) && found_.kind != kTerminator) {
      if (found_.kind == kName && (Near(1).kind == kUpdate || Near(1).kind == kAssign)) {
        return {{msg::kMovesWithTarget, found_.span, {}, "move " + Phrase()}};
      }
      // `x2`, with a Latin or a Cyrillic letter, is how people write doubling.
      const std::u32string looks = AsItLooks(LowerCase(found_.text));
      if (looks.size() == 2 && looks[0] == 'x' && looks[1] >= '2' && looks[1] <= '9') {
        return {{msg::kShortMoveNeedsSign,
                 found_.span,
                 {},
                 std::string("moves *") + found_.text.back()}};
      }
      const char* sign = found_.kind == kNumber ? "-" : found_.kind == kPower ? "= h " : "= ";
      return {{msg::kShortMoveNeedsSign, found_.span, {}, "moves " + (sign + Phrase())}};
    }
    const bool is_sign = found_.kind >= kUpdate && found_.kind <= kDivide;
    if (Near(-1).kind == kMove && (is_sign || found_.kind == kAssign)) {
      return {{msg::kMoveWithoutTarget, found_.span, {}, "moves " + Phrase()}};
    }
    return {};
  }

  Guess BadWord() const {
    if (IsReserved(found_.kind) && Expects(kName) && !Expects(kNumber)) {
      return WithExample(Text(msg::kReservedWord, Found()));
    }
    if (found_.kind == kStuck || (Near(-1).kind == kStuck && found_.kind == kOr)) {
      return {{msg::kStuckOutOfPlace, found_.span, {}, "end when stuck and total > 0: draw"}};
    }
    if (found_.kind == kIfElse || found_.kind == kElse) {
      return {
          {msg::kConditionalNeedsBrackets, found_.span, {}, "for k in (1..3 if h > 9 else [1])"}};
    }
    if (found_.kind == kIf && (Opener().kind == kTask || Inside(Kind::kAsk)) &&
        Expects(kTerminator)) {
      return WithExample(msg::kTaskFiltersWithWhere);
    }
    if (found_.kind == kIf &&
        (Expects(kTerminator) || Expects(kCloseRound) || Expects(kCloseSquare))) {
      return {{msg::kConditionalNeedsElse, found_.span, {}, "1 if h > 9 else 2"}};
    }
    return {};
  }

  Guess BadSign() const {
    const Token& before = Near(-1);
    const bool after_value = before.kind == kNumber || ClosesBracket(before.kind);
    if (found_.kind == kAssign && !Expects(kNumber) && !Expects(kIn) && !Expects(kName)) {
      return {{msg::kAssignmentInCondition, found_.span, {}, "total == 39"}};
    }
    if (found_.kind == kOpenRound && after_value && !Expects(kOpenRound)) {
      return {{msg::kMultiplicationNeedsStar, found_.span, {}, "2 * (h + 1)"}};
    }
    if (found_.kind == kNumber && before.kind == kNumber && found_.text.size() == 3) {
      return {{Text(msg::kMalformedNumber, before.text + " " + found_.text),
               {before.span.begin, found_.span.end},
               {msg::kCommaOrUnderscore},
               "1_000_000"}};
    }
    if (found_.kind == kSemicolon) return {{Text(msg::kSpelledOtherwise, ";", ","), found_.span}};
    return {};
  }

  const Sources& sources_;
  const Mismatch& mismatch_;
  const Token& found_;
};

}  // namespace

Diagnostic Explain(const Sources& sources, const Mismatch& mismatch) {
  return Explainer(sources, mismatch).Explain();
}

}  // namespace pile::syntax
