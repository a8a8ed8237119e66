#include "runtime/report/positions/json.h"

#include <map>
#include <ostream>

#include "runtime/report/json_line.h"
#include "runtime/report/positions/palette.h"
#include "runtime/report/positions/phrases.h"
#include "runtime/report/positions/svg.h"
#include "runtime/report/positions/tree/tree_text.h"

namespace pile::report {
namespace {

// An object without its closing brace, and the name of one more member. What is as deep as a game
// is long, or as large as a map, is streamed after that.
std::string OpenAt(const Json& object, std::string_view member) {
  std::string text = Dump(object);
  text.back() = ',';
  return text.append("\"").append(member).append("\":");
}

int NumberOf(Player player) { return player == Player::kFirst ? 1 : 2; }

Json PositionJson(const char* key, const Place& place, Value value, Player mover) {
  Json json = {{key, place.heaps}};
  for (const auto& [name, number] : place.state) {
    // Two uses of one rule have state of the same name.
    std::string unique = name;
    while (json["state"].contains(unique)) unique += '\'';
    json["state"][unique] = number;
  }
  json["winner"] = value.known() ? Json(WinnerWord(value, mover)) : Json();
  json["level"] = value.level ? Json(*value.level) : Json();
  json["value"] = value.Code();
  return json;
}

Json SurveyJson(const Survey& survey, Language language) {
  Json json = PositionJson("start", survey.start, survey.value, Player::kFirst);
  if (!survey.params.empty()) json["params"] = survey.params.In(language);
  json["finished"] = survey.finished;
  Json moves = Json::array();
  Json winning = Json::array();
  for (const Survey::Line& line : survey.lines) {
    moves.push_back(PositionJson("to", line.to, line.value, Player::kSecond));
    moves.back()["move"] = line.move.In(language);
    if (line.wins()) winning.push_back(moves.back());
  }
  json["winning_moves"] = std::move(winning);
  json["winning_moves_complete"] = survey.lists_all_winning_moves();
  json["moves"] = std::move(moves);
  json["moves_complete"] = survey.lists_all_moves();
  return json;
}

void WriteNodes(std::ostream& out, const GameTree& tree, Language language) {
  constexpr const char* kBranchings[] = {"finished", "every", "chosen", "some", "cut", "repeat"};
  int open = 0;
  for (const size_t index : tree.Preorder()) {
    const GameTree::Node& node = tree.nodes[index];
    const bool has_elder = open > node.ply;
    for (; open > node.ply; --open) out << "]}";
    Json json = PositionJson("heaps", node.place, node.value, node.mover);
    if (node.ply > 0) json["move"] = node.move.In(language);
    json["player"] = NumberOf(node.mover);
    json["shown"] = kBranchings[static_cast<int>(node.branching)];
    out << (has_elder ? "," : "") << OpenAt(json, "children") << '[';
    ++open;
  }
  for (; open > 0; --open) out << "]}";
}

// How the text and the picture name and colour each value on the map.
Json KeyJson(const LevelMap& map, Language language) {
  std::map<std::pair<uint8_t, std::optional<int64_t>>, Value> values;
  for (size_t cell = 0; cell < map.size(); ++cell) {
    if (const auto value = map.At(cell)) values[{ShadeOf(*value), value->level}] = *value;
  }
  Json::object_t key;
  for (const auto& [order, value] : values) {
    const Shade& shade = Shades()[order.first];
    key.emplace_back(value.Code(), Json{{"name", LevelName(value).In(language)},
                                        {"group", ShadeName(order.first).In(language)},
                                        {"colour", HexColour(shade.rgb)},
                                        {"dark", shade.dark}});
  }
  return key;
}

Json BlocksJson(const Document& document, Language language) {
  constexpr const char* kKinds[] = {"heading", "paragraph", "item", "tree"};
  Json blocks = Json::array();
  for (const Document::Block& block : document.blocks) {
    Json& entry = blocks.emplace_back(Json{{"kind", kKinds[static_cast<int>(block.kind)]}});
    if (block.kind == Document::Block::Kind::kTree) {
      entry["ground"] = block.ground;
      for (const std::vector<Text>& row : ExamTable(document.grounds[block.ground].tree, true)) {
        entry["table"].push_back(JsonOf(row, language));
      }
    } else {
      entry["text"] = block.text.In(language);
      entry["depth"] = block.depth;
    }
  }
  return blocks;
}

Json PlaceJson(const Place& place) { return {{"heaps", place.heaps}, {"text", place.text}}; }

Json TurnsJson(const std::vector<Bout::Turn>& turns, Language language) {
  Json list = Json::array();
  for (const Bout::Turn& turn : turns) {
    list.push_back({{"player", NumberOf(turn.mover)},
                    {"move", turn.name.In(language)},
                    {"to", PlaceJson(turn.to)},
                    {"key", turn.key}});
  }
  return list;
}

}  // namespace

void WriteJson(std::ostream& out, std::span<const Survey> surveys, Language language) {
  out << R"({"positions":[)";
  for (const Survey& survey : surveys) {
    out << (&survey == surveys.data() ? "" : ",") << Dump(SurveyJson(survey, language));
  }
  out << "]}\n";
}

void WriteJson(std::ostream& out, const GameTree& tree, Language language) {
  out << OpenAt({{"cut", tree.cut()}}, "root");
  WriteNodes(out, tree, language);
  out << "}\n";
}

void WriteJson(std::ostream& out, const LevelMap& map, Language language) {
  Json axes = Json::array();
  for (const Axis& axis : map.axes()) {
    axes.push_back(
        {{"name", axis.name.In(language)}, {"values", axis.ticks}, {"clipped", axis.clipped}});
  }
  const Json head = {{"axes", std::move(axes)},
                     {"fixed", map.fixed.In(language)},
                     {"leading_heaps", map.leading_heaps ? Json(*map.leading_heaps) : Json()},
                     {"key", KeyJson(map, language)},
                     {"legend", LevelLegend().In(language)}};
  out << OpenAt(head, "cells") << '[';
  for (size_t cell = 0; cell < map.size(); ++cell) {
    const std::optional<Value> value = map.At(cell);
    out << (cell > 0 ? "," : "") << (value ? '"' + value->Code() + '"' : "null");
  }
  out << "]}\n";
}

void WriteJson(std::ostream& out, const Document& document, Language language,
               std::optional<bool> claim_holds) {
  Json json;
  if (claim_holds) json["claim_holds"] = *claim_holds;
  json["blocks"] = BlocksJson(document, language);
  out << OpenAt(json, "grounds") << '[';
  for (const Document::Ground& ground : document.grounds) {
    if (&ground != document.grounds.data()) out << ',';
    WriteNodes(out, ground.tree, language);
  }
  out << "]}\n";
}

void WriteJson(std::ostream& out, const Document& rules, const ir::Task& own, Language language) {
  Json params = Json::array();
  for (const ir::Loop& loop : own.loops) params.push_back(loop.name);
  const Json heaps = own.game.is_bag() ? Json() : Json(own.game.Count(ir::Role::kHeap));
  out << Dump({{"params", params}, {"heaps", heaps}, {"blocks", BlocksJson(rules, language)}})
      << '\n';
}

void WriteJson(std::ostream& out, const Bout::Standing& standing, Language language) {
  out << Dump({{"start", PlaceJson(standing.start)},
               {"played", TurnsJson(standing.played, language)},
               {"over", standing.over},
               {"remarks", JsonOf(standing.remarks, language)},
               {"moves", TurnsJson(standing.choices, language)},
               {"moves_complete", standing.lists_all_choices},
               {"hint", standing.over ? Json() : Json(standing.hint.In(language))}})
      << '\n';
}

}  // namespace pile::report
