// Holds the includes to the architecture page.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace {

namespace fs = std::filesystem;

using Folders = std::vector<std::string>;

// What each folder may include besides itself, directly or through these.
const std::map<std::string, Folders> kBelow = {
    {"compiler/base", {}},
    {"compiler/messages", {"compiler/base"}},
    {"compiler/syntax", {"compiler/messages"}},
    {"compiler/ir", {"compiler/messages"}},
    {"compiler/analysis", {"compiler/ir"}},
    {"compiler/sema", {"compiler/syntax", "compiler/analysis"}},
    {"runtime/exec", {"compiler/analysis"}},
    {"runtime/jit", {"runtime/exec"}},
    {"runtime/solve", {"runtime/exec"}},
    {"runtime/verify", {"runtime/solve"}},
    {"runtime/query", {"runtime/verify"}},
    {"runtime/report", {"runtime/query"}},
    {"cli", {"runtime/report", "compiler/sema"}},
};

// Outside runtime/solve, who may see into an engine.
const std::map<std::string, Folders> kReadersOfEngine = {
    {"runtime/solve/dense", {"runtime/query/rows"}},
    {"runtime/solve/sums", {"runtime/query/sums"}},
    {"runtime/solve/explore", {}},
    {"runtime/solve/spans", {}},
};

bool IsUnder(const std::string& path, const std::string& folder) {
  return path.starts_with(folder + "/");
}

bool MayInclude(const std::string& layer, const std::string& header) {
  return IsUnder(header, layer) || std::ranges::any_of(kBelow.at(layer), [&](const auto& below) {
           return MayInclude(below, header);
         });
}

// Those of the layers; generated files have no place among them.
std::set<std::string> HeadersIn(const fs::path& file) {
  const std::string lead = "#include \"";
  std::set<std::string> headers;
  std::ifstream in(file);
  for (std::string line; std::getline(in, line);) {
    if (!line.starts_with(lead)) continue;
    const std::string header = line.substr(lead.size(), line.find('"', lead.size()) - lead.size());
    if (fs::exists(header)) headers.insert(header);
  }
  return headers;
}

template <typename Visit>
void EachInclude(Visit visit) {
  for (const auto& layer : kBelow) {
    for (const fs::path file : fs::recursive_directory_iterator(layer.first)) {
      if (!fs::is_regular_file(file)) continue;
      for (const std::string& header : HeadersIn(file)) visit(layer.first, file.string(), header);
    }
  }
}

TEST(Layers, IncludesPointOneWay) {
  int includes = 0;
  EachInclude([&](const std::string& layer, const std::string& file, const std::string& header) {
    EXPECT_TRUE(MayInclude(layer, header)) << file << " includes " << header;
    ++includes;
  });
  EXPECT_GT(includes, 0);
}

TEST(Layers, EnginesAreSeenOnlyByTheirOwnMethods) {
  EachInclude([](const std::string& layer, const std::string& file, const std::string& header) {
    for (const auto& [engine, readers] : kReadersOfEngine) {
      if (layer == "runtime/solve" || !IsUnder(header, engine)) continue;
      const auto holds_file = [&](const std::string& reader) { return IsUnder(file, reader); };
      EXPECT_TRUE(std::ranges::any_of(readers, holds_file)) << file << " includes " << header;
    }
  });
}

}  // namespace
