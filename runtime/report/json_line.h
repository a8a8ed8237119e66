#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "compiler/base/message.h"

namespace pile::report {

using Json = nlohmann::ordered_json;

// On one line. Bytes that are not UTF-8 become U+FFFD.
inline std::string Dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

inline Json JsonOf(const std::vector<Text>& texts, Language language) {
  Json strings = Json::array();
  for (const Text& text : texts) strings.push_back(text.In(language));
  return strings;
}

}  // namespace pile::report
