#pragma once

#include <optional>
#include <string>
#include <vector>

#include "history/file_round.hpp"
#include "history/layout.hpp"
#include "history/text_source.hpp"

namespace baccarat::history {

struct ReadOptions {
  Choices columns;
  std::optional<int> decks;      // count the copies of each card against a shoe of this size
  std::optional<RuleSet> rules;  // a record must have been played under these

  // Takes the text of a file that is a record, piece by piece, as UTF-8.
  std::function<void(std::string_view)> on_record_text;
};

enum class Format : std::uint8_t { record, table, json, text };
std::string_view name(Format format);

// How a file was read.
struct Reading {
  Format format = Format::text;
  std::int64_t rounds = 0;
  Digest digest;
  Layout layout;                       // of a table, or JSON
  std::vector<std::string> notes;      // what was guessed, and what was passed over
  std::optional<std::string> failure;  // why the file, or the rest of it, could not be read

  // True if naming the columns could mend the failure.
  bool wants_columns = false;
};

// Reads a record or a hand history of any layout and checks every round, in linear time and constant memory.
Reading read_file(ByteSource bytes, const ReadOptions& options, FileListener& listener);

// "Player from "PHand", …", or nothing where there are no columns.
std::string describe_columns(const Layout& layout);

// The columns that hold something and have no role, such as times and stakes.
std::string describe_unused(const Layout& layout);

}  // namespace baccarat::history
