#include "runtime/solve/dense/layout/terrain.h"

#include "compiler/analysis/ranges.h"
#include "compiler/analysis/reach.h"
#include "compiler/analysis/symmetry.h"
#include "compiler/analysis/undefined.h"
#include "compiler/analysis/unroll.h"
#include "compiler/ir/rewrite.h"
#include "runtime/solve/dense/layout/ranking.h"

namespace pile::solve::dense {
namespace {

using analysis::Box;
using ir::Ending;
using ir::Expr;
using ir::Op;

// Where a tree of conditionals over constants gives `wanted`.
Expr Where(ir::Module& module, Expr tree, Ending wanted) {
  const ir::Node& node = module[tree];
  if (node.op != Op::kSelect) {
    return module.Binary(Op::kEq, tree, ir::Code(module, wanted));
  }
  const Expr then = Where(module, node.operands[1], wanted);
  const Expr otherwise = Where(module, node.operands[2], wanted);
  if (module.Is(then, 1)) return module.Or(node.operands[0], otherwise);
  return module.Or(module.And(node.operands[0], then),
                   module.And(module.Not(node.operands[0]), otherwise));
}

std::map<Ending, Expr> ByEnding(ir::Module& module, Expr tree, const Box& box) {
  analysis::Ranges ranges(module, box);
  std::map<Ending, Expr> conditions;
  for (const Ending ending : {Ending::kNone, Ending::kLost, Ending::kWon, Ending::kWonInOne,
                              Ending::kDrawn, Ending::kUnknown}) {
    const Expr where = Where(module, tree, ending);
    if (!analysis::IsAlways(module, ranges, where, false)) conditions[ending] = where;
  }
  return conditions;
}

Box Symmetrical(Box box, const std::vector<std::vector<int>>& groups) {
  for (const std::vector<int>& group : groups) {
    for (const int slot : group) box[group[0]] = box[group[0]].Hull(box[slot]);
    for (const int slot : group) box[slot] = box[group[0]];
  }
  return box;
}

}  // namespace

Terrain::Terrain(const Problem& problem) {
  ir::Module& module = problem.module;
  const ir::Game& game = problem.game;
  Box starts = problem.demand.starts;
  analysis::Reach reach = analysis::FindReach(module, game, starts);
  reachable = std::move(reach.box);
  sums = std::move(reach.sums);
  // Two heaps make one row axis, which has nothing to be swapped with. A swap could break a sum.
  if (game.Count(ir::Role::kHeap) > 2 && sums.empty() && problem.tuning.Allows("symmetric-rows")) {
    alike = analysis::SymmetricHeaps(module, game);
    const analysis::Reach wider = analysis::FindReach(module, game, Symmetrical(starts, alike));
    if (wider.sums.empty() && analysis::Volume(wider.box) < 2 * analysis::Volume(reachable)) {
      starts = Symmetrical(starts, alike);
      reachable = wider.box;
    }
  }
  unfinished = analysis::UnfinishedBox(module, game, reachable);

  std::map<Expr, Expr> fixed;
  for (int slot = 0; slot < game.width(); ++slot) {
    if (reachable[slot].single()) fixed[module.Slot(slot)] = module.Const(reachable[slot].low);
  }
  for (const ir::Branch& move : ir::MoveGenerator(module, game).branches) {
    for (ir::Branch& plain : analysis::Unroll(module, analysis::Substitute(module, move, fixed))) {
      moves.push_back(std::move(plain));
    }
  }
  has_loops = analysis::AnyHasLoops(moves);
  ends = ByEnding(module, ir::EndingOf(module, game), reachable);
  if (const auto live = ends.find(Ending::kNone); live != ends.end()) {
    for (const analysis::SumBound& sum : sums) {
      live->second = module.And(sum.Holds(module), live->second);
    }
  }
  stuck_ends = ByEnding(module, ir::StuckEndingOf(module, game), reachable);

  for (int slot = 0; slot < game.width() && !has_loops && problem.tuning.Allows("ranking");
       ++slot) {
    std::vector<int64_t> values =
        SparseValues(problem, moves, slot, starts[slot], unfinished[slot]);
    if (!values.empty()) ranked[slot] = std::move(values);
  }
}

bool Terrain::CanEnd(Ending ending) const {
  return ends.contains(ending) || stuck_ends.contains(ending);
}

double Terrain::Volume(const Box& box) const {
  double volume = 1;
  for (int slot = 0; slot < std::ssize(box); ++slot) {
    volume *=
        ranked.contains(slot) ? static_cast<double>(ranked.at(slot).size()) : box[slot].count();
  }
  return volume;
}

}  // namespace pile::solve::dense
