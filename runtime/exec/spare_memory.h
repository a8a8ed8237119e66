#pragma once

#include <cstddef>
#include <string>

namespace pile::exec {

// The bytes that this process can still take without being killed or swapped out: the least that
// the machine, its control groups and its own resource limits allow, less a margin. `root` is the
// folder that holds proc and sys, with its final slash.
size_t SpareMemory(const std::string& root);

}  // namespace pile::exec
