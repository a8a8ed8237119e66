#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "runtime/solve/general_solution.h"
#include "runtime/solve/sums/sequence.h"
#include "runtime/solve/sums/window_table.h"

namespace pile::solve {

// A search this shallow is quick for any heap, and works where the levels have no proved period.
inline constexpr int64_t kMaxSearchedDepth = 64;

// The game from one state as a machine, if it has bounded takes. A heap that only grows until the
// game stops is counted down from there if `may_count_down`.
std::optional<analysis::BoundedTakes> MachineFrom(const Problem& problem,
                                                  std::span<const int64_t> state,
                                                  bool may_count_down);

// Answers for one heap of any size from proved periods, and by search where it has none. A state
// is every slot but the heap.
class PeriodSolution : public Solution {
 public:
  PeriodSolution(const Problem& problem, bool may_count_down);

  // Whether a period is proved for the game from this state.
  bool Proves(Quantity quantity, const std::vector<int64_t>& state);
  std::optional<Sequence> SequenceOf(Quantity quantity, const std::vector<int64_t>& state);

  void Scores(exec::Batch positions, Score* scores) override;
  void Outcomes(exec::Batch positions, int64_t* outcomes) override;
  void DecidedWithin(int64_t depth, exec::Batch positions, int64_t* decided) override;
  void GrundyValues(exec::Batch positions, int64_t* values) override;

 private:
  struct Machine {
    analysis::BoundedTakes rules;
    // By quantity: absent until tried, and null if that failed.
    std::array<std::optional<std::unique_ptr<WindowTable>>, 3> tables;
  };

  struct Place {
    Machine* machine = nullptr;
    int64_t state = 0;
  };

  Place Locate(const std::vector<int64_t>& state);
  const WindowTable* TableOf(Machine* machine, Quantity quantity);
  void Fill(Quantity quantity, exec::Batch positions, int64_t* values);

  Problem problem_;
  bool may_count_down_;
  GeneralSolution general_;
  std::deque<Machine> machines_;
  std::map<std::vector<int64_t>, Place> places_;
};

}  // namespace pile::solve
