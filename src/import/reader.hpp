#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/bytes/byte_source.hpp"
#include "import/ledger.hpp"
#include "import/logged_round.hpp"
#include "import/options.hpp"
#include "tournament/heat.hpp"

namespace baccarat::history {

enum class Format : std::uint8_t { record, table, json, text, workbook };
std::string_view name(Format format);

// A way to read a file that was tried on its start, and worked.
struct Answer {
  Instructions told;                      // all that must be told, with what the user has told already
  std::vector<std::string> first_rounds;  // each a short sentence
};

// Asked where a file does not settle how it is read. With no answers, naming its columns may still help.
struct Question {
  std::string text;
  std::vector<Answer> answers;
};

// How a file was read.
struct Reading {
  Format format = Format::text;
  bool is_link = false;
  std::int64_t rounds = 0;
  Digest digest;
  std::string encoding;             // that the text was read in
  std::vector<std::string> sheets;  // all of a workbook's
  std::string sheet;                // the one that was read
  Ledger ledger;
  std::string columns;                   // the roles as --columns would give them
  std::vector<std::string> guesses;      // what was worked out and not told, for the user to see
  std::vector<std::string> notes;        // the guesses, and then what was passed over
  std::optional<std::string> failure;    // why the file, or the rest of it, could not be read
  std::optional<Question> question;      // only beside a failure, which an answer would mend
  std::optional<tournament::Heat> heat;  // the last of a tournament's record that keeps to its rules
};

// Reads a record, or a hand history of any layout, in linear time. The listener's only problems are those of
// the file as a whole: each round carries its own flaws, and check_file() asks the rules about it.
Reading read_rounds(ByteSource bytes, const ReadOptions& options, FileListener& listener);

}  // namespace baccarat::history
