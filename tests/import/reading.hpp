#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>
#include <vector>

#include "audit/auditor.hpp"

namespace baccarat::history {

// All that came of reading a text.
struct Read : FileListener {
  explicit Read(std::string_view text, std::string_view columns = "", std::optional<int> decks = {}) {
    const auto choices = parse_choices(columns);
    REQUIRE(choices);
    reading = check_file(bytes_of(text), {.columns = *choices, .decks = decks}, *this);
  }

  // As for an export, which keeps the other columns.
  Read(std::string_view text, const Instructions& told) {
    auto options = options_from(told);
    REQUIRE(options);
    options->keeps_other_columns = true;
    reading = check_file(bytes_of(text), *options, *this);
  }

  void on_round(const LoggedRound& round) override { rounds.push_back(round); }
  void on_problem(const Problem& problem) override { problems.push_back(problem); }

  // "9H 2S 4D/8C 7D 2H b; 7/7 t | p", with a bar between shoes. Then any problems, as "!round:line", and any
  // failure.
  std::string brief() const {
    std::string text;
    for (std::size_t i = 0; i < rounds.size(); ++i) {
      const NotedRound& noted = rounds[i].noted;
      const auto hand = [&noted](Side side) {
        const auto total = noted.total(side);
        return noted.cards[side].size() > 0 ? to_text(noted.cards[side].cards())
               : total                      ? std::to_string(*total)
                                            : "";
      };
      if (i > 0) text += rounds[i].shoe == rounds[i - 1].shoe ? "; " : " | ";
      if (noted.total(Side::player) || noted.total(Side::banker))
        text += hand(Side::player) + "/" + hand(Side::banker) + " ";
      text += noted.winner() ? name(*noted.winner())[0] : '?';
    }
    for (const Problem& problem : problems)
      text += " !" + std::to_string(problem.round) + ":" + std::to_string(problem.line);
    return reading.failure ? text + " failed: " + *reading.failure : text;
  }

  std::string all_notes() const {
    std::string text;
    for (const std::string& note : reading.notes) append_part(text, note);
    return text;
  }

  Reading reading;
  std::vector<LoggedRound> rounds;
  std::vector<Problem> problems;
};

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace baccarat::history
