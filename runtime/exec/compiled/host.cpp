#include "runtime/exec/compiled/host.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "compiler/ir/divisors.h"
#include "runtime/exec/bags.h"

namespace pile::exec {
namespace {

using abi::Service;
using abi::Status;

constexpr size_t kFirstCapacity = 16;

size_t OutputsOf(const Plan& plan) {
  return plan.branches().empty() ? 0 : plan.branches()[0].outputs.size();
}

std::span<const int64_t> ListAt(int64_t address, int64_t length) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return {reinterpret_cast<const int64_t*>(address), static_cast<size_t>(length)};
}

}  // namespace

Host::Host(const abi::Code& code, const Plan& plan, Budget& budget, ir::BagPool& bags)
    : code_(code),
      budget_(budget),
      bags_(bags),
      inputs_(plan.inputs()),
      outputs_(OutputsOf(plan)),
      spare_((inputs_.size() + outputs_.size()) * abi::kMostLanes),
      stores_(code.stores),
      lists_(code.stores) {
  Call::inputs = inputs_.data();
  Call::outputs = outputs_.data();
  stores = stores_.data();
  fuel = abi::kFullFuel;
  serve = ServeOrStop;
}

Status Host::Map(Batch inputs, std::span<int64_t* const> outputs) {
  return RunInVectors(inputs.count, outputs, [&](size_t from, size_t part, int64_t* spare) {
    for (size_t i = 0; i < inputs_.size(); ++i) {
      inputs_[i] = inputs.columns[i] + from;
      if (part >= static_cast<size_t>(code_.lanes)) continue;
      std::copy_n(inputs_[i], part, spare + i * abi::kMostLanes);
      inputs_[i] = spare + i * abi::kMostLanes;
    }
  });
}

Status Host::MapRun(std::span<const int64_t> first, int axis, size_t rows,
                    std::span<int32_t* const> outputs) {
  return RunInVectors(rows, outputs, [&](size_t from, size_t, int64_t* spare) {
    std::copy_n(first.begin(), inputs_.size(), spare);
    spare[axis] += static_cast<int64_t>(from);
    inputs_[0] = spare;
  });
}

template <typename T, typename PointInputs>
Status Host::RunInVectors(size_t rows, std::span<T* const> outputs, PointInputs point_inputs) {
  const size_t rest = rows & (code_.lanes - 1);
  const size_t whole = rows - rest;
  int64_t* spare_inputs = spare_.data() + outputs_.size() * abi::kMostLanes;
  if (whole > 0) {
    point_inputs(0, whole, spare_inputs);
    std::ranges::copy(outputs, outputs_.begin());
    if (const Status status = Run(whole); status != Status::kDone) return status;
  }
  if (rest == 0) return Status::kDone;
  point_inputs(whole, rest, spare_inputs);
  for (size_t i = 0; i < outputs.size(); ++i) outputs_[i] = &spare_[i * abi::kMostLanes];
  const Status status = Run(rest);
  for (size_t i = 0; i < outputs.size(); ++i) {
    std::memcpy(outputs[i] + whole, outputs_[i], rest * sizeof(T));
  }
  return status;
}

Status Host::Expand(Batch inputs, size_t begin, size_t rows, const Visit& visit) {
  if (sources == nullptr) {
    rows_ = {budget_, outputs_.size() * kBatch};
    sources_ = {budget_, kBatch};
    for (size_t i = 0; i < outputs_.size(); ++i) {
      outputs_[i] = &rows_[i * kBatch];
      row_columns_.push_back(&rows_[i * kBatch]);
    }
    sources = sources_.data();
  }
  for (size_t i = 0; i < inputs_.size(); ++i) inputs_[i] = inputs.columns[i] + begin;
  first_source = static_cast<int64_t>(begin);
  visit_ = &visit;
  return Run(rows);
}

Status Host::Run(size_t rows) {
  count = static_cast<int64_t>(rows);
  const Status status = code_.run(this);
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  return status;
}

int64_t Host::ServeOrStop(abi::Call* call, Service service, int64_t a, int64_t b,
                          int64_t c) noexcept {
  auto* host = static_cast<Host*>(call);
  try {
    return host->Serve(service, a, b, c);
  } catch (...) {
    host->failure_ = std::current_exception();
    return abi::kStop;
  }
}

int64_t Host::Serve(Service service, int64_t a, int64_t b, int64_t c) {
  switch (service) {
    case Service::kTick:
      budget_.Tick();
      break;
    case Service::kFlush: {
      const Rows rows{static_cast<int>(a), sources, {row_columns_, static_cast<size_t>(b)}};
      return (*visit_)(rows) ? 0 : abi::kStop;
    }
    case Service::kGrow:
      Reserve(a, std::max(kFirstCapacity, 2 * lists_[a].size()));
      break;
    case Service::kDistinct:
      stores_[a].value = std::ssize(SortDistinct(lists_[a].span().first(stores_[a].value)));
      break;
    case Service::kDivisors:
      ir::ListDivisors(static_cast<ir::Op>(c), b, divisors_, [this] { budget_.Tick(); });
      Assign(a, divisors_);
      break;
    case Service::kLoadBag:
      Assign(a, bags_[b]);
      break;
    case Service::kMakeBag:
      return InternBag(bags_, budget_, ListAt(b, c));
    case Service::kClearSet:
      sets_.erase(a);
      sets_.try_emplace(a, budget_);
      break;
    case Service::kAddToSet:
      sets_.at(a).lists.Insert(ListAt(b, c));
      break;
    case Service::kJoinSet:
      Assign(a, sets_.at(a).lists.Join(sets_.at(a).storage).items());
      break;
  }
  return 0;
}

void Host::Reserve(int64_t store, size_t capacity) {
  Buffer<int64_t> larger(budget_, capacity);
  std::ranges::copy(lists_[store].span(), larger.data());
  stores_[store].items = larger.data();
  stores_[store].capacity = static_cast<int64_t>(capacity);
  lists_[store] = std::move(larger);
}

void Host::Assign(int64_t store, std::span<const int64_t> items) {
  if (items.size() > lists_[store].size()) Reserve(store, std::bit_ceil(items.size()));
  std::ranges::copy(items, stores_[store].items);
  stores_[store].value = std::ssize(items);
}

}  // namespace pile::exec
