#pragma once

#include <string>
#include <string_view>

#include "record/played_round.hpp"
#include "table/table.hpp"

// Writing a record as a game is played.
namespace baccarat {

inline constexpr std::string_view record_magic = "natural-nine-record";
inline constexpr int record_version = 1;

std::string end_line_of(std::int64_t rounds, const Digest& digest);

// A table that writes down what happens at it. At any moment the record is everything that take_lines() has
// returned, then tail(), then end_line().
class Recorder {
public:
  // Starts a record. The table still needs a shoe.
  explicit Recorder(const Settings& settings = {});

  // Carries on from a record that has been replayed.
  Recorder(Table table, Digest digest);

  const Table& table() const { return table_; }
  const View& view() const { return table_.view(); }
  const Digest& digest() const { return digest_; }

  // A slip of manners is written down as declined. Other refusals leave no trace.
  Response apply(const Command& command);

  std::string take_lines();

  // The dealer's steps since the last line. They are kept apart because a round's result makes them needless.
  std::string tail() const;
  std::string end_line() const;

private:
  void write(std::string_view line);
  void write_command(std::string_view line);

  Table table_;
  Digest digest_;
  std::string lines_;
  int unwritten_steps_ = 0;
};

}  // namespace baccarat
