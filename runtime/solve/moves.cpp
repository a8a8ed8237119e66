#include "runtime/solve/moves.h"

#include "runtime/solve/position_text.h"

namespace pile::solve {

Moves::Moves(ir::Module& module, const ir::Game& game, exec::Context& context)
    : module_(module), game_(game), context_(context) {}

void Moves::Endings(exec::Batch positions, ir::Ending* endings) {
  Classify(endings_, ir::EndingOf, positions, endings);
}

void Moves::StuckEndings(exec::Batch positions, ir::Ending* endings) {
  Classify(stuck_endings_, ir::StuckEndingOf, positions, endings);
}

void Moves::Classify(std::unique_ptr<exec::Kernel>& kernel, MakeEnding make, exec::Batch positions,
                     ir::Ending* endings) {
  if (!kernel) {
    kernel = context_.Compile(module_, ir::Routine::Of(game_.width(), {make(module_, game_)}));
  }
  std::vector<int64_t> codes(positions.count);
  int64_t* const column = codes.data();
  try {
    kernel->Map(positions, {&column, 1});
  } catch (const ir::Fault& fault) {
    throw FaultInPosition(fault, game_, context_.bags());
  }
  std::ranges::transform(codes, endings, [](int64_t code) { return ir::Ending(code); });
}

bool Moves::Each(exec::Batch positions, const std::function<bool(const exec::Rows&)>& visit) {
  if (generators_.empty()) {
    ir::Routine routine = ir::MoveGenerator(module_, game_);
    const ir::Expr unfinished = module_.Binary(ir::Op::kEq, ir::EndingOf(module_, game_),
                                               ir::Code(module_, ir::Ending::kNone));
    for (ir::Branch& move : routine.branches) {
      move.clauses.insert(move.clauses.begin(), {.expr = unfinished});
    }
    generators_.push_back(context_.Compile(module_, routine));
  }
  if (nesting_ == generators_.size()) generators_.push_back(generators_.front()->Clone());
  exec::Kernel& generator = *generators_[nesting_++];
  const std::unique_ptr<size_t, decltype([](size_t* nesting) { --*nesting; })> leave(&nesting_);
  // A fault that the visitor throws is about its own inputs, not ours.
  bool visiting = false;
  try {
    return generator.Expand(positions, [&](const exec::Rows& rows) {
      visiting = true;
      const bool go_on = visit(rows);
      visiting = false;
      return go_on;
    });
  } catch (const ir::Fault& fault) {
    if (visiting) throw;
    throw FaultInPosition(fault, game_, context_.bags());
  }
}

}  // namespace pile::solve
