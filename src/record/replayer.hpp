#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "record/noted_round.hpp"
#include "record/played_round.hpp"
#include "table/table.hpp"
#include "text/strings.hpp"

// Reading a record, and checking it against the engine.
namespace baccarat {

inline constexpr std::size_t max_record_line = 65'536;

enum class Fault : std::uint8_t { record, draw, total, winner, copies, unreadable, payout, pair };

struct Problem {
  std::int64_t round = 0;  // from 1
  std::int64_t line = 0;   // from 1
  std::string message;
  bool cut_off = false;  // the file stops early, and what it has may well be right
  Fault fault = Fault::record;
  std::string result_line{};  // as the record has it, where that line is what is wrong

  bool operator==(const Problem&) const = default;
};

class ReplayListener {
public:
  virtual ~ReplayListener() = default;

  // After each command, a declined slip included. The table is as the command left it.
  virtual void on_command(const Command& /*command*/, const Response& /*response*/, const Table& /*table*/) {}

  // The round as it was recomputed, before the record's own account of it is checked.
  virtual void on_round(const PlayedRound& /*played*/, const Table& /*table*/) {}
  virtual void on_problem(const Problem& /*problem*/) {}

  // A record that was converted from a hand history has these in place of commands. No table can go on from
  // one, so to a listener that does not take them they are a problem.
  virtual bool takes_noted_rounds() const { return false; }
  virtual void on_noted_shoe() {}
  virtual void on_noted_round(const NotedRound& /*noted*/) {}

  // A line that is only a comment, without its "#".
  virtual void on_comment(std::string_view /*text*/) {}
};

// True if the text starts as a record of any version does.
bool looks_like_record(std::string_view start);

// Plays a record through a real table, in constant memory, and checks all that it claims. It is a plain
// value, so a copy is a checkpoint.
class Replayer {
public:
  // Takes UTF-8 in pieces of any size. Does nothing once the input has proved unreadable.
  void feed(std::string_view bytes, ReplayListener& listener);
  void finish(ReplayListener& listener);

  // Why this is no record that we can read: empty, binary, too new or past a limit.
  const std::optional<std::string>& unreadable() const { return unreadable_; }
  const Table& table() const { return table_; }
  const Digest& digest() const { return digest_; }
  std::int64_t lines_read() const { return line_; }

private:
  void read_line(std::string_view line, ReplayListener& listener);
  void read_header(Words words);
  void read_claim(std::string_view line, Words words, ReplayListener& listener);
  void read_command(std::string_view line, ReplayListener& listener);
  void read_slip(std::string_view line, ReplayListener& listener);
  void read_noted(Words words, ReplayListener& listener);
  void read_end(Words words, ReplayListener& listener);
  std::int64_t rounds() const { return table_.view().rounds + noted_rounds_; }
  bool matches_end(Words words) const;
  void run(const Command& command, ReplayListener& listener);
  void close_claims(ReplayListener& listener);
  void report(std::string message, ReplayListener& listener, std::string_view result_line = {}) const;

  Table table_;
  Digest digest_;
  std::string partial_line_;
  std::int64_t line_ = 0;
  std::int64_t noted_rounds_ = 0;
  bool after_carriage_return_ = false;
  bool has_header_ = false;
  bool ended_ = false;
  bool reported_excess_ = false;
  std::vector<std::string> unclaimed_;  // the latest round's result lines that the record has yet to give
  bool claims_begun_ = false;           // a round may go with no result lines, but not with only some
  std::optional<std::string> unreadable_;
};

}  // namespace baccarat
