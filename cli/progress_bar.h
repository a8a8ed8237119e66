#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "runtime/report/style.h"

namespace pile::cli {

// One line on a terminal that shows how a long job is going. Times are seconds on any one clock.
class ProgressBar {
 public:
  ProgressBar(std::ostream& out, const report::Style& style, double now);
  ~ProgressBar() { Wipe(); }

  // `done` is the share of the present job, if it is known. Draws nothing in the first second.
  void Update(std::optional<double> done, double now);
  // Clears the line for other output, and keeps quiet for another second.
  void Reset(double now);

 private:
  struct Mark {
    double done;
    double time;
  };

  void Wipe();
  std::string Line(double now) const;

  std::ostream& out_;
  report::Style style_;
  double began_;
  double drawn_at_ = 0;
  bool visible_ = false;
  std::optional<Mark> first_;  // of the present job
  Mark latest_{};
};

}  // namespace pile::cli
