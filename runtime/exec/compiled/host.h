#pragma once

#include <exception>
#include <functional>
#include <map>
#include <vector>

#include "compiler/ir/bag_pool.h"
#include "runtime/exec/built_list.h"
#include "runtime/exec/compiled/abi.h"
#include "runtime/exec/kernel.h"

namespace pile::exec {

// Runs one piece of generated code for one thread, and serves it.
class Host : private abi::Call {
 public:
  using Visit = std::function<bool(const Rows&)>;

  Host(const abi::Code& code, const Plan& plan, Budget& budget, ir::BagPool& bags);

  // What a service or the visitor throws is thrown on from here.
  abi::Status Map(Batch inputs, std::span<int64_t* const> outputs);
  abi::Status MapRun(std::span<const int64_t> first, int axis, size_t rows,
                     std::span<int32_t* const> outputs);
  abi::Status Expand(Batch inputs, size_t begin, size_t rows, const Visit& visit);

 private:
  struct Set {
    explicit Set(Budget& budget) : storage(budget), lists(storage) {}

    Arena storage;
    ListSet lists;
  };

  template <typename T, typename PointInputs>
  abi::Status RunInVectors(size_t rows, std::span<T* const> outputs, PointInputs point_inputs);
  abi::Status Run(size_t rows);
  static int64_t ServeOrStop(abi::Call* call, abi::Service service, int64_t a, int64_t b,
                             int64_t c) noexcept;
  int64_t Serve(abi::Service service, int64_t a, int64_t b, int64_t c);
  void Reserve(int64_t store, size_t capacity);
  void Assign(int64_t store, std::span<const int64_t> items);

  const abi::Code& code_;
  Budget& budget_;
  ir::BagPool& bags_;
  std::vector<const int64_t*> inputs_;
  std::vector<void*> outputs_;
  std::vector<int64_t> spare_;  // the inputs and outputs of a last vector that is not full
  Buffer<int64_t> rows_;        // the outputs of Expand
  Buffer<uint32_t> sources_;
  std::vector<const int64_t*> row_columns_;
  const Visit* visit_ = nullptr;
  std::vector<abi::Store> stores_;
  std::vector<Buffer<int64_t>> lists_;  // the items of each store
  std::map<int64_t, Set> sets_;
  std::vector<int64_t> divisors_;
  std::exception_ptr failure_;
};

}  // namespace pile::exec
