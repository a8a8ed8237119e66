#include "runtime/report/positions/typed_move.h"

#include <algorithm>
#include <cctype>
#include <optional>
#include <sstream>
#include <utility>

namespace pile::report {
namespace {

// Naming a move costs a microsecond or two. Later ones can still be picked by their heaps.
constexpr size_t kMostMovesNamed = 100'000;

// `5 26`, `(5, 26)`, `=26`.
std::optional<std::vector<int64_t>> NumbersIn(std::string text) {
  if (text.find_first_not_of("0123456789()=, \t") != std::string::npos) return std::nullopt;
  std::ranges::replace_if(text, [](char byte) { return byte < '0' || byte > '9'; }, ' ');
  std::istringstream stream(text);
  std::vector<int64_t> numbers;
  for (int64_t number = 0; stream >> number;) numbers.push_back(number);
  return numbers;
}

void Keep(std::vector<Move>& moves, Move move) {
  if (moves.empty() || (moves.size() == 1 && moves[0].to != move.to))
    moves.push_back(std::move(move));
}

std::vector<Move> ByNumber(int64_t number, Referee& referee, const Position& from) {
  std::vector<Move> found;
  referee.EachMove(from, [&](const MoveBatch& batch) {
    if (number >= 1 && std::cmp_less_equal(number, batch.to.count))
      found.push_back(batch.At(number - 1));
    number -= static_cast<int64_t>(batch.to.count);
    return number > 0;
  });
  return found;
}

std::vector<Move> ByHeaps(std::vector<int64_t> heaps, Referee& referee, const Position& from) {
  ir::BagPool& bags = referee.context().bags();
  if (referee.game().is_bag()) heaps = {bags.Intern(heaps)};
  std::vector<Move> found;
  if (!referee.game().is_bag() && std::ssize(heaps) != referee.game().Count(ir::Role::kHeap))
    return found;
  referee.EachMove(from, [&](const MoveBatch& batch) {
    for (size_t row = 0; row < batch.to.count; ++row) {
      const auto in_row = [row](const int64_t* column) { return column[row]; };
      if (std::ranges::equal(batch.to.columns.first(heaps.size()), heaps, {}, in_row))
        Keep(found, batch.At(row));
    }
    return found.size() < 2;
  });
  return found;
}

std::vector<Move> ByName(const std::string& typed, Referee& referee, const Position& from) {
  std::vector<Move> whole;
  std::vector<Move> begun;
  for (const Move& move : referee.FirstMoves(from, kMostMovesNamed).moves) {
    const Text name = referee.NameOf(move, from);
    for (const Language language : {Language::kEnglish, Language::kRussian}) {
      const std::string words = name.In(language);
      if (Squeezed(words) == typed) Keep(whole, move);
      for (size_t end = words.find(' '); end != std::string::npos; end = words.find(' ', end + 1)) {
        if (Squeezed(words.substr(0, end)) == typed) Keep(begun, move);
      }
    }
  }
  return whole.empty() ? begun : whole;
}

}  // namespace

std::string Squeezed(std::string_view text) {
  std::string squeezed;
  for (const unsigned char byte : text) {
    if (std::isspace(byte) == 0) squeezed += static_cast<char>(std::tolower(byte));
  }
  return squeezed;
}

std::vector<Move> MovesMeantBy(std::string_view typed, Referee& referee, const Position& from) {
  const std::optional<std::vector<int64_t>> numbers = NumbersIn(std::string(typed));
  if (!numbers) return ByName(Squeezed(typed), referee, from);
  const bool bare = numbers->size() == 1 && typed.find_first_of("(=") == std::string_view::npos;
  return bare ? ByNumber(numbers->front(), referee, from) : ByHeaps(*numbers, referee, from);
}

}  // namespace pile::report
