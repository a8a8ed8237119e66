#pragma once

#include <cstdint>
#include <string>

namespace pile::test {

// The text of a finite game on one to three heaps, made of the moves, guards, state and endings
// that the dense engines treat each in their own way. Its params are A, B and C, one for each heap.
std::string RandomDenseGame(uint64_t seed, bool with_cycles);

// A question about the starts of such a game that can be answered by rows.
std::string RandomRowQuestion(uint64_t seed, bool with_levels);
std::string RandomGrundyQuestion(uint64_t seed);

}  // namespace pile::test
