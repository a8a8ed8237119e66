#pragma once

#include <cstring>
#include <exception>

#include "runtime/solve/dense/cells/run.h"
#include "runtime/solve/score.h"

namespace pile::solve::dense {

class Resampler;

// A level has outgrown the cells; wider ones are needed.
struct LevelOverflow : std::exception {};

// What a cell holds, and the vector loops over runs of cells.
//
// A code is a score, ordered so that greater is better. One bit tells only lost from won; with n
// bits (8 shown) the levels count in from both ends:
//
//   code    0   1   2  ...  127  ...  253  254  255
//   score   L0  L1  L2      draw      W2   W1   W0
//
// A position's score is the greatest, over its moves, of Step(the target's score). So a table
// stores Step(score), the worth of moving there, and 0 serves both as "nothing here" and as the
// score of a position with no moves.
struct Cells {
  // Of 1, 8, 16 or 32 bits.
  static Cells OfWidth(int width);

  bool are_bits() const { return width == 1; }
  uint32_t top() const { return ~uint32_t{0} >> (32 - width); }
  uint32_t draw() const { return top() / 2; }
  // The longest win that has a code; the loss before it would be taken for a draw.
  uint32_t overflow() const { return draw() + 1; }
  int64_t Words(int64_t cells) const { return cells / kWord * width; }

  // A level too deep for this width is cut short.
  uint32_t Encode(Score score) const {
    if (are_bits()) return score.won() ? 1 : 0;
    if (score.drawn()) return draw();
    const auto level = static_cast<uint32_t>(std::min<int64_t>(score.level(), draw() - 1));
    return score.won() ? top() - level : level;
  }
  uint32_t Step(uint32_t code) const { return top() - code - (!are_bits() && code <= draw()); }
  // The score of a position with this stored worth; not for bits.
  Score ScoreOf(uint32_t worth) const {
    if (worth == draw()) return {};
    return worth < draw() ? Score::Won(worth) : Score::Lost(int64_t{top()} - worth - 1);
  }

  uint32_t Get(const uint64_t* data, int64_t cell) const {
    if (are_bits()) return BitAt(data, cell);
    if (width == 8) return Load<uint8_t>(data, cell);
    return width == 16 ? Load<uint16_t>(data, cell) : Load<uint32_t>(data, cell);
  }
  void Set(uint64_t* data, int64_t cell, uint32_t code) const {
    if (are_bits()) {
      data[cell >> 6] ^= uint64_t{code ^ Get(data, cell)} << (cell & 63);
    } else if (width == 8) {
      Store<uint8_t>(data, cell, code);
    } else if (width == 16) {
      Store<uint16_t>(data, cell, code);
    } else {
      Store<uint32_t>(data, cell, code);
    }
  }
  void Raise(uint64_t* data, int64_t cell, uint32_t code) const {
    Set(data, cell, std::max(code, Get(data, cell)));
  }

  int width = 1;
  // to[x] = max(to[x], from[x + offset]) for the masked cells of the run, which is not empty.
  void (*pull)(uint64_t* to, Run run, const uint64_t* from, int64_t offset, Mask mask) = nullptr;
  // to[x] = max(to[x], code), likewise.
  void (*fill)(uint64_t* to, Run run, uint32_t code, Mask mask) = nullptr;
  // stored[x] = max(preset[x], Step(best[x])) over whole words.
  void (*finish)(uint64_t* stored, Run run, const uint64_t* best, const uint64_t* preset) = nullptr;
  // to[x] = from[map.Source(x) + offset] for the run; may write the rest of its words.
  void (*resample)(uint64_t* to, Run run, const Resampler& map, Row from, int64_t offset) = nullptr;
  // to[i] = max(to[i], from[addresses[i]]) for `count` cells, a multiple of 64.
  void (*gather)(uint64_t* to, int64_t count, const uint64_t* from,
                 const int32_t* addresses) = nullptr;

 private:
  template <typename Code>
  static uint32_t Load(const uint64_t* data, int64_t cell) {
    Code code;
    std::memcpy(&code, reinterpret_cast<const Code*>(data) + cell, sizeof code);
    return code;
  }
  template <typename Code>
  static void Store(uint64_t* data, int64_t cell, uint32_t value) {
    const auto code = static_cast<Code>(value);
    std::memcpy(reinterpret_cast<Code*>(data) + cell, &code, sizeof code);
  }
};

}  // namespace pile::solve::dense
