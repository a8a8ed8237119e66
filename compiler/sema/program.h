#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "compiler/base/sources.h"
#include "compiler/ir/task.h"

namespace pile::sema {

// A checked .pile file, from which tasks are lowered into one shared module. Every function
// throws a Failure for bad input; its spans point into `sources`, which also gets each piece of
// text from the command line, so that errors there are located too.
class Program {
 public:
  struct Options {
    std::vector<std::string> definitions;  // NAME=EXPRESSION, from -D
    // The bytes of an imported file, or nothing if there is no such file.
    std::function<std::optional<std::string>(const std::string& path)> read_file;
    std::function<void()> on_step;  // called in long computations of constants; may throw
  };

  // Checks the whole file, its tasks included.
  Program(Sources& sources, const std::string& path, const std::string& bytes,
          const Options& options);
  ~Program();

  ir::Module& module();
  // The file's own tasks, in order.
  const std::vector<ir::Task>& tasks() const;
  std::vector<std::string> param_names() const;

  // The file's task of that name, or else the exam's 19, 20 or 21.
  ir::Task Named(const std::string& name);
  // The file's tasks; if it has none, the exam's three; if it has no param, `winner, level`.
  std::vector<ir::Task> DefaultTasks();
  // What may follow the colon of a task, as for --ask.
  ir::Task Ask(const std::string& name, const std::string& text);
  // `winner, level` over the file's params, or from the heaps in `start` (`5,25`), never
  // skipping a start: the game and the starts for the commands that show positions.
  ir::Task Positions(const std::optional<std::string>& start);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pile::sema
