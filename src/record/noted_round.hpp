#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/round.hpp"
#include "text/parsed.hpp"
#include "text/strings.hpp"

namespace baccarat {

// A round as somebody wrote it down: any part may be missing, or wrong.
struct NotedRound {
  Round cards;  // each hand has no cards, two or three
  BySide<std::optional<std::uint8_t>> stated_total;
  std::optional<Winner> stated_winner;
  BySide<bool> stated_pair;
  bool stated_natural = false;

  bool operator==(const NotedRound&) const = default;
  bool has_cards() const { return cards.player.size() > 0 && cards.banker.size() > 0; }

  // These believe the cards before a stated total, and the totals before a stated winner.
  std::optional<int> total(Side side) const {
    if (cards[side].size() > 0) return cards[side].total();
    return stated_total[side];
  }
  std::optional<Winner> winner() const {
    if (has_cards()) return winner_of(cards.player.total(), cards.banker.total());
    const auto player = total(Side::player);
    const auto banker = total(Side::banker);
    return player && banker ? winner_of(*player, *banker) : stated_winner;
  }
  std::optional<Result> result() const;

  // With what those give in place of what was stated.
  NotedRound corrected() const;
};

// " player 9H 2S = 1 banker 8C K = 8 winner banker pair player natural", less what is not there.
std::string to_text(const NotedRound& noted);
Parsed<NotedRound> parse_noted_round(Words words);

// The line that a digest takes for it. With all its cards, that is the `round` line of a played round.
std::string digest_line(std::int64_t number, const NotedRound& noted);

// The same with no allocation, for a file of millions of rounds.
class DigestLine {
public:
  DigestLine(std::int64_t number, const NotedRound& noted);
  std::string_view text() const { return {text_.data(), size_}; }

private:
  std::array<char, 128> text_;
  std::size_t size_;
};

}  // namespace baccarat
