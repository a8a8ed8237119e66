#include "runtime/exec/compiled/jit.h"

#include <dlfcn.h>

#include <string>
#include <utility>

#include "compiler/messages/exec.h"

namespace pile::exec {
namespace {

using std::chrono::microseconds;

// Roughly as measured on one core of a server processor.
constexpr microseconds kLoadingCost{6000};
constexpr microseconds kRoutineCost{4000};
constexpr microseconds kStepCost{200};

// Relative to the folder of the program or shared library; empty in a build without the module.
constexpr std::string_view kModulePath = PILE_JIT_MODULE;

// The module is never unloaded: LLVM does not expect it.
abi::MakeCompiler LoadModule() {
  // The loader puts for $ORIGIN the folder of the file that holds this code.
  const std::string path = "$ORIGIN/" + std::string(kModulePath);
  void* module = dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL);
  void* entry = module == nullptr ? nullptr : dlsym(module, abi::kMakeCompilerName);
  if (entry == nullptr) throw NoJit(dlerror());
  return reinterpret_cast<abi::MakeCompiler>(entry);
}

}  // namespace

bool Jit::IsBuilt() { return !kModulePath.empty(); }

abi::Code Jit::Compile(const abi::Request& request) {
  const std::lock_guard lock(mutex_);
  if (!loaded_) {
    compiler_.reset(LoadModule()());
    loaded_ = true;
  }
  const abi::Code code = compiler_->Compile(request);
  if (code.error != nullptr) throw NoJit(code.error);
  return code;
}

std::chrono::nanoseconds Jit::CostOf(const Plan& plan) const {
  return (loaded_ ? microseconds{} : kLoadingCost) + kRoutineCost + kStepCost * plan.size();
}

Failure NoJit(const Text& reason) {
  return Failure::BadInput({.cause = {msg::kJitUnavailable, reason}, .notes = {msg::kJitWayOut}});
}

}  // namespace pile::exec
