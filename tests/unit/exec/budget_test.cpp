#include "runtime/exec/budget.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>
#include <thread>

#include "compiler/base/failure.h"
#include "compiler/messages/exec.h"
#include "runtime/exec/buffer.h"
#include "runtime/exec/spare_memory.h"
#include "tests/unit/exec/harness.h"

namespace pile::exec {
namespace {

constexpr size_t kMegabyte = size_t{1} << 20;

TEST(BudgetTest, GivesMemoryUpToTheLimit) {
  Budget budget({.memory_bytes = 1000});
  budget.Reserve(600);
  EXPECT_EQ(FailureOf([&] { budget.Reserve(401); }), msg::kOverMemory.name);
  EXPECT_EQ(FailureOf([&] { budget.Reserve(SIZE_MAX); }), msg::kOverMemory.name);
  budget.Reserve(400);
  EXPECT_EQ(budget.available(), 0);
  budget.Release(1000);
  EXPECT_EQ(budget.available(), 1000);
}

TEST(BudgetTest, RefusalNamesBothSizes) {
  try {
    Budget({.memory_bytes = 64 * kMegabyte}).Reserve(20'480 * kMegabyte + 1);
    FAIL();
  } catch (const Failure& failure) {
    EXPECT_EQ(failure.status(), ExitStatus::kUndecided);
    EXPECT_THAT(failure.diagnostics()[0].cause.In(Language::kEnglish),
                testing::ContainsRegex("21 GB.*64 MB"));
  }
}

TEST(BudgetTest, DefaultIsWhatTheMachineCanSpare) {
  Budget budget;
  budget.Reserve(kMegabyte);
  EXPECT_EQ(FailureOf([&] { budget.Reserve(size_t{1} << 50); }), msg::kOverMemory.name);
}

TEST(BudgetTest, StopsWhenTimeIsUp) {
  EXPECT_EQ(FailureOf([] { Budget({.seconds = 0}).Tick(); }), msg::kOverTime.name);
  EXPECT_EQ(FailureOf([] { Budget({.seconds = 1e6}).Tick(); }), "");
}

TEST(BudgetTest, DeadlineCanBeLifted) {
  Budget budget;
  budget.SetDeadline(std::chrono::steady_clock::now());
  EXPECT_EQ(FailureOf([&] { budget.Tick(); }), msg::kOverTime.name);
  budget.SetDeadline({});
  EXPECT_EQ(FailureOf([&] { budget.Tick(); }), "");
}

TEST(BudgetTest, StopsWhenInterrupted) {
  std::atomic<bool> interrupted = false;
  Budget budget({.interrupted = &interrupted});
  budget.Tick();
  interrupted = true;
  EXPECT_EQ(FailureOf([&] { budget.Tick(); }), msg::kRunInterrupted.name);
}

TEST(BudgetTest, ReportsProgressOnlyOnItsOwnThread) {
  std::vector<std::optional<double>> reports;
  Budget budget({.on_progress = [&](std::optional<double> done) { reports.push_back(done); }});
  std::thread([&] { budget.Tick(0.25); }).join();
  budget.Tick(0.5);
  EXPECT_THAT(reports, testing::ElementsAre(0.5));
}

TEST(BufferTest, IsZeroedAlignedAndCounted) {
  Budget budget({.memory_bytes = 64 * kMegabyte});
  for (const size_t count : {0, 1, 1000, 40'000, 600'000}) {
    Buffer<int64_t> buffer(budget, count);
    EXPECT_EQ(reinterpret_cast<uintptr_t>(buffer.data()) % 64, 0);
    EXPECT_EQ(std::ranges::count(buffer.span(), 0), count);
    std::ranges::fill(buffer.span(), -1);
    Buffer<int64_t> other(budget, 5);
    other = std::move(buffer);
    EXPECT_EQ(budget.available(), 64 * kMegabyte - 8 * count);
  }
  EXPECT_EQ(budget.available(), 64 * kMegabyte);
}

TEST(BufferTest, SizeDoesNotWrap) {
  Budget budget;
  EXPECT_EQ(FailureOf([&] { Buffer<int64_t>(budget, (size_t{1} << 61) + 1); }),
            msg::kOverMemory.name);
}

TEST(BufferTest, SystemMayRefuseWhatTheUserAllowed) {
  Budget budget({.memory_bytes = size_t{1} << 62});
  EXPECT_EQ(FailureOf([&] { Block(budget, size_t{1} << 61); }), msg::kMemoryRefused.name);
  EXPECT_EQ(budget.available(), size_t{1} << 62);
}

// A made-up /proc and /sys.
class SpareMemoryTest : public testing::Test {
 protected:
  void SetUp() override { Write("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable: 1000 kB\n"); }
  void TearDown() override { std::filesystem::remove_all(root_); }

  void Write(const std::string& name, const std::string& text) {
    const std::filesystem::path path = root_ + name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path) << text;
  }

  const std::string root_ = testing::TempDir() + "pile_root_" + std::to_string(getpid()) + "/";
};

TEST_F(SpareMemoryTest, LeavesAMarginOfWhatIsAvailable) { EXPECT_EQ(SpareMemory(root_), 819'200); }

TEST_F(SpareMemoryTest, ObeysAGroupAboveItsOwn) {
  Write("proc/self/cgroup", "0::/box/job\n");
  Write("sys/fs/cgroup/box/job/memory.max", "max\n");
  Write("sys/fs/cgroup/box/memory.max", "50000\n");
  Write("sys/fs/cgroup/box/memory.current", "30000\n");
  Write("sys/fs/cgroup/box/memory.stat", "anon 5\ninactive_file 20000\n");
  EXPECT_EQ(SpareMemory(root_), 32'000);
}

TEST_F(SpareMemoryTest, ObeysTheFirstVersionOfGroups) {
  Write("proc/self/cgroup", "5:cpu:/\n4:memory:/not/mounted/here\n");
  Write("sys/fs/cgroup/memory/memory.limit_in_bytes", "10000\n");
  EXPECT_EQ(SpareMemory(root_), 8'000);
}

TEST(ThreadsTest, WorkersRunAtTheSameTime) {
  Context context({.threads = 4});
  for (const int workers : {1, 3, 2, 4, 4}) {
    std::atomic<int> arrived = 0;
    std::vector<std::thread::id> threads(workers);
    context.InParallel(workers, [&](int worker) {
      threads[worker] = std::this_thread::get_id();
      for (++arrived; arrived < workers;) std::this_thread::yield();
    });
    EXPECT_EQ(threads[0], std::this_thread::get_id());
    EXPECT_EQ(std::set(threads.begin(), threads.end()).size(), workers);
  }
}

TEST(ThreadsTest, AWorkersFailureReachesTheCallerOnce) {
  Context context({.threads = 2, .limits = {.seconds = 0}});
  const auto tick_on_second = [&](int worker) {
    if (worker == 1) context.budget().Tick();
  };
  EXPECT_EQ(FailureOf([&] { context.InParallel(2, tick_on_second); }), msg::kOverTime.name);
  EXPECT_EQ(FailureOf([&] { context.InParallel(2, [](int) {}); }), "");
}

}  // namespace
}  // namespace pile::exec
