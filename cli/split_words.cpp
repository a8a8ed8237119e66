#include "cli/split_words.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace pile::cli {

std::string_view ShortName(const Option& option) {
  constexpr std::pair<std::string_view, std::string_view> kShortNames[] = {
      {"--define", "-D"}, {"--quiet", "-q"}, {"--help", "-h"}, {"--output", "-o"}};
  for (const auto& [name, short_name] : kShortNames) {
    if (name == option.name) return short_name;
  }
  return {};
}

Words SplitWords(const std::vector<std::string>& words, std::span<const Option> options) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  app.option_defaults()->take_all();
  std::vector<const CLI::Option*> declared;
  for (const Option& option : options) {
    const std::string names = std::string(ShortName(option)) + "," + std::string(option.name);
    declared.push_back(option.value.empty() ? app.add_flag(names) : app.add_option(names));
  }
  const CLI::Option* paths = app.add_option("paths")->expected(0, -1)->allow_extra_args();

  Words split;
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError&) {
    split.lacks_value = words.back();  // nothing else is refused by the settings above
  }
  for (size_t i = 0; i < options.size(); ++i) {
    if (declared[i]->count() == 0) continue;
    split.arguments.options[std::string(options[i].name)] = declared[i]->results();
  }
  split.arguments.paths = paths->results();
  split.unknown = app.remaining();
  std::erase(split.unknown, "--");
  return split;
}

}  // namespace pile::cli
