#include "runtime/exec/spare_memory.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <optional>
#include <string_view>

namespace pile::exec {
namespace {

// The rest is for what is not counted: code, stacks, small containers and other programs.
constexpr double kUsableShare = 0.8;

// The number after the word `key` in a file, or its first word if there is no key.
std::optional<uint64_t> ReadNumber(const std::string& path, std::string_view key = {}) {
  std::ifstream file(path);
  for (std::string word; word != key && file >> word;) {
  }
  uint64_t number = 0;
  return file >> number ? std::optional(number) : std::nullopt;
}

uint64_t Left(uint64_t limit, uint64_t used) { return limit - std::min(limit, used); }

uint64_t MachineRoom(const std::string& root) {
  if (const auto kilobytes = ReadNumber(root + "proc/meminfo", "MemAvailable:")) {
    return *kilobytes * 1024;
  }
  return static_cast<uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

// Where one version of control groups keeps its figures.
struct GroupFiles {
  std::string_view controller;  // as /proc/self/cgroup marks its line
  const char* mount;
  const char* limit;
  const char* usage;
  const char* reclaimable;
};
constexpr GroupFiles kGroupVersions[] = {
    {"::", "sys/fs/cgroup", "/memory.max", "/memory.current", "inactive_file"},
    {":memory:", "sys/fs/cgroup/memory", "/memory.limit_in_bytes", "/memory.usage_in_bytes",
     "total_inactive_file"},
};

// A limit may be set on the group or on any group above it.
uint64_t GroupRoom(const std::string& root, const GroupFiles& files, std::string group) {
  uint64_t room = UINT64_MAX;
  for (;; group.erase(group.rfind('/'))) {
    const std::string folder = (root + files.mount).append(group);
    const uint64_t limit = ReadNumber(folder + files.limit).value_or(UINT64_MAX);
    // The first version spells "no limit" as nearly 2^63.
    if (limit < uint64_t{1} << 62) {
      const uint64_t cache = ReadNumber(folder + "/memory.stat", files.reclaimable).value_or(0);
      room = std::min(room, Left(limit, Left(ReadNumber(folder + files.usage).value_or(0), cache)));
    }
    if (group.find('/') == std::string::npos) return room;
  }
}

uint64_t ContainerRoom(const std::string& root) {
  uint64_t room = UINT64_MAX;
  std::ifstream groups(root + "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    for (const GroupFiles& files : kGroupVersions) {
      const size_t at = line.find(files.controller);
      if (at == std::string::npos) continue;
      room = std::min(room, GroupRoom(root, files, line.substr(at + files.controller.size())));
    }
  }
  return room;
}

uint64_t ProcessRoom() {
  uint64_t room = UINT64_MAX;
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0) room = std::min<uint64_t>(room, limit.rlim_cur);
  }
  return room;
}

}  // namespace

size_t SpareMemory(const std::string& root) {
  const uint64_t room =
      std::min({MachineRoom(root), ContainerRoom(root), ProcessRoom(), uint64_t{SIZE_MAX}});
  return static_cast<size_t>(static_cast<double>(room) * kUsableShare);
}

}  // namespace pile::exec
