#include "runtime/solve/trial.h"

#include <chrono>

#include "compiler/base/failure.h"
#include "runtime/exec/deadline.h"

namespace pile::solve {
namespace {

class Trial : public Solution {
 public:
  Trial(exec::Budget& budget, std::unique_ptr<Solution> hopeful, double seconds,
        std::function<std::unique_ptr<Solution>()> sure)
      : budget_(budget),
        hopeful_(std::move(hopeful)),
        seconds_left_(seconds),
        make_sure_(std::move(sure)) {}

  void Scores(exec::Batch positions, Score* scores) override {
    Ask([&](Solution& solution) { solution.Scores(positions, scores); });
  }
  void Outcomes(exec::Batch positions, int64_t* outcomes) override {
    Ask([&](Solution& solution) { solution.Outcomes(positions, outcomes); });
  }
  void DecidedWithin(int64_t depth, exec::Batch positions, int64_t* decided) override {
    Ask([&](Solution& solution) { solution.DecidedWithin(depth, positions, decided); });
  }
  void GrundyValues(exec::Batch positions, int64_t* values) override {
    Ask([&](Solution& solution) { solution.GrundyValues(positions, values); });
  }

 private:
  void Ask(const std::function<void(Solution&)>& question) {
    if (hopeful_ && Answers(question)) return;
    if (!sure_) sure_ = make_sure_();
    question(*sure_);
  }

  bool Answers(const std::function<void(Solution&)>& question) {
    const auto start = std::chrono::steady_clock::now();
    try {
      const exec::Deadline deadline(budget_, seconds_left_);
      question(*hopeful_);
    } catch (const Failure& failure) {
      if (failure.status() != ExitStatus::kUndecided) throw;
      hopeful_.reset();
      budget_.Tick();  // throws again if the run itself is out of time
      return false;
    }
    seconds_left_ -=
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return true;
  }

  exec::Budget& budget_;
  std::unique_ptr<Solution> hopeful_;
  double seconds_left_;
  std::function<std::unique_ptr<Solution>()> make_sure_;
  std::unique_ptr<Solution> sure_;
};

}  // namespace

std::unique_ptr<Solution> TryFirst(exec::Budget& budget, std::unique_ptr<Solution> hopeful,
                                   double seconds,
                                   std::function<std::unique_ptr<Solution>()> sure) {
  return std::make_unique<Trial>(budget, std::move(hopeful), seconds, std::move(sure));
}

}  // namespace pile::solve
