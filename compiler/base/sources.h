#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "compiler/base/span.h"

namespace pile {

// The text of every loaded file, so that a Span can be shown.
class Sources {
 public:
  struct Location {
    std::string_view path;
    int line = 0;    // from 1
    int column = 0;  // from 1, in characters
    std::string_view line_text;
  };

  // `text` is UTF-8 with \n line ends. Returns the span of all of it.
  Span Add(std::string path, std::string text);
  std::string_view TextOf(Span span) const;
  Location Locate(Span span) const;

 private:
  struct File {
    std::string path;
    std::string text;
    uint32_t begin;
  };

  const File& FileAt(uint32_t offset) const;

  std::deque<File> files_;
};

}  // namespace pile
