#include "cli/map_subject.h"

#include <algorithm>

#include "compiler/messages/positions.h"
#include "runtime/query/demand.h"
#include "runtime/query/starts.h"
#include "runtime/report/positions/move_name.h"
#include "runtime/report/positions/rules/speller.h"
#include "runtime/solve/position_text.h"

namespace pile::cli {
namespace {

std::optional<MapSubject> OverParams(const ir::Module& module, const ir::Task& own) {
  if (own.loops.empty() || own.loops.size() > 2) return std::nullopt;
  MapSubject subject{own};
  for (const ir::Loop& loop : own.loops) subject.names.emplace_back(loop.name);
  const report::Speller speller(module, own);
  std::vector<Text> heaps;
  for (int i = 0; i < own.game.Count(ir::Role::kHeap); ++i) {
    heaps.emplace_back(speller.Spell(own.starts[0][i]).value_or("…"));
  }
  if (heaps.size() > 1) subject.fixed = {msg::kMapStart, Text::Join(std::move(heaps), ", ")};
  return subject;
}

// A task's `from` is what computes the state anew for each start.
std::optional<MapSubject> OverHeaps(sema::Program& program, const ir::Task& own,
                                    std::vector<int64_t> heaps) {
  if (heaps.empty() && own.game.is_bag()) heaps = {0};
  if (heaps.empty()) return std::nullopt;
  const size_t kept = heaps.size() - std::min<size_t>(heaps.size(), 2);
  const analysis::Box usual = query::DemandOf(program.module(), own).starts;
  MapSubject subject;
  std::string from;
  std::string loops;
  std::vector<Text> fixed;
  for (size_t i = 0; i < heaps.size(); ++i) {
    const auto index = static_cast<int64_t>(i);
    const Text name(
        heaps.size() == 1 ? msg::kAxisOnlyHeap : msg::kAxisHeap,
        own.game.is_bag() ? Text(msg::kHeapNumber, index + 1) : report::HeapName(own.game, index));
    const std::string value = i < kept ? std::to_string(heaps[i]) : "map_axis_" + std::to_string(i);
    from += (i > 0 ? ", " : "") + value;
    if (i < kept) {
      fixed.push_back(Text::Join({name, value}, " = "));
      continue;
    }
    loops += " for " + value + " in 0..";
    subject.names.push_back(name);
    subject.usual_heaps.push_back(usual[own.game.is_bag() ? 0 : i]);
  }
  subject.fixed = Text::Join(std::move(fixed), ", ");
  heaps.resize(kept);
  subject.leading_heaps = std::move(heaps);
  subject.task = program.Ask("table", "winner from (" + from + ')' + loops);
  // There are more loops if the rules or the state read a param.
  if (subject.task.loops.size() != subject.names.size()) return std::nullopt;
  return subject;
}

}  // namespace

MapSubject ChooseSubject(sema::Program& program, exec::Context& context, const ir::Task& own,
                         bool by_params) {
  const std::vector<query::Start> first = query::ListStarts(program.module(), own, context, 1);
  if (first.empty()) throw Failure::BadInput({msg::kNoStartToShow});
  std::optional<MapSubject> subject = OverParams(program.module(), own);
  if (!by_params && (!subject || own.game.Count(ir::Role::kHeap) == 2)) {
    const std::vector<int64_t> heaps = solve::HeapsOf(own.game, context.bags(), first[0].position);
    if (auto over_heaps = OverHeaps(program, own, heaps)) subject = std::move(over_heaps);
  }
  if (!subject) throw Failure::BadInput({msg::kMapHasNoAxes});
  return std::move(*subject);
}

report::Axis UsualAxis(ir::Module& module, exec::Context& context, const MapSubject& subject,
                       size_t loop) {
  report::Axis axis =
      subject.usual_heaps.empty()
          ? report::AxisOfLoop(module, subject.task, context, loop)
          : report::AxisOfHeap(module, subject.task, context, loop, subject.usual_heaps[loop]);
  axis.name = subject.names[loop];
  return axis;
}

}  // namespace pile::cli
