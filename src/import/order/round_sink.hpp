#pragma once

#include <cstdint>
#include <optional>

#include "import/cells/moment.hpp"
#include "import/logged_round.hpp"

namespace baccarat::history {

// What a file tells of a round's place among the others.
struct Clues {
  std::optional<std::uint64_t> shoe;    // its number, or a hash of its name
  std::optional<std::uint64_t> id;      // the same in each row of one round
  std::optional<std::uint64_t> number;  // of the round or the row, where its id counts
  std::optional<Moment> time;
  std::uint64_t row = 0;     // a hash of a row that has an id
  std::uint32_t group = 0;   // a hash of its cells that take few values, such as the dealer
  std::uint32_t block = 0;   //
  std::uint32_t column = 0;  // from 1, where results are read down the columns
  bool shoe_is_numbered = false;
  bool number_is_in_shoe = false;  // so that starting again starts a shoe
  bool cards_are_id = false;       // rows with the same cards are one round
  bool has_payment_rows = false;   // so a bet with none got nothing back
  bool starts_shoe = false;        // its own row says so
  bool follows_mark = false;       // a mark between shoes stands before it in the file
  bool is_announced = false;       // its line says that the side won, and does not just name it
  bool starts_batch = false;       // a run of results, or a list in JSON
};

// A stage that rounds pass through on their way from the rows to the listener.
class RoundSink {
public:
  virtual ~RoundSink() = default;
  // The round is the sink's to change.
  virtual void take(LoggedRound& round, const Clues& clues) = 0;
  virtual void finish() {}
};

}  // namespace baccarat::history
