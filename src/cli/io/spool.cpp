#include "cli/io/spool.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <ostream>
#include <system_error>

#include "cli/subcommand.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {
namespace {

constexpr std::size_t held_in_memory = 1'000'000;

std::string temporary_folder() {
  const char* chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

[[noreturn]] void fail() {
  const std::string cause = std::generic_category().message(errno);
  throw Failure(tr("output.no-temporary-file", printable(temporary_folder()), cause));
}

// Like std::tmpfile, which takes no notice of TMPDIR. With no name, the file goes when the program does.
std::FILE* open_nameless_file() {
  std::string path = temporary_folder() + "/baccarat-XXXXXX";
  const int descriptor = mkstemp(path.data());
  if (descriptor < 0) fail();
  unlink(path.c_str());
  return fdopen(descriptor, "w+b");
}

}  // namespace

void Spool::write(std::string_view text) {
  latest_ += text;
  if (latest_.size() < held_in_memory) return;
  if (!file_) file_.reset(open_nameless_file());
  if (!file_ || std::fwrite(latest_.data(), 1, latest_.size(), file_.get()) != latest_.size() ||
      std::fflush(file_.get()) != 0) {
    fail();
  }
  latest_.clear();
}

void Spool::copy_to(std::ostream& out) {
  out << first_;
  if (file_) {
    std::rewind(file_.get());
    std::string piece(held_in_memory, '\0');
    while (const std::size_t size = std::fread(piece.data(), 1, piece.size(), file_.get()))
      out.write(piece.data(), static_cast<std::streamsize>(size));
    if (std::ferror(file_.get()) != 0) fail();
  }
  out << latest_;
}

}  // namespace baccarat::cli
