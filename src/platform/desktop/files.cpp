#include "platform/desktop/files.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

namespace baccarat {
namespace {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

}  // namespace

bool file_exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

std::optional<std::string> read_file(const std::string& path) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) return {};
  std::string content;
  std::array<char, 65536> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    content.append(block.data(), count);
    if (content.size() > largest_file_megabytes * 1'000'000) {
      errno = EFBIG;
      return {};
    }
  }
  if (std::ferror(file.get()) != 0) return {};
  return content;
}

bool replace_file(const std::string& path, std::string_view content) {
  const std::string draft = path + "." + std::to_string(getpid()) + ".new";
  if (write_file_from(draft, 0, content) && std::rename(draft.c_str(), path.c_str()) == 0) return true;
  const int cause = errno;
  std::remove(draft.c_str());
  errno = cause;
  return false;
}

bool write_file_from(const std::string& path, std::size_t offset, std::string_view content) {
  const File file(std::fopen(path.c_str(), "ab"));
  return file && ftruncate(fileno(file.get()), static_cast<off_t>(offset)) == 0 &&
         (content.empty() || std::fwrite(content.data(), content.size(), 1, file.get()) == 1) &&
         std::fflush(file.get()) == 0;
}

std::string unused_path(const std::string& folder, std::string_view name) {
  const std::string_view stem = name.substr(0, name.rfind('.'));
  const std::string start = folder + "/" + std::string(stem);
  const std::string extension(name.substr(stem.size()));
  std::string path = start + extension;
  for (int number = 2; file_exists(path); ++number) path = start + "-" + std::to_string(number) + extension;
  return path;
}

std::string_view file_name_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

}  // namespace baccarat
