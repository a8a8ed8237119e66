// Writes the man pages and the completions into the working folder.
#include <fstream>

#include "cli/command_line.h"
#include "packaging/reference/reference.h"

namespace {

template <typename Writer, typename... Arguments>
bool Write(const char* path, Writer writer, Arguments... arguments) {
  std::ofstream out(path);
  writer(out, pile::cli::AllCommands(), arguments...);
  return out.flush().good();
}

}  // namespace

int main() {
  using namespace pile::reference;
  const bool written = Write("pilec.1", WriteManPage, pile::Language::kEnglish) &&
                       Write("pilec.ru.1", WriteManPage, pile::Language::kRussian) &&
                       Write("pilec.bash", WriteBashCompletion) &&
                       Write("pilec.zsh", WriteZshCompletion) &&
                       Write("pilec.fish", WriteFishCompletion);
  return written ? 0 : 1;
}
