#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "import/cells/sentence.hpp"
#include "import/cells/talk.hpp"
#include "import/rounds/open_round.hpp"

namespace baccarat::history {

struct LineStyle {
  std::optional<Talk> talk;  // with it, "Sam: Banker" is a round, and no remark
  BetLeads bet_leads;
  std::optional<BetStyle> bets;
  bool has_bets_in_line = false;
  bool has_fates = false;          // "Won" and "Lost" have lines of their own, so "Push" is no round
  bool has_runs_of_punto = false;  // so that "Punto Banco" is two rounds
  bool has_echoes = false;         // a winner after a whole round says it again
  bool is_card_by_card = false;    // a row to each card
  bool has_shoe_to_line = false;
  bool has_hands_below = false;  // each side's name, and its cards or total on the next lines
};

// Of a paragraph that tells of many rounds. Any other line has none.
std::vector<std::string_view> sentences_of(std::string_view text);

bool is_bare_side(std::string_view text);
bool is_bare_hand(std::string_view text);  // or total

// Reads lines that need no columns: runs of results, such as "Shoe 2: BPPBT", and sentences in which each
// part says what it is, a round to a line or over several.
class LineReader final : public RoundReader {
public:
  LineReader(LineStyle style, Findings& output) : RoundReader(output), style_(std::move(style)) {
    findings.bets().begin(style_.bets);
  }

  bool take_if_certain(const Row& row) override;
  bool fits(const Row& row) override;
  void take(const Row& row) override;
  void finish() override {
    end_round();
    findings.bets().finish();
  }

private:
  void take_line(const Row& row);
  bool take_runs(Run run, std::int64_t line);
  void take_talk(const Row& row, const LineWords& line, Sentence sentence, const Talk& talk);
  void take_plain(const Row& row, const std::string& text, const LineWords& line, Sentence sentence);
  void drop_label();
  bool take_money(const LineWords& line, const Row& row, bool is_headed);
  void take_mark(const Sentence& mark, std::string_view text);
  void take_other(const Row& row, std::string_view text);
  void give_up(const Row& row);
  void follow_shoe(std::string_view label);

  void merge(const Sentence& sentence, std::string_view text, std::int64_t number);
  void end_round() {
    drop_label();
    round_.give();
  }

  LineStyle style_;
  OpenRound round_{findings};
  bool has_hands_ = false;  // or totals
  bool has_runs_ = false;

  bool is_in_words_ = false;  // the latest run
  std::size_t words_in_label_ = 0;
  std::ptrdiff_t figures_after_run_ = 0;
  Spelling spelling_ = Spelling::plain;
  std::int64_t last_line_ = -1;  // that told of a round
  std::ptrdiff_t words_in_round_ = 0;
  std::ptrdiff_t numbers_in_round_ = -1;
  std::string label_;  // the side on a line above
  bool is_label_used_ = false;
  std::string heading_;  // a line above that only says what this one holds
  std::string shoe_;

  bool follows_tie_ = false;
  std::int64_t rounds_in_words_ = 0;  // or -1 once a line has had a letter
};

}  // namespace baccarat::history
