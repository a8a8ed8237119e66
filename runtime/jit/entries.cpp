#include "runtime/jit/entries.h"

#include <algorithm>
#include <cstddef>

#include "runtime/exec/kernel.h"
#include "runtime/jit/lowering.h"

namespace pile::jit {
namespace {

using exec::Plan;
using llvm::Value;

// Map's columns are 64 bits wide, so more lanes would not fit the registers.
constexpr int kMapLanes = 8;

class Generator {
 public:
  Generator(const abi::Request& request, llvm::Function& function)
      : request_(request),
        plan_(request.plan),
        flow_(function),
        builder_(flow_.builder()),
        word_(builder_.getInt64Ty()),
        lowering_(request, flow_),
        arithmetic_(lowering_.arithmetic()),
        count_(flow_.Load(flow_.CallField(offsetof(abi::Call, count), word_))) {}

  abi::Code Generate() {
    const size_t outputs = plan_.branches().empty() ? 0 : plan_.branches()[0].outputs.size();
    const bool is_run = request_.entry == abi::Entry::kMapRun;
    inputs_ = LoadPointers(offsetof(abi::Call, inputs), is_run ? 1 : plan_.inputs());
    outputs_ = LoadPointers(offsetof(abi::Call, outputs), outputs);
    if (request_.entry == abi::Entry::kExpand) {
      for (size_t branch = 0; branch < plan_.branches().size(); ++branch) Expand(branch);
    } else {
      if (FitsVectors()) lanes_ = is_run ? abi::kMostLanes : kMapLanes;
      is_run ? MapRun() : Map();
    }
    flow_.Finish();
    return {.stores = lowering_.stores(), .lanes = lanes_};
  }

 private:
  // The rows that one branch has given since the visitor last had any.
  struct Pending {
    size_t branch;
    Place count;
    Value* sources;
    Value* source;
  };

  std::vector<Value*> LoadPointers(size_t offset, size_t count) {
    llvm::Type* pointer = builder_.getPtrTy();
    Value* array = flow_.Load(flow_.CallField(offset, pointer));
    std::vector<Value*> pointers(count);
    for (size_t i = 0; i < count; ++i) {
      pointers[i] = flow_.Load(flow_.Field(array, i * sizeof(void*), pointer));
    }
    return pointers;
  }

  bool FitsVectors() const {
    for (int step = 0; step < std::ssize(plan_); ++step) {
      if (!lowering_.IsPlain(step) || Arithmetic::IsCall(plan_[step].op)) return false;
    }
    return true;
  }

  llvm::Type* Lanes(unsigned width) {
    llvm::Type* lane = builder_.getIntNTy(width);
    return lanes_ == 1 ? lane : llvm::FixedVectorType::get(lane, lanes_);
  }

  analysis::Interval RangeOfInput(int input) const {
    const analysis::Box& box = request_.input_ranges;
    return input < std::ssize(box) && !box[input].empty() ? box[input] : analysis::Interval{};
  }

  // `first`, and the numbers after it in the other lanes.
  Value* Ascending(Value* first, unsigned width) {
    if (lanes_ == 1) return first;
    return builder_.CreateAdd(arithmetic_.Convert({first}, Lanes(width)),
                              builder_.CreateStepVector(Lanes(width)));
  }

  void ForEachRow(llvm::function_ref<void(Value*)> body) {
    const Lowering::Region region(lowering_);
    Value* last =
        builder_.CreateAnd(builder_.CreateSub(count_, flow_.Word(1)), flow_.Word(-lanes_));
    flow_.Loop(flow_.Word(0), last, body, lanes_);
  }

  Scope OpenRow(Value* row) {
    std::vector<Number> inputs;
    for (int i = 0; i < plan_.inputs(); ++i) {
      Number& input = inputs.emplace_back(
          Number{flow_.Load(flow_.Item(inputs_[i], row, Lanes(64))), RangeOfInput(i)});
      if (lanes_ == 1) continue;
      input.bits = arithmetic_.Convert(input, Lanes(Arithmetic::WidthOf(input.range)));
    }
    return lowering_.Open(lowering_.outermost(), exec::kInputsVar, std::move(inputs));
  }

  void Map() {
    ForEachRow([&](Value* row) { WriteOutputs(OpenRow(row), row, 64); });
  }

  void MapRun() {
    const int axis = request_.axis;
    std::vector<Number> fixed(plan_.inputs());
    for (int i = 0; i < plan_.inputs(); ++i) {
      fixed[i] = {flow_.Load(flow_.Item(inputs_[0], flow_.Word(i), word_)), RangeOfInput(i)};
    }
    const Number first = std::exchange(fixed[axis], {});
    const Scope run = lowering_.Open(lowering_.outermost(), exec::kInputsVar, std::move(fixed));
    const Place along = flow_.Local(Ascending(first.bits, Arithmetic::WidthOf(first.range)));
    ForEachRow([&](Value* row) {
      std::vector<Number> moving(plan_.inputs());
      Value* here = flow_.Load(along);
      moving[axis] = {here, first.range};
      flow_.Store(along, builder_.CreateAdd(here, llvm::ConstantInt::get(along.type, lanes_)));
      WriteOutputs(lowering_.Open(run, exec::kInputsVar, std::move(moving)), row, 32);
    });
  }

