#include "compiler/base/sources.h"

#include <algorithm>

namespace pile {

Span Sources::Add(std::string path, std::string text) {
  // One spare offset after each file gives its end a place of its own.
  const auto begin = static_cast<uint32_t>(
      files_.empty() ? 1 : files_.back().begin + files_.back().text.size() + 1);
  const auto end = static_cast<uint32_t>(begin + text.size());
  files_.push_back({std::move(path), std::move(text), begin});
  return {begin, end};
}

const Sources::File& Sources::FileAt(uint32_t offset) const {
  return *std::prev(std::ranges::upper_bound(files_, offset, {}, &File::begin));
}

std::string_view Sources::TextOf(Span span) const {
  const File& file = FileAt(span.begin);
  return std::string_view(file.text).substr(span.begin - file.begin, span.end - span.begin);
}

Sources::Location Sources::Locate(Span span) const {
  const File& file = FileAt(span.begin);
  const std::string_view text = file.text;
  const std::string_view before = text.substr(0, span.begin - file.begin);
  const size_t line_start = before.rfind('\n') + 1;
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  return {
      .path = file.path,
      .line = static_cast<int>(std::ranges::count(before, '\n')) + 1,
      .column =
          static_cast<int>(std::ranges::count_if(before.substr(line_start), starts_character)) + 1,
      .line_text = text.substr(line_start, text.find('\n', line_start) - line_start),
  };
}

}  // namespace pile
