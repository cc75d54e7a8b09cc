#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/clock.hpp"
#include "record/noted_round.hpp"
#include "rules/rule_set.hpp"

// A shoe noted at a real table, and its stored text.
namespace baccarat {

inline constexpr std::size_t most_scored_rounds = 300;
inline constexpr std::size_t longest_scorecard_name = 40;  // in characters

// One shoe of a real table, as a person has kept it.
struct Scorecard {
  std::string id;
  WallTime begun_at;
  std::string name;
  Rules rules;
  std::vector<NotedRound> rounds;
  std::vector<Card> dealing;  // of a round that is not complete, in dealing order
  std::string damaged;        // its stored text, if that could not be read

  bool operator==(const Scorecard&) const = default;
  bool is_blank() const { return rounds.empty() && dealing.empty() && name.empty(); }
  std::vector<Result> results() const;
};

// Its name, or else when it was begun.
std::string title_of(const Scorecard& card);

// A record that `baccarat replay` reads.
std::string record_of(const Scorecard& card);

// All of a person's, as they are stored, oldest first. docs/record-format.md describes the text.
std::string to_text(const std::vector<Scorecard>& cards);

// Nothing for text of another version, which must then be left alone.
std::optional<std::vector<Scorecard>> read_scorecards(std::string_view text);

// All that have been entered.
std::vector<Card> cards_of(const Scorecard& card);

}  // namespace baccarat
