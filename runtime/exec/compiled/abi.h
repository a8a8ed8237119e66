#pragma once

// All that the executable and the JIT module know of each other. Each has its own copy of the C++
// library, so no exception and no ownership of memory passes between them.

#include <cstdint>

#include "runtime/exec/plan.h"

namespace pile::exec::abi {

// Where generated code keeps a list that it has built, or the result of a loop.
struct Store {
  int64_t ready = 0;
  int64_t value = 0;  // the result, or the list's length
  int64_t* items = nullptr;
  int64_t capacity = 0;
};

// What generated code asks of its host, and the arguments. A list is its address and its length.
enum class Service : int64_t {
  kTick,
  kFlush,     // branch, count: hands the rows in the outputs to the visitor
  kGrow,      // store
  kDistinct,  // store
  kDivisors,  // store, number, ir::Op
  kLoadBag,   // store, bag
  kMakeBag,   // unused, list; returns the bag
  kClearSet,  // store
  kAddToSet,  // store, list
  kJoinSet,   // store
};

// What a service returns when the code must leave at once. Other results are not negative.
inline constexpr int64_t kStop = -1;

struct Call {
  // Columns; for MapRun, the first is the first row.
  const int64_t* const* inputs = nullptr;
  void* const* outputs = nullptr;
  uint32_t* sources = nullptr;  // for Expand
  int64_t count = 0;
  int64_t first_source = 0;
  Store* stores = nullptr;
  int64_t fuel = 0;  // turns of loops until the next kTick
  int64_t (*serve)(Call*, Service, int64_t, int64_t, int64_t) noexcept = nullptr;
};

inline constexpr int64_t kFullFuel = int64_t{1} << 15;

// Generated code only tells that there was a fault. The interpreter then finds which, and where.
enum class Status : int64_t { kDone, kFaulted, kStopped };

enum class Entry { kMap, kMapRun, kExpand };

struct Request {
  const ir::Module& module;
  const Plan& plan;
  const analysis::Box& input_ranges;
  Entry entry;
  int axis = 0;  // of MapRun
};

inline constexpr int kMostLanes = 16;

struct Code {
  Status (*run)(Call*) = nullptr;  // null if there is no code
  // Why not, until the next request; null if the routine is only too large to be worth it.
  const char* error = nullptr;
  int stores = 0;
  // It reads and writes whole vectors of this many rows, even past the count.
  int lanes = 1;
};

// For one thread at a time. Code lives as long as its compiler.
class Compiler {
 public:
  virtual ~Compiler() = default;
  virtual Code Compile(const Request& request) noexcept = 0;
};

// The module's only export.
using MakeCompiler = Compiler* (*)() noexcept;
inline constexpr char kMakeCompilerName[] = "PileMakeCompiler";

}  // namespace pile::exec::abi
