#include "runtime/report/positions/move_name.h"

#include <algorithm>
#include <cctype>
#include <map>

#include "compiler/messages/positions.h"

namespace pile::report {
namespace {

using Numbers = std::map<std::string, int64_t, std::less<>>;

// Any byte beyond ASCII counts, for Cyrillic names.
bool InName(unsigned char byte) { return byte >= 0x80 || byte == '_' || std::isalnum(byte) != 0; }

// Puts each number in the place of its name. Returns those that the text has.
Numbers FillIn(std::string& text, const Numbers& numbers) {
  Numbers used;
  std::string filled;
  for (auto at = text.begin(); at != text.end();) {
    const auto end = InName(*at) ? std::find_if_not(at, text.end(), InName) : at + 1;
    const auto number = numbers.find(std::string_view(at, end));
    if (number == numbers.end()) {
      filled.append(at, end);
    } else {
      const std::string digits = std::to_string(number->second);
      filled += number->second < 0 ? '(' + digits + ')' : digits;
      used.insert(*number);
    }
    at = end;
  }
  text = std::move(filled);
  return used;
}

}  // namespace

Text HeapName(const ir::Game& game, int64_t index) {
  const std::string& name = game.slots[index].name;
  return name.empty() ? Text(msg::kHeapNumber, index + 1) : Text(name);
}

Text NameMove(const ir::Game& game, const ir::MoveName& name, std::span<const int64_t> values,
              std::span<const int64_t> heaps) {
  Numbers numbers;
  for (size_t i = 0; i < values.size(); ++i) {
    const ir::MoveName::Binding& binding = name.bindings[i];
    if (!binding.is_heap) numbers[binding.name] = values[i];
    // `split 7 into (2, 7 - 2)` reads well, but `7 -= 2` would not.
    const bool assigns = name.short_form || name.effects.find('=') != std::string::npos;
    if (binding.is_heap && game.is_bag() && !assigns) numbers[binding.name] = heaps[values[i]];
  }
  std::string words = name.label.empty() ? name.effects : name.label;
  const Numbers shown = name.label.empty() ? FillIn(words, numbers) : Numbers();

  const bool one_heap_named =
      std::ranges::count(name.bindings, true, &ir::MoveName::Binding::is_heap) == 1;
  Text named(words);
  std::vector<Text> remarks;
  for (size_t i = 0; i < values.size(); ++i) {
    const ir::MoveName::Binding& binding = name.bindings[i];
    if (shown.contains(binding.name)) continue;
    if (!binding.is_heap) {
      remarks.push_back(Text::Join({binding.name, values[i]}, " = "));
    } else if (game.is_bag() && name.short_form) {
      if (heaps.size() > 1) named = {msg::kMoveOnHeapOfSize, words, heaps[values[i]]};
    } else if (game.is_bag()) {
      remarks.push_back(Text::Join({binding.name, heaps[values[i]]}, " = "));
    } else if (!one_heap_named) {
      remarks.emplace_back(msg::kNameIsHeap, binding.name, HeapName(game, values[i]));
    } else if (heaps.size() > 1) {
      named = {msg::kMoveOnHeap, words, HeapName(game, values[i])};
    }
  }
  if (remarks.empty()) return named;
  return Text::Join({named, " (", Text::Join(remarks, ", "), ")"}, "");
}

}  // namespace pile::report
