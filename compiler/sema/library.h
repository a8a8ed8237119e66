#pragma once

#include <forward_list>
#include <string>
#include <vector>

#include "compiler/base/message.h"
#include "compiler/base/sources.h"
#include "compiler/sema/scope.h"

namespace pile::sema {

// The files of stdlib/, each parsed when one of its names is first wanted. A name that begins
// with `_` is for the library's own use.
class Library {
 public:
  explicit Library(Sources& sources) : sources_(sources) {}

  // `name` is in lower case.
  const Symbol* Find(const std::string& name);
  static std::vector<std::string> PublicNames();

  // The catalogue's entry whose English is the message of one of the library's asserts.
  static Text Translate(const std::string& english);

 private:
  Sources& sources_;
  std::forward_list<Node> files_;
  Scope scope_{Scope::OfLibrary{}};
};

}  // namespace pile::sema
