#include "compiler/sema/library.h"

#include <algorithm>

#include "compiler/messages/library.h"
#include "compiler/syntax/parse.h"

namespace pile::sema {
namespace {

struct File {
  std::string_view path;
  std::string_view names;  // with a space before and after each
  std::string_view text;
};

constexpr File kFiles[] = {
#include "stdlib/files.inc"
};

constexpr const Message* kAssertMessages[] = {&msg::kOctalDigitOutOfRange, &msg::kRuleNeedsOneHeap,
                                              &msg::kRuleNeedsTwoHeaps};

}  // namespace

const Symbol* Library::Find(const std::string& name) {
  if (const Symbol* loaded = scope_.Find(name)) return loaded;
  for (const File& file : kFiles) {
    if (file.names.find(" " + name + " ") == std::string_view::npos) continue;
    files_.push_front(syntax::Parse(sources_, std::string(file.path), file.text, Kind::kFile));
    for (const Node& statement : files_.front().children) scope_.Define(statement);
  }
  return scope_.Find(name);
}

std::vector<std::string> Library::PublicNames() {
  std::vector<std::string> names;
  for (const File& file : kFiles) {
    for (std::string_view rest = file.names.substr(1); !rest.empty();) {
      const std::string_view name = rest.substr(0, rest.find(' '));
      if (!name.starts_with('_')) names.emplace_back(name);
      rest.remove_prefix(name.size() + 1);
    }
  }
  return names;
}

Text Library::Translate(const std::string& english) {
  const auto* entry = std::ranges::find(kAssertMessages, english, &Message::english);
  return entry == std::end(kAssertMessages) ? Text(english) : Text(**entry);
}

}  // namespace pile::sema
