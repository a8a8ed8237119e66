#include "cli/progress_bar.h"

#include <gtest/gtest.h>

#include <sstream>

namespace pile::cli {
namespace {

TEST(ProgressBar, AppearsAfterASecondWithTheTimeLeftAndIsWiped) {
  std::ostringstream out;
  ProgressBar bar(out, {}, 100);
  bar.Update(0.0, 100);
  bar.Update(0.1, 100.9);
  EXPECT_EQ(out.str(), "");
  bar.Update(0.25, 102);
  bar.Update(0.26, 102.01);
  bar.Reset(103);
  bar.Update(0.5, 103.5);
  EXPECT_EQ(out.str(), "\r\x1b[K[#####...............] 25%, about 6 s left\r\x1b[K");
}

TEST(ProgressBar, ShowsTheTimeSpentWhenTheShareIsUnknown) {
  std::ostringstream out;
  ProgressBar bar(out, {}, 0);
  bar.Update(std::nullopt, 180);
  EXPECT_EQ(out.str(), "\r\x1b[KWorking for 3 min; Ctrl-C stops");
}

}  // namespace
}  // namespace pile::cli
