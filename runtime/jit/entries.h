#pragma once

#include <llvm/IR/Function.h>

#include <optional>

#include "runtime/exec/compiled/abi.h"

namespace pile::jit {

// Generates the body of the requested entry point, and returns what its host must know of it.
// Returns nothing if the code would be too large.
std::optional<exec::abi::Code> Generate(const exec::abi::Request& request,
                                        llvm::Function& function);

}  // namespace pile::jit
