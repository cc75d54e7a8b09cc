#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "import/cells/sentence.hpp"
#include "import/rounds/findings.hpp"

namespace baccarat::history {

// Gathers a round from the sentences that tell of it, and gives it once it is whole or the next begins.
class OpenRound {
public:
  explicit OpenRound(Findings& findings) : findings_(findings) {}

  bool is_open() const { return line_ > 0; }
  const Statement& said() const { return said_; }
  std::optional<std::uint64_t> latest_id() const { return clues_.id ? clues_.id : last_id_; }

  // Rows with one key are one round, in a file with a row to each hand or card.
  void take_key(std::string_view key);
  // A pasted history gives each round's time a line of its own.
  void take_time(std::string_view text);
  void take_clues(const Sentence& sentence, std::string_view text);
  void merge(const Sentence& sentence, std::string_view text, std::int64_t number);
  void give(Words notes = {});

  std::string table;

private:
  Findings& findings_;
  Statement said_;
  std::int64_t line_ = 0;
  Clues clues_;  // of the round that is open or about to be
  std::optional<std::uint64_t> last_id_;
  std::optional<double> last_time_;
  bool is_called_round_ = false;  // its number
  std::string key_;
};

}  // namespace baccarat::history
