#include "cli/progress_bar.h"

#include <algorithm>
#include <cmath>
#include <ostream>

#include "compiler/messages/command.h"

namespace pile::cli {
namespace {

constexpr double kQuietSeconds = 1;
constexpr double kSecondsBetweenFrames = 0.1;
constexpr int kCells = 20;
constexpr const char* kClearLine = "\r\x1b[K";

Text Duration(double seconds) {
  if (seconds < 100) return {msg::kProgressSeconds, int64_t{std::lround(seconds)}};
  if (seconds < 100 * 60) return {msg::kProgressMinutes, int64_t{std::lround(seconds / 60)}};
  return {msg::kProgressHours, int64_t{std::lround(std::min(seconds / 3600, 1e9))}};
}

}  // namespace

ProgressBar::ProgressBar(std::ostream& out, const report::Style& style, double now)
    : out_(out), style_(style), began_(now) {}

void ProgressBar::Update(std::optional<double> done, double now) {
  if (done) {
    const Mark mark{std::clamp(*done, 0.0, 1.0), now};
    if (!first_ || mark.done < latest_.done) first_ = mark;
    latest_ = mark;
  } else {
    first_.reset();
  }
  if (now - began_ < kQuietSeconds || (visible_ && now - drawn_at_ < kSecondsBetweenFrames)) return;
  drawn_at_ = now;
  visible_ = true;
  out_ << kClearLine + Line(now) << std::flush;
}

void ProgressBar::Reset(double now) {
  Wipe();
  began_ = now;
  first_.reset();
}

void ProgressBar::Wipe() {
  if (visible_) out_ << kClearLine << std::flush;
  visible_ = false;
}

std::string ProgressBar::Line(double now) const {
  if (!first_ || latest_.done <= first_->done) {
    return style_.Say({msg::kProgressUnknown, Duration(now - began_)});
  }
  const double pace = (latest_.time - first_->time) / (latest_.done - first_->done);
  std::string bar(static_cast<size_t>(latest_.done * kCells), '#');
  bar.resize(kCells, '.');
  return style_.Say({msg::kProgressKnown, bar, static_cast<int>(latest_.done * 100),
                     Duration(std::max(1.0, pace * (1 - latest_.done)))});
}

}  // namespace pile::cli