  void WriteOutputs(const Scope& scope, Value* row, unsigned width) {
    Value* fault = nullptr;
    for (size_t i = 0; i < outputs_.size(); ++i) {
      const Number output = lowering_.Compute(plan_.branches()[0].outputs[i], scope);
      flow_.Store(flow_.Item(outputs_[i], row, Lanes(width)),
                  arithmetic_.Convert(output, Lanes(width)));
      fault = arithmetic_.Either(fault, output.fault);
    }
    if (fault == nullptr || !fault->getType()->isVectorTy()) return flow_.FaultIf(fault);
    // The lanes past the last row hold anything.
    llvm::Type* bits = builder_.getIntNTy(lanes_);
    Value* lanes = builder_.CreateBitCast(fault, bits);
    flow_.IfRarely(builder_.CreateIsNotNull(lanes), [&] {
      Value* lane =
          builder_.CreateBinaryIntrinsic(llvm::Intrinsic::cttz, lanes, builder_.getTrue());
      flow_.FaultIf(builder_.CreateICmpSLT(
          builder_.CreateAdd(row, builder_.CreateZExt(lane, word_)), count_));
    });
  }

  void Expand(size_t branch) {
    Pending pending{branch, flow_.Local(flow_.Word(0)),
                    flow_.Load(flow_.CallField(offsetof(abi::Call, sources), builder_.getPtrTy()))};
    Value* first_source = flow_.Load(flow_.CallField(offsetof(abi::Call, first_source), word_));
    ForEachRow([&](Value* row) {
      pending.source =
          builder_.CreateTrunc(builder_.CreateAdd(first_source, row), builder_.getInt32Ty());
      RunClauses(pending, 0, OpenRow(row));
    });
    flow_.If(builder_.CreateIsNotNull(flow_.Load(pending.count)), [&] { Flush(pending); });
  }

  void RunClauses(const Pending& pending, size_t next, const Scope& scope) {
    const Plan::Branch& branch = plan_.branches()[pending.branch];
    if (next == branch.clauses.size() || IsPlainFrom(branch, next)) {
      return Emit(pending, next, scope, builder_.getTrue());
    }
    const Plan::Clause& clause = branch.clauses[next];
    if (clause.var.present()) {
      return lowering_.ForEach(clause.var, clause.step, scope, false,
                               [&](const Scope& inner) { RunClauses(pending, next + 1, inner); });
    }
    flow_.If(arithmetic_.IsTrue(lowering_.Require(clause.step, scope)), [&] {
      lowering_.Assuming(clause.step, [&] { RunClauses(pending, next + 1, scope); });
    });
  }

  bool IsPlainFrom(const Plan::Branch& branch, size_t next) const {
    const auto is_plain = [&](int step) { return lowering_.IsPlain(step); };
    return std::ranges::all_of(std::span(branch.clauses).subspan(next), is_plain,
                               &Plan::Clause::step) &&
           std::ranges::all_of(branch.outputs, is_plain);
  }

  // The last guards are hard to predict, so the row is always written, and counted if they hold.
  void Emit(const Pending& pending, size_t next, const Scope& scope, Value* passes) {
    const Plan::Branch& branch = plan_.branches()[pending.branch];
    const auto compute = [&](int step) {
      const Number number = lowering_.Compute(step, scope);
      if (number.fault != nullptr) flow_.FaultIf(builder_.CreateAnd(number.fault, passes));
      return number;
    };
    if (next < branch.clauses.size()) {
      const int guard = branch.clauses[next].step;
      Value* holds = builder_.CreateAnd(arithmetic_.IsTrue(compute(guard)), passes);
      return lowering_.Assuming(guard, [&] { Emit(pending, next + 1, scope, holds); });
    }
    Value* index = flow_.Load(pending.count);
    for (size_t i = 0; i < outputs_.size(); ++i) {
      Value* output = arithmetic_.Convert(compute(branch.outputs[i]), word_);
      flow_.Store(flow_.Item(outputs_[i], index, word_), output);
    }
    flow_.Store(flow_.Item(pending.sources, index, builder_.getInt32Ty()), pending.source);
    Value* count = builder_.CreateAdd(index, builder_.CreateZExt(passes, word_));
    flow_.Store(pending.count, count);
    flow_.IfRarely(builder_.CreateICmpEQ(count, flow_.Word(exec::kBatch)), [&] { Flush(pending); });
  }

  void Flush(const Pending& pending) {
    flow_.Serve(abi::Service::kFlush,
                {flow_.Word(static_cast<int64_t>(pending.branch)), flow_.Load(pending.count)});
    flow_.Store(pending.count, flow_.Word(0));
  }

  const abi::Request& request_;
  const Plan& plan_;
  Flow flow_;
  llvm::IRBuilder<>& builder_;
  llvm::Type* word_;
  Lowering lowering_;
  Arithmetic& arithmetic_;
  Value* count_;
  int lanes_ = 1;
  std::vector<Value*> inputs_;
  std::vector<Value*> outputs_;
};

}  // namespace

std::optional<abi::Code> Generate(const abi::Request& request, llvm::Function& function) {
  try {
    return Generator(request, function).Generate();
  } catch (const TooLarge&) {
    return {};
  }
}

}  // namespace pile::jit
