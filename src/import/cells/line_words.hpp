#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "import/cells/words.hpp"
#include "rules/bets.hpp"

namespace baccarat::history {

// What a line says of money, part by part.
struct MoneyWord {
  enum class Is : std::uint8_t {
    bet,
    stake,
    gain,     // or loss, by its sign
    paid,     // which may include the stake
    balance,  //
    other,    // an amount in words that we do not know
    fate,     // "lost" or "push", with no amount
  };
  Is is = Is::other;
  Money amount;
  std::optional<Bet> bet;
};

// Words that one file puts before the side that was backed, as in "Clicking Banker".
using BetLeads = std::set<std::string, std::less<>>;

// The words of a folded line, in which only a hand, a pair or a result is left with the meaning of a winner.
// A side that was backed has Meaning::backed, an amount Meaning::money, and a person or a table none.
struct LineWords {
  explicit LineWords(std::string_view line, const BetLeads& leads = {});

  // Past either end there are unknown words.
  Meaning meaning(std::size_t index) const {
    return index < words.size() ? words[index].meaning : Meaning::unknown;
  }
  std::string_view word(std::size_t index) const { return index < words.size() ? words[index].text : ""; }
  std::size_t start(std::size_t index) const {
    return index < words.size() ? words[index].text.data() - text.data() : text.size();
  }
  std::size_t end(std::size_t index) const { return start(index) + word(index).size(); }
  std::string_view gap_before(std::size_t index) const;
  bool starts_clause(std::size_t index) const;
  bool starts_hand(std::size_t index) const;
  // "Result: Banker", or "Banker wins".
  bool is_announced(std::size_t index) const;

  // The word before a name that has nothing to show that it won, which is empty at the start of a line.
  std::optional<std::string_view> lead_of(std::size_t index) const;

  bool has_stake_and_winner() const;
  std::vector<MoneyWord> money() const;

  std::string_view text;
  std::vector<Word> words;

private:
  void join_digits();
  void mark_amount(std::size_t index);
  std::size_t beside(std::size_t index, int step) const;
  bool may_be_amount(std::size_t index) const;
  bool may_be_stake(std::size_t index) const;
  bool is_signed(std::size_t index) const;
  Meaning label_of(std::size_t index) const;
  Meaning purpose_of(std::size_t index, int step) const;
  bool is_other_name(std::size_t index) const;

  bool has_bare_stake(std::size_t index) const;
  std::optional<std::size_t> stake_of(std::size_t index) const;
  void mark_name(std::size_t index, const BetLeads& leads);
};

// A card, or the suit that follows a number.
bool is_part_of_card(std::string_view word);

}  // namespace baccarat::history
