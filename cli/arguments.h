#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pile::cli {

// A parsed command line. An option is named as in its Option: `--start`.
struct Arguments {
  std::vector<std::string> paths;
  std::map<std::string, std::vector<std::string>, std::less<>> options;

  bool Has(std::string_view option) const { return options.contains(option); }
  std::vector<std::string> Values(std::string_view option) const;
  std::optional<std::string> Value(std::string_view option) const;
  // Throws a Failure unless the value is a whole number from `least` to `most`.
  std::optional<int64_t> Integer(std::string_view option, int64_t least,
                                 int64_t most = INT64_MAX) const;
  // Likewise for a positive time, and for a size such as `500M`.
  std::optional<double> Seconds(std::string_view option) const;
  std::optional<size_t> Bytes(std::string_view option) const;
};

}  // namespace pile::cli
