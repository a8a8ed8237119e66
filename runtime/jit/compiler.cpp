// The module's entry point: turns generated functions into machine code with ORC.

#include <llvm/ExecutionEngine/Orc/LLJIT.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Pass.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Transforms/Scalar.h>
#include <llvm/Transforms/Utils.h>

#include <mutex>
#include <stdexcept>
#include <string>

#include "runtime/jit/entries.h"

namespace pile::jit {
namespace {

namespace abi = exec::abi;

void Check(llvm::Error error) {
  if (error) throw std::runtime_error(llvm::toString(std::move(error)));
}

template <typename T>
T Checked(llvm::Expected<T> expected) {
  Check(expected.takeError());
  return std::move(*expected);
}

// The code is generated already hoisted, narrowed and in vectors, so little is left to do.
void Tidy(llvm::Function& function) {
  llvm::legacy::FunctionPassManager passes(function.getParent());
  passes.add(llvm::createPromoteMemoryToRegisterPass());
  passes.add(llvm::createEarlyCSEPass());
  passes.add(llvm::createCFGSimplificationPass());
  passes.add(llvm::createDeadCodeEliminationPass());
  passes.add(llvm::createSinkingPass());
  passes.doInitialization();
  passes.run(function);
}

class OrcCompiler final : public abi::Compiler {
 public:
  abi::Code Compile(const abi::Request& request) noexcept override {
    try {
      if (jit_ == nullptr) Start();
      return CompileOrThrow(request);
    } catch (const std::exception& failure) {
      error_ = failure.what();
      return {.error = error_.c_str()};
    }
  }

 private:
  void Start() {
    // LLVM's own registry is global, and is not safe to fill from two threads.
    static std::once_flag registered;
    std::call_once(registered, [] {
      llvm::InitializeNativeTarget();
      llvm::InitializeNativeTargetAsmPrinter();
    });
    jit_ = Checked(
        llvm::orc::LLJITBuilder().setPlatformSetUp(llvm::orc::setUpInactivePlatform).create());
  }

  abi::Code CompileOrThrow(const abi::Request& request) {
    auto context = std::make_unique<llvm::LLVMContext>();
    auto module = std::make_unique<llvm::Module>("routine", *context);
    module->setDataLayout(jit_->getDataLayout());
    const std::string name = "routine" + std::to_string(++functions_);
    auto* type = llvm::FunctionType::get(llvm::Type::getInt64Ty(*context),
                                         {llvm::PointerType::getUnqual(*context)}, false);
    auto* function = llvm::Function::Create(type, llvm::Function::ExternalLinkage, name, *module);
    function->setDoesNotThrow();

    std::optional<abi::Code> code = Generate(request, *function);
    if (!code) return {};
    std::string flaws;
    llvm::raw_string_ostream report(flaws);
    if (llvm::verifyFunction(*function, &report)) throw std::logic_error(flaws);
    Tidy(*function);
    Check(jit_->addIRModule({std::move(module), std::move(context)}));
    code->run = Checked(jit_->lookup(name)).toPtr<abi::Status(abi::Call*)>();
    return *code;
  }

  std::unique_ptr<llvm::orc::LLJIT> jit_;
  int functions_ = 0;
  std::string error_;
};

}  // namespace
}  // namespace pile::jit

extern "C" [[gnu::visibility("default")]] pile::exec::abi::Compiler* PileMakeCompiler() noexcept {
  return new (std::nothrow) pile::jit::OrcCompiler;
}
