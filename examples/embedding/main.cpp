// Prints the answers to the exam's three tasks for one game. `exam_answers jit` insists on machine
// code, which a game this small would not otherwise get.
#include <pilec/pilec.h>

#include <iostream>

constexpr std::string_view kGame = R"(
param S in 1..38
heaps S
moves +1, +3, *2
end when total >= 39
)";

int main(int argc, char** argv) {
  pilec::Options options;
  options.timeout = std::chrono::seconds(60);
  if (argc > 1 && std::string_view(argv[1]) == "jit") options.engine = pilec::Engine::kJit;

  try {
    const std::vector<pilec::Answer> answers = pilec::Run(kGame, options);
    for (const pilec::Answer& answer : answers) {
      std::cout << "Task " << answer.task << ": " << answer.text << '\n';
    }
    std::cout << "routines compiled: " << answers.back().compiled_routines << '\n';
    return 0;
  } catch (const pilec::Error& error) {
    std::cerr << error.what();
    return 1;
  }
}
