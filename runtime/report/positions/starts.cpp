#include "runtime/report/positions/starts.h"

#include <algorithm>
#include <map>

#include "compiler/ir/rewrite.h"

namespace pile::report {

Text ParamsText(const ir::Task& task, const Params& params) {
  std::vector<Text> parts;
  for (size_t i = 0; i < params.size(); ++i) {
    parts.push_back(Text::Join({task.loops[i].name, params[i]}, " = "));
  }
  return Text::Join(std::move(parts), ", ");
}

bool SameStarts(ir::Module& module, const ir::Task& a, const ir::Task& b) {
  if (a.game != b.game || a.loops.size() != b.loops.size()) return false;
  // Each task has variables of its own.
  std::map<ir::Expr, ir::Expr> as_in_a;
  for (size_t i = 0; i < a.loops.size(); ++i) {
    as_in_a[module.Read(b.loops[i].var)] = module.Read(a.loops[i].var);
  }
  const auto same = [&](ir::Expr in_a, ir::Expr in_b) {
    return in_a == ir::Substitute(module, in_b, as_in_a);
  };
  const auto same_loop = [&](const ir::Loop& x, const ir::Loop& y) {
    return x.open == y.open && same(x.list, y.list);
  };
  const auto same_start = [&](const auto& x, const auto& y) {
    return std::ranges::equal(x, y, same);
  };
  return std::ranges::equal(a.loops, b.loops, same_loop) &&
         std::ranges::equal(a.starts, b.starts, same_start);
}

}  // namespace pile::report
