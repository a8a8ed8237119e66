#include "cli/files.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "compiler/messages/command.h"
#include "compiler/syntax/limits.h"
#include "tests/support/run_pilec.h"

namespace pile::cli {
namespace {

namespace fs = std::filesystem;
using test::RunPilec;
using test::Says;

class Files : public testing::Test {
 protected:
  void SetUp() override { fs::create_directories(folder_); }
  void TearDown() override { fs::remove_all(folder_); }

  std::string Path(const std::string& name) const { return folder_ / name; }
  std::string Write(const std::string& name, const std::string& text) const {
    WriteFile(Path(name), text);
    return Path(name);
  }

 private:
  fs::path folder_ = fs::temp_directory_path() / ("pilec тест " + std::to_string(getpid()));
};

TEST_F(Files, AGameAndItsImportAreFoundUnderAnyPath) {
  Write("клуб 1.pile", "const N = 4");
  const std::string game = Write("моя игра.pile", "import \"клуб 1.pile\"\nheaps N\nmoves -1");
  EXPECT_EQ(RunPilec({"run", game, "-q"}).out, "second 2\n");
}

TEST_F(Files, WhatCannotBeReadGetsItsCause) {
  Write("game.pile.txt", "heaps 1");
  const test::Ran missing = RunPilec({"run", Path("game.pile")});
  EXPECT_EQ(missing.status, 2);
  EXPECT_TRUE(Says(missing.err, msg::kCannotReadFile));
  EXPECT_TRUE(Says(missing.err, msg::kReasonNoSuchFile));
  EXPECT_THAT(missing.err, testing::HasSubstr("game.pile.txt"));
  EXPECT_TRUE(Says(RunPilec({"run", Path("")}).err, msg::kReasonIsFolder));
  EXPECT_TRUE(Says(RunPilec({"test", Path("")}).err, msg::kNoGamesInFolder));
  EXPECT_TRUE(Says(RunPilec({"run", Write("empty.pile", "")}).err, msg::kFileIsEmpty));
}

TEST_F(Files, ReadingStopsJustPastTheLimit) {
  constexpr size_t kLimit = syntax::kMaxFileBytes;
  EXPECT_EQ(ReadFile(Write("long", std::string(kLimit, ' '))).size(), kLimit);
  const std::string longer = Write("longer", std::string(3 * kLimit, ' '));
  EXPECT_LT(ReadFile(longer).size(), 2 * kLimit);
  EXPECT_EQ(RunPilec({"run", longer}).status, 3);
}

TEST_F(Files, AFileIsReplacedThroughItsLinkAndKeepsItsPermissions) {
  fs::permissions(Write("real", "old"), fs::perms::owner_all);
  fs::create_symlink("real", Path("link"));
  Write("link", "new");
  EXPECT_TRUE(fs::is_symlink(Path("link")));
  EXPECT_EQ(ReadFile(Path("real")), "new");
  EXPECT_EQ(fs::status(Path("real")).permissions(), fs::perms::owner_all);
}

TEST_F(Files, AFailedWriteLeavesNothingBehind) {
  fs::create_directory(Path("folder"));
  try {
    Write("folder", "text");
    FAIL();
  } catch (const Failure& failure) {
    EXPECT_EQ(&failure.cause(), &msg::kCannotWriteFile);
  }
  EXPECT_EQ(std::distance(fs::directory_iterator(Path("")), {}), 1);
}

// Standard output that fails as `fail` says.
class Broken : public std::streambuf {
 public:
  explicit Broken(void (*fail)()) : fail_(fail) {}

  std::string ErrorOfRun() {
    std::istringstream in("heaps 3; moves -1");
    std::ostream out(this);
    std::ostringstream err;
    EXPECT_NE(Main({"run", "-"}, {in, out, err}), ExitStatus::kDone);
    return err.str();
  }

 private:
  int overflow(int /*byte*/) override {
    fail_();
    return traits_type::eof();
  }

  void (*fail_)();
};

TEST(Output, AFailureGetsItsCause) {
  const std::string full = Broken([] { errno = ENOSPC; }).ErrorOfRun();
  EXPECT_TRUE(Says(full, msg::kCannotWriteOutput) && Says(full, msg::kReasonDiskFull)) << full;
  EXPECT_TRUE(Says(Broken([] { errno = EPIPE; }).ErrorOfRun(), msg::kReasonPipeClosed));
  EXPECT_TRUE(Says(Broken([] { throw std::logic_error("x"); }).ErrorOfRun(), msg::kInternalFault));
}

}  // namespace
}  // namespace pile::cli
