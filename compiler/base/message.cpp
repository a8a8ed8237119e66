#include "compiler/base/message.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>

namespace pile {
namespace {

struct Argument {
  std::string text;
  int64_t number;
  Language language;
};

size_t PluralForm(int64_t number, Language language) {
  if (language == Language::kEnglish) return number == 1 ? 0 : 1;
  const int64_t last_two = std::abs(number % 100);
  const int64_t last = last_two % 10;
  if (last_two / 10 == 1 || last == 0 || last > 4) return 2;
  return last == 1 ? 0 : 1;
}

}  // namespace
}  // namespace pile

template <>
struct fmt::formatter<pile::Argument> {
  std::string_view forms;

  auto parse(format_parse_context& context) {
    const auto* end = std::find(context.begin(), context.end(), '}');
    forms = {context.begin(), end};
    return end;
  }

  auto format(const pile::Argument& argument, format_context& context) const {
    std::string_view word = argument.text;
    if (!forms.empty()) {
      word = forms;
      for (size_t skip = pile::PluralForm(argument.number, argument.language); skip > 0; --skip) {
        word.remove_prefix(word.find('|') + 1);
      }
      word = word.substr(0, word.find('|'));
    }
    return std::copy(word.begin(), word.end(), context.out());
  }
};

namespace pile {

Text Text::Join(std::vector<Text> parts, std::string_view separator) {
  Text joined;
  if (!parts.empty()) joined.verbatim_ = separator;
  joined.arguments_ = std::move(parts);
  return joined;
}

std::string Text::In(Language language) const {
  if (message_ == nullptr) {
    if (arguments_.empty()) return verbatim_;
    std::string joined = arguments_[0].In(language);
    for (size_t i = 1; i < arguments_.size(); ++i) joined += verbatim_ + arguments_[i].In(language);
    return joined;
  }
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const Text& argument : arguments_) {
    store.push_back(Argument{argument.In(language), argument.number_, language});
  }
  return fmt::vformat(language == Language::kEnglish ? message_->english : message_->russian,
                      store);
}

}  // namespace pile
