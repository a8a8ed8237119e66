#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pile {

enum class Language { kEnglish, kRussian };

// An entry of the catalogue in compiler/messages. Patterns are {fmt}'s, with numbered arguments.
// `{0:move|moves}` and `{0:ход|хода|ходов}` give the word that agrees with the number {0}.
struct Message {
  std::string_view name;
  std::string_view english;
  std::string_view russian;
};

// A message with its arguments, a number, or a user's own words; not yet in any language.
class Text {
 public:
  Text() = default;
  Text(int64_t number) : verbatim_(std::to_string(number)), number_(number) {}
  Text(int number) : Text(int64_t{number}) {}
  Text(size_t number) : Text(static_cast<int64_t>(number)) {}
  Text(std::string verbatim) : verbatim_(std::move(verbatim)) {}
  Text(std::string_view verbatim) : verbatim_(verbatim) {}
  Text(const char* verbatim) : verbatim_(verbatim) {}

  template <typename... Arguments>
  Text(const Message& message, const Arguments&... arguments)
      : message_(&message), arguments_{Text(arguments)...} {}

  // The parts one after another, with `separator` between them.
  static Text Join(std::vector<Text> parts, std::string_view separator);

  std::string In(Language language) const;
  const Message* message() const { return message_; }
  bool empty() const { return message_ == nullptr && verbatim_.empty() && arguments_.empty(); }

 private:
  const Message* message_ = nullptr;
  std::vector<Text> arguments_;
  std::string verbatim_;  // the separator, when there are arguments but no message
  int64_t number_ = 0;
};

}  // namespace pile

// The catalogue's test defines these first, to collect every entry.
#ifndef PILE_TEXT
#define PILE_TEXT(Name, english, russian) \
  inline constexpr ::pile::Message k##Name { #Name, english, russian }
// The headline of a diagnostic. Each must be named by a test.
#define PILE_ERROR(Name, english, russian) PILE_TEXT(Name, english, russian)
#endif
