#include "cli/io/input.hpp"

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "cli/subcommand.hpp"
#include "import/text/text_source.hpp"
#include "rules/bet_file.hpp"
#include "rules/own_bets.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {

Input::Input(const std::string& path, Console& console)
    : stream_(path == "-" ? &console.in : &file_),
      name_(path == "-" ? tr("cli.standard-input") : printable(path)),
      buffer_(std::size_t{64} * 1024, '\0') {
  if (path == "-") return;
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) throw Failure(tr("cli.folder", name_));
  if (std::filesystem::is_regular_file(path, ignored))
    known_size_ = std::filesystem::file_size(path, ignored);
  file_.open(path, std::ios::binary);
  if (!file_) throw Failure(tr("cli.cannot-read", name_, std::generic_category().message(errno)));
}

std::string_view Input::next() {
  stream_->read(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
  if (stream_->bad()) throw Failure(tr("cli.cannot-read", name_, std::generic_category().message(errno)));
  return {buffer_.data(), static_cast<std::size_t>(stream_->gcount())};
}

std::string Input::read_all(std::size_t most_bytes) {
  std::string text;
  for (auto piece = next(); !piece.empty(); piece = next()) {
    text += piece;
    if (text.size() > most_bytes) throw Failure(tr("cli.too-large", name_, with_thousands(most_bytes)));
  }
  return text;
}

std::string Input::read_text(std::size_t most_bytes) {
  constexpr std::size_t widest_character = 4;
  const std::string bytes = read_all(widest_character * most_bytes);
  history::TextSource source(history::bytes_of(bytes), "utf-8");
  std::string text;
  for (auto piece = source.next(); !piece.empty(); piece = source.next()) text += piece;
  if (source.failure()) throw Failure(name_ + ": " + *source.failure());
  return text;
}

OwnBets read_own_bets(const std::string& path, Console& console) {
  Input input(path, console);
  return or_fail(take_up_bets(input.read_text(max_bet_file_bytes)), input.name());
}

std::string words_or_input(const std::vector<std::string>& words, Console& console) {
  constexpr std::size_t most_bytes = 1'000'000;
  std::string text;
  for (const std::string& word : words)
    append_part(text, word == "-" ? Input(word, console).read_all(most_bytes) : word);
  return text;
}

}  // namespace baccarat::cli
