#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runtime/exec/kernel.h"

namespace pile::solve {

// How the slots of a position are packed into as few 64-bit words as their values allow. No slot
// straddles two words, and the spare bits of a word are shared out so that values can grow:
//
//   | slot 2, spare | slot 1, spare | slot 0, spare |  | slot 3, spare |
class KeyLayout {
 public:
  // `bits` is how many each slot needs.
  explicit KeyLayout(std::span<const int> bits);

  // How many bits a slot needs for these values.
  static int BitsFor(std::span<const int64_t> values);

  size_t words() const { return words_; }
  int bits(size_t slot) const { return fields_[slot].bits; }

  // Writes words() words for each row, all of whose values must fit.
  void Pack(exec::Batch positions, uint64_t* keys) const;
  int64_t Unpack(const uint64_t* key, size_t slot) const {
    const Field& field = fields_[slot];
    const uint64_t code = key[field.word] >> field.shift & ~uint64_t{0} >> (64 - field.bits);
    return static_cast<int64_t>(code >> 1 ^ -(code & 1));
  }

 private:
  struct Field {
    size_t word;
    int shift;
    int bits;
  };

  std::vector<Field> fields_;
  size_t words_ = 0;
};

}  // namespace pile::solve
