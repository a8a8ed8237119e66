#include "runtime/report/positions/typed_move.h"

#include <algorithm>
#include <cctype>
#include <set>
#include <sstream>
#include <utility>

namespace pile::report {
namespace {

std::vector<int64_t> NumbersIn(std::string text) {
  std::ranges::replace_if(text, [](char byte) { return byte < '0' || byte > '9'; }, ' ');
  std::istringstream stream(text);
  std::vector<int64_t> numbers;
  for (int64_t number = 0; stream >> number;) numbers.push_back(number);
  return numbers;
}

// Deep in a family of 10^18 moves, the one meant has a typed number for its amount, or the
// difference between such a number and a heap.
Referee::Shortcut Guesses(const std::vector<int64_t>& typed, const std::vector<int64_t>& heaps) {
  std::set<std::vector<int64_t>> amounts;
  for (const int64_t number : typed) {
    amounts.insert({number});
    for (const int64_t heap : heaps) amounts.insert({std::abs(heap - number)});
  }
  return [amounts](int) { return std::vector(amounts.begin(), amounts.end()); };
}

void Keep(std::vector<Move>& moves, Move move) {
  if (moves.empty() || (moves.size() == 1 && moves[0].to != move.to))
    moves.push_back(std::move(move));
}

bool BeginsWithWords(std::string_view words, const std::string& squeezed) {
  for (size_t end = words.find(' '); end != std::string::npos; end = words.find(' ', end + 1)) {
    if (Squeezed(words.substr(0, end)) == squeezed) return true;
  }
  return false;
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

std::vector<Move> ByHeaps(std::vector<int64_t> heaps, Referee& referee, const Position& from,
                          const Referee::Shortcut& guesses) {
  const ir::Game& game = referee.game();
  if (!game.is_bag() && std::ssize(heaps) != game.Count(ir::Role::kHeap)) return {};
  if (game.is_bag()) heaps = {referee.context().bags().Intern(heaps)};
  std::vector<Move> found;
  const auto compare = [&](const MoveBatch& batch) {
    for (size_t row = 0; row < batch.to.count; ++row) {
      const auto in_row = [row](const int64_t* column) { return column[row]; };
      if (std::ranges::equal(batch.to.columns.first(heaps.size()), heaps, {}, in_row)) {
        Keep(found, batch.At(row));
      }
    }
    return true;
  };
  referee.EachMove(from, compare, guesses);
  return found;
}

std::vector<Move> ByName(const std::string& typed, Referee& referee, const Position& from,
                         const Referee::Shortcut& guesses) {
  std::vector<Move> whole;
  std::vector<Move> begun;
  const auto compare = [&](const MoveBatch& batch) {
    for (size_t row = 0; row < batch.to.count; ++row) {
      const Move move = batch.At(row);
      const Text name = referee.NameOf(move, from);
      for (const std::string& words : {name.In(Language::kEnglish), name.In(Language::kRussian)}) {
        if (Squeezed(words) == typed) Keep(whole, move);
        if (BeginsWithWords(words, typed)) Keep(begun, move);
      }
    }
    return true;
  };
  referee.EachMove(from, compare, guesses);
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
  const std::vector<int64_t> numbers = NumbersIn(std::string(typed));
  const Referee::Shortcut guesses = Guesses(numbers, referee.Describe(from).heaps);
  if (typed.find_first_not_of("0123456789()=, \t") != std::string_view::npos) {
    return ByName(Squeezed(typed), referee, from, guesses);
  }
  const bool bare = numbers.size() == 1 && typed.find_first_of("(=") == std::string_view::npos;
  return bare ? ByNumber(numbers.front(), referee, from) : ByHeaps(numbers, referee, from, guesses);
}

}  // namespace pile::report
