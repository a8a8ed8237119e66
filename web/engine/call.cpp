#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "cli/entry.h"

// Runs the command once. The request is {"words": [...], "input": "..."}, and the reply, which
// lasts until the next call, is {"status": 0, "out": "...", "err": "..."}.
extern "C" [[gnu::used]] const char* CallPilec(const char* request_text) {
  const nlohmann::json request = nlohmann::json::parse(request_text);
  std::istringstream in(request.at("input").get<std::string>());
  std::ostringstream out;
  std::ostringstream err;
  const pile::ExitStatus status =
      pile::cli::Main(request.at("words").get<std::vector<std::string>>(), {in, out, err});

  static std::string reply;
  reply = nlohmann::json{{"status", status}, {"out", out.str()}, {"err", err.str()}}.dump(
      -1, ' ', false, nlohmann::json::error_handler_t::replace);
  return reply.c_str();
}
