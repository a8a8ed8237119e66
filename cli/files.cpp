#include "cli/files.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "compiler/base/failure.h"
#include "compiler/messages/command.h"
#include "compiler/syntax/limits.h"

namespace pile::cli {
namespace {

namespace fs = std::filesystem;

Failure CannotRead(const std::string& path, int error) {
  Diagnostic diagnostic{{msg::kCannotReadFile, path, SystemReason(error)}};
  std::error_code ignored;
  // Notepad adds .txt and then hides it.
  for (const char* ending : {".pile", ".txt", ".pile.txt"}) {
    if (error == ENOENT && fs::is_regular_file(path + ending, ignored)) {
      diagnostic.notes.emplace_back(msg::kFileWithEnding, path + ending);
    }
  }
  return Failure::BadInput(std::move(diagnostic));
}

// Returns errno, or 0.
int WriteAll(const fs::path& path, std::string_view bytes) {
  std::ofstream out(path, std::ios::binary);
  if (!out) return errno;
  out << bytes;
  out.close();
  return out ? 0 : errno;
}

// Writes beside the file and then renames, which is all or nothing.
int Replace(const fs::path& path, fs::file_status status, std::string_view bytes) {
  const fs::path draft = path.parent_path() / (".pilec-" + std::to_string(getpid()));
  std::error_code error(WriteAll(draft, bytes), std::generic_category());
  if (!error && fs::exists(status)) fs::permissions(draft, status.permissions(), error);
  if (!error) fs::rename(draft, path, error);
  std::error_code ignored;
  if (error) fs::remove(draft, ignored);
  return error.value();
}

}  // namespace

Text SystemReason(int error) {
  switch (error) {
    case ENOENT:
      return msg::kReasonNoSuchFile;
    case EISDIR:
      return msg::kReasonIsFolder;
    case EACCES:
      return msg::kReasonNoPermission;
    case ENOSPC:
      return msg::kReasonDiskFull;
    case EPIPE:
      return msg::kReasonPipeClosed;
    default:
      return std::strerror(error);
  }
}

std::string ReadFile(const std::string& path) {
  std::ifstream in(path, std::ios::binary);
  if (!in) throw CannotRead(path, errno);
  return ReadStream(in, path);
}

std::string ReadStream(std::istream& in, const std::string& name) {
  std::string bytes;
  std::array<char, 4096> block{};
  while (in && bytes.size() <= syntax::kMaxFileBytes) {
    in.read(block.data(), block.size());
    if (in.bad()) throw CannotRead(name, errno);
    bytes.append(block.data(), in.gcount());
  }
  return bytes;
}

void WriteFile(const std::string& path, std::string_view bytes) {
  std::error_code unknown;
  const fs::file_status status = fs::status(path, unknown);
  // A link stays a link, and a device or pipe cannot be replaced.
  const fs::path target = fs::is_regular_file(status) ? fs::canonical(path) : fs::path(path);
  const int error = fs::is_other(status) ? WriteAll(path, bytes) : Replace(target, status, bytes);
  if (error != 0) throw Failure::BadInput({{msg::kCannotWriteFile, path, SystemReason(error)}});
}

std::vector<std::string> FindGames(const std::string& path) {
  std::error_code error;
  if (!fs::is_directory(path, error)) return {path};
  std::vector<std::string> games;
  for (fs::recursive_directory_iterator entry(path, error); !error && entry != end(entry);
       entry.increment(error)) {
    if (entry->path().extension() == ".pile" && !entry->is_directory()) {
      games.push_back(entry->path());
    }
  }
  if (error) throw CannotRead(path, error.value());
  if (games.empty()) throw Failure::BadInput({{msg::kNoGamesInFolder, path}});
  std::ranges::sort(games);
  return games;
}

}  // namespace pile::cli
