#pragma once

#include <fstream>
#include <string>
#include <string_view>

#include "cli/cli.hpp"
#include "rules/rule_set.hpp"

namespace baccarat::cli {

// A file named on the command line, or standard input for "-". Throws a Failure where it cannot be read.
class Input {
public:
  Input(const std::string& path, Console& console);

  // For messages: safe to print.
  const std::string& name() const { return name_; }

  // 0 for a pipe.
  std::uint64_t known_size() const { return known_size_; }

  // The next piece, which lasts until the next call. Empty at the end.
  std::string_view next();
  std::string read_all(std::size_t most_bytes);

  // The same as UTF-8, which it is taken to be unless a byte-order mark says otherwise.
  std::string read_text(std::size_t most_bytes);

private:
  std::ifstream file_;
  std::istream* stream_;
  std::string name_;
  std::string buffer_;
  std::uint64_t known_size_ = 0;
};

// A Failure lists the file's mistakes.
OwnBets read_own_bets(const std::string& path, Console& console);

// Cards or results, with a space between the words, and standard input in place of "-".
std::string words_or_input(const std::vector<std::string>& words, Console& console);

}  // namespace baccarat::cli
