#include "cli/spool.hpp"

#include <ostream>

#include "cli/subcommand.hpp"
#include "text/catalogue.hpp"

namespace baccarat::cli {
namespace {

constexpr std::size_t held_in_memory = 1'000'000;

}  // namespace

void Spool::write(std::string_view text) {
  latest_ += text;
  if (latest_.size() < held_in_memory) return;
  if (!file_) file_.reset(std::tmpfile());
  if (!file_ || std::fwrite(latest_.data(), 1, latest_.size(), file_.get()) != latest_.size() ||
      std::fflush(file_.get()) != 0) {
    throw Failure(tr("cli.no-temporary-file"));
  }
  latest_.clear();
}

void Spool::copy_to(std::ostream& out) {
  if (file_) {
    std::rewind(file_.get());
    std::string piece(held_in_memory, '\0');
    while (const std::size_t size = std::fread(piece.data(), 1, piece.size(), file_.get()))
      out.write(piece.data(), static_cast<std::streamsize>(size));
    if (std::ferror(file_.get()) != 0) throw Failure(tr("cli.no-temporary-file"));
  }
  out << latest_;
}

}  // namespace baccarat::cli
