#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <iostream>

#include "cli/entry.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {

// What shells expect of a program that Ctrl-C has stopped.
constexpr int kInterruptedStatus = 128 + SIGINT;

std::atomic<bool> interrupted = false;

#ifdef __GLIBC__
// An exam task touches a megabyte of heap, and faulting that in page by page is a fifth of its
// time. This moves the top of the heap to the start of one huge page, ahead of the parser's set-up.
[[gnu::constructor(101)]] void StartHeapOnHugePage() {
  constexpr size_t kHugePage = size_t{2} << 20;
  mallopt(M_MMAP_THRESHOLD, 4 * kHugePage);
  mallopt(M_TRIM_THRESHOLD, 4 * kHugePage);
  char* const block = static_cast<char*>(std::malloc(2 * kHugePage));
  if (block == nullptr) return;
  const size_t gap = kHugePage - reinterpret_cast<uintptr_t>(block) % kHugePage;
  madvise(block + gap, kHugePage, MADV_HUGEPAGE);
  // Never touched, so it takes no memory.
  [[maybe_unused]] static void* volatile filler = std::realloc(block, gap);
}
#endif

std::string_view Variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

pile::Language LanguageOfLocale() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (Variable(name).empty()) continue;
    return Variable(name).starts_with("ru") ? pile::Language::kRussian : pile::Language::kEnglish;
  }
  return pile::Language::kEnglish;
}

pile::cli::Device DeviceAt(int descriptor) {
  pile::cli::Device device;
  winsize size{};
  device.terminal = ioctl(descriptor, TIOCGWINSZ, &size) == 0;
  device.colour = device.terminal && Variable("NO_COLOR").empty() && Variable("TERM") != "dumb";
  if (size.ws_col > 0) device.columns = size.ws_col;
  return device;
}

// The first Ctrl-C asks the work to stop, and breaks off a read; a second kills the process.
void CatchSignals() {
  struct sigaction action{};
  action.sa_handler = [](int) { interrupted = true; };
  action.sa_flags = SA_RESETHAND;
  sigaction(SIGINT, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace

int main(int argc, char** argv) {
  CatchSignals();
  const pile::ExitStatus status = pile::cli::Main(
      {argv + 1, argv + argc},
      {std::cin, std::cout, std::cerr, DeviceAt(STDIN_FILENO), DeviceAt(STDOUT_FILENO),
       DeviceAt(STDERR_FILENO), LanguageOfLocale(), &interrupted});
  return interrupted ? kInterruptedStatus : static_cast<int>(status);
}
