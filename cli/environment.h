#pragma once

#include <atomic>
#include <iosfwd>

#include "compiler/base/message.h"

namespace pile::cli {

// What is known of the device behind a stream.
struct Device {
  bool terminal = false;
  bool colour = false;
  int columns = 100;
};

// All that the command sees of its process, so that a test can stand in for one.
struct Environment {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  Device in_device;
  Device out_device;
  Device err_device;
  Language language = Language::kEnglish;  // of the locale
  const std::atomic<bool>* interrupted = nullptr;
};

}  // namespace pile::cli
