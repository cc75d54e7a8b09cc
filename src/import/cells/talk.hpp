#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "import/cells/line_words.hpp"
#include "rules/round.hpp"

namespace baccarat::history {

// Lines that each give one winner among other words: "21:05 Sam: bet 20 on Player, came Banker 7-5". Words
// that we do not know are harmless only if the lines keep using them. All text here has been through fold().
class Talk {
public:
  struct Said {
    std::optional<Winner> winner;
    std::optional<BySide<int>> score;
    bool is_unclear = false;  // it names a side that was not backed, and need not have won
  };

  void learn(std::string_view text);
  // Sides that take turns with their numbers are the two hands of each round, or its streaks.
  // A winner's total is seldom low.
  bool takes_turns() const {
    return repeats_ * 8 < with_figures_ - 3 && (repeats_ < 2 || low_figures_ * 6 > with_figures_);
  }
  bool has_bets() const { return with_bets_ * 2 > lines_; }
  // Of the sides that it has met with nothing to show that they won.
  BetLeads usual_leads() const;
  Said read(const LineWords& line) const;

private:
  bool is_usual(const Word& word) const;

  std::map<std::string, int, std::less<>> lines_with_;
  std::map<std::string, int> leads_;
  int lines_ = 0;
  int with_figures_ = 0;
  int low_figures_ = 0;
  int sure_lines_ = 0;
  int repeats_ = 0;
  int with_bets_ = 0;
  Meaning latest_ = Meaning::unknown;
};

// A whole line such as "long banker run here". Any other words beside a side may tell of a round.
bool is_talk_of_trend(std::string_view text, bool is_among_hands);
// Less such talk, where it is set off after a round: "Player 9-6 (player is hot)".
std::string_view without_remark(std::string_view text);

}  // namespace baccarat::history
