#include "runtime/report/positions/json.h"

#include <nlohmann/json.hpp>
#include <ostream>

namespace pile::report {
namespace {

using Json = nlohmann::ordered_json;

std::string Dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// An object without its closing brace, and the name of one more member. What is as deep as a game
// is long, or as large as a map, is streamed after that.
std::string OpenAt(const Json& object, std::string_view member) {
  std::string text = Dump(object);
  text.back() = ',';
  return text.append("\"").append(member).append("\":");
}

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
    json["player"] = node.mover == Player::kFirst ? 1 : 2;
    json["shown"] = kBranchings[static_cast<int>(node.branching)];
    out << (has_elder ? "," : "") << OpenAt(json, "children") << '[';
    ++open;
  }
  for (; open > 0; --open) out << "]}";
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
  out << OpenAt({{"axes", std::move(axes)}}, "cells") << '[';
  for (size_t cell = 0; cell < map.size(); ++cell) {
    const std::optional<Value> value = map.At(cell);
    out << (cell > 0 ? "," : "") << (value ? '"' + value->Code() + '"' : "null");
  }
  out << "]}\n";
}

void WriteJson(std::ostream& out, const Document& document, Language language,
               std::optional<bool> claim_holds) {
  constexpr const char* kKinds[] = {"heading", "paragraph", "item", "tree"};
  Json json;
  if (claim_holds) json["claim_holds"] = *claim_holds;
  for (const Document::Block& block : document.blocks) {
    Json& entry = json["blocks"].emplace_back(Json{{"kind", kKinds[static_cast<int>(block.kind)]}});
    if (block.kind == Document::Block::Kind::kTree) {
      entry["ground"] = block.ground;
    } else {
      entry["text"] = block.text.In(language);
      entry["depth"] = block.depth;
    }
  }
  out << OpenAt(json, "grounds") << '[';
  for (const Document::Ground& ground : document.grounds) {
    if (&ground != document.grounds.data()) out << ',';
    WriteNodes(out, ground.tree, language);
  }
  out << "]}\n";
}

}  // namespace pile::report
