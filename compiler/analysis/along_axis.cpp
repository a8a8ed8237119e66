#include "compiler/analysis/along_axis.h"

#include <numeric>

namespace pile::analysis {
namespace {

using ir::Expr;
using ir::Op;

// Whoever uses a drift tabulates one period of it.
constexpr int64_t kLongestPeriod = 4096;
// Keeps the products below inside 64 bits.
constexpr int64_t kMaxRise = int64_t{1} << 24;
constexpr int kMaxPolynomialDepth = 12;

}  // namespace

AlongAxis::AlongAxis(ir::Module& module, const Box& box)
    : module_(&module),
      box_(box),
      x_(module.Slot(static_cast<int>(box.size()) - 1)),
      ranges_(module, box) {}

bool AlongAxis::Varies(Expr expr) {
  if (const auto known = varies_.find(expr); known != varies_.end()) return known->second;
  const bool varies = expr == x_ || std::ranges::any_of(module()[expr].operands,
                                                        [&](Expr part) { return Varies(part); });
  return varies_[expr] = varies;
}

std::optional<Drift> AlongAxis::DriftOf(Expr expr) {
  if (!Varies(expr)) return Drift{};
  if (expr == x_) return Drift{.rise = 1};
  if (const auto known = drifts_.find(expr); known != drifts_.end()) return known->second;
  std::optional<Drift> drift = Derive(module()[expr]);
  if (drift && (drift->period > kLongestPeriod || std::abs(drift->rise) > kMaxRise)) drift.reset();
  return drifts_[expr] = drift;
}

std::optional<int64_t> AlongAxis::PeriodOf(Expr expr) {
  const std::optional<Drift> drift = DriftOf(expr);
  if (!drift || drift->rise != 0) return {};
  return drift->period;
}

std::optional<Drift> AlongAxis::Derive(const ir::Node& node) {
  const auto small_constant = [&](size_t operand) -> int64_t {
    const int64_t value = module().AsConst(node.operands[operand]).value_or(0);
    return value >= -kMaxRise && value <= kMaxRise ? value : 0;
  };
  if (node.op == Op::kMod && small_constant(1) > 0) {
    const auto period = PeriodModulo(node.operands[0], small_constant(1), 0);
    return period ? std::optional(Drift{*period}) : std::nullopt;
  }
  int64_t period = 1;
  for (const Expr operand : node.operands) {
    const std::optional<Drift> drift = DriftOf(operand);
    if (!drift || period > kLongestPeriod) return {};
    period = std::lcm(period, drift->period);
  }
  const auto rise = [&](Expr operand) {
    return DriftOf(operand)->rise * (period / DriftOf(operand)->period);
  };
  if (std::ranges::all_of(node.operands, [&](Expr operand) { return rise(operand) == 0; })) {
    return Drift{period};
  }
  const int64_t a = rise(node.operands.front());
  const int64_t b = rise(node.operands.back());
  if (node.op == Op::kAdd || node.op == Op::kSub) {
    return Drift{period, node.op == Op::kAdd ? a + b : a - b};
  }
  if (node.op == Op::kMul && (small_constant(0) != 0 || small_constant(1) != 0)) {
    return Drift{period, a * small_constant(1) + b * small_constant(0)};
  }
  if (node.op == Op::kDiv && small_constant(1) > 0) {
    const int64_t common = std::gcd(a, small_constant(1));
    return Drift{period * (small_constant(1) / common), a / common};
  }
  return {};
}

// A polynomial repeats modulo m whenever its parts do.
std::optional<int64_t> AlongAxis::PeriodModulo(Expr expr, int64_t modulus, int depth) {
  if (const auto drift = DriftOf(expr)) {
    return drift->period * (modulus / std::gcd(drift->rise, modulus));
  }
  const ir::Node& node = module()[expr];
  const bool polynomial = node.op == Op::kAdd || node.op == Op::kSub || node.op == Op::kMul;
  if (!polynomial || depth == kMaxPolynomialDepth) return {};
  const auto a = PeriodModulo(node.operands[0], modulus, depth + 1);
  const auto b = PeriodModulo(node.operands[1], modulus, depth + 1);
  if (!a || !b || std::max(*a, *b) > kLongestPeriod) return {};
  return std::lcm(*a, *b);
}

}  // namespace pile::analysis
