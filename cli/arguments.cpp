#include "cli/arguments.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <locale>
#include <sstream>

#include "compiler/base/failure.h"
#include "compiler/messages/command.h"

namespace pile::cli {
namespace {

// Reads a number from the start of `text`, and returns the rest.
std::optional<std::string_view> ReadNumber(std::string_view text, int64_t& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc()) return std::nullopt;
  return text.substr(end - text.data());
}

// libc++ has no from_chars for fractions before version 20, and its streams would eat a unit that
// is a hexadecimal digit.
std::optional<std::string_view> ReadNumber(std::string_view text, double& number) {
  const size_t length = text.find_last_of("0123456789.") + 1;
  std::istringstream in(std::string(text.substr(0, length)));
  in.imbue(std::locale::classic());
  if (!(in >> number) || !in.eof()) return std::nullopt;
  return text.substr(length);
}

// For `K`, `Kb`, `KiB` and so on.
std::optional<double> BytesInUnit(std::string unit) {
  std::ranges::transform(unit, unit.begin(), [](unsigned char c) { return std::toupper(c); });
  if (unit.empty() || unit == "B") return 1;
  const size_t power = std::string_view("KMGT").find(unit[0]);
  const std::string rest = unit.substr(1);
  if (power == std::string_view::npos || (!rest.empty() && rest != "B" && rest != "IB")) return {};
  return std::pow(1024.0, static_cast<double>(power + 1));
}

}  // namespace

std::vector<std::string> Arguments::Values(std::string_view option) const {
  const auto found = options.find(option);
  return found == options.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Arguments::Value(std::string_view option) const {
  const std::vector<std::string> values = Values(option);
  return values.empty() ? std::nullopt : std::optional(values.back());
}

std::optional<int64_t> Arguments::Integer(std::string_view option, int64_t least,
                                          int64_t most) const {
  const std::optional<std::string> text = Value(option);
  if (!text) return std::nullopt;
  int64_t number = 0;
  if (ReadNumber(*text, number) == "" && least <= number && number <= most) return number;
  const Text range = std::to_string(least) + ".." + (most == INT64_MAX ? "" : std::to_string(most));
  throw Failure::BadInput({{msg::kOptionNeedsInteger, option, *text, range}});
}

std::optional<double> Arguments::Seconds(std::string_view option) const {
  const std::optional<std::string> text = Value(option);
  if (!text) return std::nullopt;
  double seconds = 0;
  const auto unit = ReadNumber(*text, seconds);
  if ((unit == "" || unit == "s") && seconds > 0 && std::isfinite(seconds)) return seconds;
  throw Failure::BadInput({.cause = {msg::kOptionNeedsSeconds, option, *text},
                           .example = std::string(option) + " 2.5"});
}

std::optional<size_t> Arguments::Bytes(std::string_view option) const {
  const std::optional<std::string> text = Value(option);
  if (!text) return std::nullopt;
  double amount = 0;
  const auto unit = ReadNumber(*text, amount);
  const double bytes = unit ? amount * BytesInUnit(std::string(*unit)).value_or(0) : 0;
  if (bytes >= 1 && bytes < static_cast<double>(SIZE_MAX)) return static_cast<size_t>(bytes);
  throw Failure::BadInput(
      {.cause = {msg::kOptionNeedsSize, option, *text}, .example = std::string(option) + " 2G"});
}

}  // namespace pile::cli
