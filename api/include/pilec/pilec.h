// The public interface of pilec: the text of a game goes in, and exact answers come out.
//
// Calls share nothing, so any number may run at once. This header needs only C++17.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#pragma GCC visibility push(default)

namespace pilec {

enum class Language { kEnglish, kRussian };

// kAuto interprets the rules, and compiles them to machine code when it can and that pays.
enum class Engine { kAuto, kInterpreter, kJit };

struct Options {
  // What diagnostics call the text. Imports are relative to it.
  std::string file_name = "game.pile";
  // The bytes of an imported file, or nothing if there is no such file. If this is not set, a game
  // can read no file at all.
  std::function<std::optional<std::string>(const std::string& path)> read_import;
  // Each is `NAME=EXPRESSION`, and overrides a const or pins a param.
  std::vector<std::string> definitions;
  Language language = Language::kEnglish;
  Engine engine = Engine::kAuto;

  // The limits of one call. By default it takes every core, the memory that the machine can spare
  // and as long as it needs.
  std::optional<int> max_threads;
  std::optional<std::size_t> max_memory_bytes;
  std::optional<std::chrono::milliseconds> timeout;
  // Set this from another thread to end the call.
  const std::atomic<bool>* stop = nullptr;
};

// A number, or one of the words `first`, `second`, `draw` and `none`.
using Value = std::variant<std::int64_t, std::string>;

struct Answer {
  std::string task;      // its name
  std::string question;  // in words
  std::vector<Value> row;
  std::string text;                // the row, separated by spaces
  std::vector<std::string> notes;  // the likely cause of `none`; a counterexample to `all`
  bool as_expected = true;         // false if the task's `expect` or `exactly` does not hold
  int compiled_routines = 0;       // how many the call has compiled to machine code so far
};

// Why there is no answer. what() is the diagnostic as the command prints it.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    kBadInput,   // a mistake in the game, the question or the options
    kUndecided,  // not provable, over a limit, or stopped
  };

  Error(Kind kind, const std::string& diagnostic) : std::runtime_error(diagnostic), kind_(kind) {}
  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

// These three return only exact answers, and otherwise throw an Error.

// The game's tasks; if it has none, the exam's 19, 20 and 21; if it has no param either, who wins.
std::vector<Answer> Run(std::string_view game, const Options& options = {});
// The game's task of that name, or else the exam's `19`, `20` or `21`.
Answer RunTask(std::string_view game, std::string_view name, const Options& options = {});
// Whatever may follow the colon of a task, such as `max(S) where W2`.
Answer Ask(std::string_view game, std::string_view question, const Options& options = {});

// The whole command: `arguments` come without the program's name, and the result is its exit
// status. Like the command, it reads and writes the files that the arguments and the game name.
int Main(const std::vector<std::string>& arguments, std::istream& in, std::ostream& out,
         std::ostream& err);

}  // namespace pilec

#pragma GCC visibility pop
