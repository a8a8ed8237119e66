#include "runtime/exec/budget.h"

#include <algorithm>
#include <sstream>
#include <utility>

#include "compiler/base/failure.h"
#include "compiler/messages/exec.h"
#include "runtime/exec/spare_memory.h"

namespace pile::exec {
namespace {

// Any machine has this much, so a small run does not spend time asking.
constexpr size_t kAlwaysSpare = size_t{32} << 20;
constexpr auto kReportInterval = std::chrono::milliseconds(20);
// An inner loop that does not know the share done leaves the outer one's standing for this long.
constexpr auto kShareLifetime = std::chrono::seconds(1);

Failure OverTime(double seconds) {
  std::ostringstream number;
  number << seconds;
  return Failure::Undecided(
      {.cause = {msg::kOverTime, number.str()}, .notes = {msg::kOverTimeWayOut}});
}

}  // namespace

Budget::Budget() = default;
Budget::Budget(Limits limits) : limits_(std::move(limits)) {}

void Budget::Tick(std::optional<double> done) {
  if (limits_.interrupted != nullptr && limits_.interrupted->load(std::memory_order_relaxed)) {
    throw Failure::Undecided({.cause = msg::kRunInterrupted});
  }
  if (!limits_.seconds && !deadline_ && !limits_.on_progress) return;
  const Clock::time_point now = Clock::now();
  const double elapsed = std::chrono::duration<double>(now - start_).count();
  if (limits_.seconds && elapsed >= *limits_.seconds) throw OverTime(*limits_.seconds);
  if (deadline_ && now >= *deadline_) throw OverTime(elapsed);
  if (limits_.on_progress && std::this_thread::get_id() == owner_) ReportProgress(done, now);
}

void Budget::SetDeadline(std::optional<Clock::time_point> deadline) { deadline_ = deadline; }

void Budget::ReportProgress(std::optional<double> done, Clock::time_point now) {
  if (done || now >= last_done_expires_) {
    last_done_ = done;
    last_done_expires_ = now + kShareLifetime;
  }
  if (now < next_report_) return;
  next_report_ = now + kReportInterval;
  limits_.on_progress(last_done_);
}

void Budget::Reserve(size_t bytes) {
  size_t before = reserved_.load();
  size_t after = 0;
  do {
    if (__builtin_add_overflow(before, bytes, &after)) after = SIZE_MAX;
    const bool plainly_fits = !limits_.memory_bytes && after <= kAlwaysSpare;
    if (!plainly_fits && after > MemoryLimit()) {
      throw Failure::Undecided(
          {.cause = {msg::kOverMemory, SizeInWords(after), SizeInWords(MemoryLimit())},
           .notes = {msg::kOverMemoryWayOut}});
    }
  } while (!reserved_.compare_exchange_weak(before, after));
}

void Budget::Release(size_t bytes) { reserved_ -= bytes; }

size_t Budget::available() {
  const size_t limit = MemoryLimit();
  return limit - std::min(limit, reserved_.load());
}

size_t Budget::MemoryLimit() {
  if (limits_.memory_bytes) return *limits_.memory_bytes;
  if (spare_ == 0) spare_ = std::max(kAlwaysSpare, SpareMemory("/"));
  return spare_;
}

Text SizeInWords(size_t bytes) {
  const auto in_units = [bytes](int shift) {
    return (bytes >> shift) + (bytes % (size_t{1} << shift) != 0 ? 1 : 0);
  };
  // Up to four digits, so that rounding hides little.
  constexpr size_t kMostUnits = 9999;
  if (in_units(10) < 1024) return {msg::kSizeInKilobytes, in_units(10)};
  if (in_units(20) <= kMostUnits) return {msg::kSizeInMegabytes, in_units(20)};
  return {msg::kSizeInGigabytes, in_units(30)};
}

}  // namespace pile::exec
