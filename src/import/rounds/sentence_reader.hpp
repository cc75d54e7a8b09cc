#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "import/rounds/findings.hpp"
#include "import/rounds/sentence.hpp"

namespace baccarat::history {

// Reads text in which each part says what it is, a round to a line or over several:
//   Player: 9H 2S 4D (5), Banker: 8C 7D 2H (7), Banker wins
// and runs of results, such as "Shoe 2: BPPBT".
class SentenceReader final : public RoundReader {
public:
  // Where nearly every line is a round, `strict` makes a line that is none a round that cannot be read.
  SentenceReader(Codes codes, bool strict, Findings& output)
      : RoundReader(output), codes_(std::move(codes)), strict_(strict) {}

  void row(const Row& row) override;
  void finish() override;

private:
  void read(std::string_view line, std::int64_t number);
  void read_other(std::string_view line, std::string_view text, std::int64_t number);
  bool read_run_of(std::string_view text, std::int64_t number);
  void follow_shoe(std::string_view label);
  void take_clues(const Sentence& sentence, std::string_view text);
  void merge(const Sentence& sentence, std::string_view text, std::int64_t number);

  Codes codes_;
  bool strict_;
  bool has_begun_ = false;
  Said open_;
  std::int64_t open_line_ = 0;  // 0 while no round is open
  Clues clues_;                 // of the round that is open or about to be
  std::string shoe_;
  std::string table_;
  std::string key_;
  bool is_card_by_card_ = false;
};

}  // namespace baccarat::history
