#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <vector>

#include "runtime/report/positions/tree/game_tree.h"
#include "runtime/report/style.h"

namespace pile::report {

// Prose in no language or format yet: a written solution, or the rules in words.
struct Document {
  struct Block {
    enum class Kind { kHeading, kParagraph, kItem, kTree };

    Kind kind;
    Text text;
    int depth = 0;      // of a heading or an item, from 0
    size_t ground = 0;  // of a tree
  };

  // The positions and moves from which a part of the prose was made, so that it can be checked.
  struct Ground {
    GameTree tree;
    // The tree shows that its root is not decided at this depth or less, in the sense of
    // Solution::DecidedWithin.
    std::optional<int64_t> not_within;
  };

  void Heading(Text text, int depth = 0) { Add(Block::Kind::kHeading, std::move(text), depth); }
  void Paragraph(Text text) { Add(Block::Kind::kParagraph, std::move(text), 0); }
  void Item(Text text, int depth = 0) { Add(Block::Kind::kItem, std::move(text), depth); }
  void Tree(GameTree tree) {
    blocks.push_back({.kind = Block::Kind::kTree, .ground = grounds.size()});
    grounds.push_back({std::move(tree)});
  }

  std::vector<Block> blocks;
  std::vector<Ground> grounds;

 private:
  void Add(Block::Kind kind, Text text, int depth) {
    blocks.push_back({kind, std::move(text), depth});
  }
};

void WriteText(std::ostream& out, const Document& document, const Style& style);
void WriteMarkdown(std::ostream& out, const Document& document, Language language);

}  // namespace pile::report
