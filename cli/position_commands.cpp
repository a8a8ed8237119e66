#include "cli/position_commands.h"

namespace pile::cli {

std::vector<Command> PositionCommands() { return {}; }

void ReadRulesBack(Invocation& /*invocation*/, sema::Program& /*program*/) {}

}  // namespace pile::cli
