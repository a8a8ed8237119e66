// Random routines give on each executor what ir::Evaluator gives, faults included.

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "compiler/ir/evaluate.h"
#include "compiler/ir/fault.h"
#include "compiler/ir/printer.h"
#include "tests/unit/exec/harness.h"
#include "tests/unit/exec/random_routine.h"

namespace pile::exec {
namespace {

// One random routine, with a promise about its inputs and a kernel.
class Trial {
 public:
  enum class Kind { kArithmetic, kMapping, kExpansion };

  Trial(Executor executor, Kind kind, int seed)
      : random_(module_, seed), context_({.executor = executor}) {
    routine_ =
        kind == Kind::kExpansion ? random_.Expansion() : random_.Mapping(kind == Kind::kMapping);
    const std::vector<analysis::Interval> widths = {
        {0, 12}, {-9, 9}, {0, 170}, {1, 24'000}, {-40'000, 70'000}, {0, int64_t{1} << 33}, {}};
    for (int i = 0; i < RandomRoutines::kInputs; ++i) {
      box_.push_back(widths[random_.Between(0, seed % std::ssize(widths))]);
    }
    kernel_ = context_.Compile(module_, routine_, {seed % 3 == 0 ? analysis::Box{} : box_});
  }

  void CheckMap() {
    CheckBatches([&](const std::vector<Row>& inputs) {
      std::vector<Row> rows = MapRows(*kernel_, inputs, outputs());
      for (size_t i = 0; i < rows.size(); ++i) rows[i].insert(rows[i].begin(), i);
      return std::vector<std::vector<Row>>{rows};
    });
  }

  void CheckExpand() {
    CheckBatches([&](const std::vector<Row>& inputs) {
      return ExpandRows(*kernel_, inputs, routine_.branches.size());
    });
  }

  void CheckMapRun() {
    const auto axis = static_cast<int>(random_.Between(0, RandomRoutines::kInputs - 1));
    const Row first = Input();
    std::vector<Row> expected;
    for (Row input = first; std::ssize(expected) < 70; ++input[axis]) {
      const auto rows = Evaluate(input);
      if (!rows) {
        return ExpectFault(
            [&] { MapRunRows(*kernel_, first, axis, expected.size() + 1, outputs()); });
      }
      const Row& row = (*rows)[0][0];
      if (std::ranges::any_of(row, [](int64_t x) { return x != static_cast<int32_t>(x); })) break;
      expected.push_back(row);
      if (input[axis] == box_[axis].high) break;
    }
    EXPECT_EQ(MapRunRows(*kernel_, first, axis, expected.size(), outputs()), expected) << Text();
  }

  int faults() const { return faults_; }
  int compiled_routines() const { return context_.compiled_routines(); }

 private:
  using Branches = std::vector<std::vector<Row>>;

  size_t outputs() const { return routine_.branches[0].outputs.size(); }

  Row Input() {
    Row row;
    for (const analysis::Interval range : box_) {
      const int64_t choices[] = {range.low, range.high, random_.Extreme(), random_.Between(-5, 20),
                                 random_.Between(range.low, range.high)};
      const int64_t choice = choices[std::min<int64_t>(random_.Between(0, 7), 4)];
      row.push_back(std::clamp(choice, range.low, range.high));
    }
    return row;
  }

  std::optional<Branches> Evaluate(const Row& input) {
    try {
      Branches branches;
      for (const ir::Branch& branch : routine_.branches) {
        branches.push_back(ir::Evaluator(module_, context_.bags(), input).Rows(branch));
      }
      return branches;
    } catch (const ir::Fault&) {
      return {};
    }
  }

  // First the rows that do not fault, in a long batch and a short one, then one more that does.
  void CheckBatches(const std::function<Branches(const std::vector<Row>&)>& run) {
    std::vector<Row> sound;
    std::vector<Row> faulty;
    Branches expected(routine_.branches.size());
    for (int64_t tries = random_.Between(20, 50); tries > 0; --tries) {
      const Row input = Input();
      const auto branches = Evaluate(input);
      for (size_t branch = 0; branches && branch < branches->size(); ++branch) {
        for (Row row : (*branches)[branch]) {
          row.insert(row.begin(), std::ssize(sound));
          expected[branch].push_back(row);
        }
      }
      (branches ? sound : faulty).push_back(input);
      if (branches && sound.size() == 1) {
        ASSERT_EQ(run(sound), expected) << Text();
      }
    }
    if (!faulty.empty()) {
      std::vector<Row> mixed = sound;
      mixed.insert(mixed.begin() + random_.Between(0, std::ssize(sound)), faulty[0]);
      ExpectFault([&] { run(mixed); });
    }
    ASSERT_EQ(run(sound), expected) << Text();
  }

  void ExpectFault(const std::function<void()>& action) {
    try {
      action();
      ADD_FAILURE() << "no fault in " << Text();
    } catch (const ir::Fault& fault) {
      EXPECT_FALSE(Evaluate(fault.inputs())) << "a sound row is blamed in " << Text();
      ++faults_;
    }
  }

  std::string Text() const {
    std::string text;
    for (const ir::Branch& branch : routine_.branches) {
      for (const ir::Clause& clause : branch.clauses) {
        text += (clause.is_loop() ? "\nfor " : "\nif ") + ir::Print(module_, clause.expr);
      }
      for (const ir::Expr output : branch.outputs) text += "\n-> " + ir::Print(module_, output);
    }
    return text;
  }

  ir::Module module_;
  RandomRoutines random_;
  Context context_;
  ir::Routine routine_;
  analysis::Box box_;
  std::unique_ptr<Kernel> kernel_;
  int faults_ = 0;
};

class AgreementTest : public testing::TestWithParam<Executor> {
 protected:
  static void Repeat(Trial::Kind kind, void (Trial::*check)()) {
    const bool compiled = GetParam() == Executor::kJit;
    const char* setting = std::getenv("PILE_ROUTINES");
    const int count = setting != nullptr ? std::stoi(setting) : compiled ? 40 : 300;
    int faults = 0;
    for (int seed = 1; seed <= count && !HasFailure(); ++seed) {
      SCOPED_TRACE(seed);
      Trial trial(GetParam(), kind, seed);
      (trial.*check)();
      faults += trial.faults();
      EXPECT_EQ(trial.compiled_routines(), compiled ? 1 : 0);
    }
    EXPECT_GT(faults, 0);
    EXPECT_LT(faults, count);
  }
};

TEST_P(AgreementTest, MapOfArithmetic) { Repeat(Trial::Kind::kArithmetic, &Trial::CheckMap); }
TEST_P(AgreementTest, MapOfLists) { Repeat(Trial::Kind::kMapping, &Trial::CheckMap); }
TEST_P(AgreementTest, RunOfArithmetic) { Repeat(Trial::Kind::kArithmetic, &Trial::CheckMapRun); }
TEST_P(AgreementTest, RunOfLists) { Repeat(Trial::Kind::kMapping, &Trial::CheckMapRun); }
TEST_P(AgreementTest, Expand) { Repeat(Trial::Kind::kExpansion, &Trial::CheckExpand); }

INSTANTIATE_TEST_SUITE_P(Each, AgreementTest, testing::ValuesIn(FixedExecutors()), NameOf);

}  // namespace
}  // namespace pile::exec
