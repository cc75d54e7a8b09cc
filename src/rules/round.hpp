#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "rules/card.hpp"

// The two hands of a round, and who won.
namespace baccarat {

enum class Side : std::uint8_t { player, banker };
enum class Winner : std::uint8_t { player, banker, tie };

inline constexpr std::array both_sides{Side::player, Side::banker};
inline constexpr std::array<std::string_view, 3> winner_names{"player", "banker", "tie"};

constexpr Side other(Side side) { return side == Side::player ? Side::banker : Side::player; }
constexpr Winner win_for(Side side) { return static_cast<Winner>(side); }

// name() is for files and programs, display() for people.
constexpr std::string_view name(Winner winner) { return winner_names[static_cast<std::size_t>(winner)]; }
constexpr std::string_view name(Side side) { return name(win_for(side)); }
std::string display(Winner winner);
std::string display(Side side);

template <class T>
struct BySide {
  T player{};
  T banker{};

  bool operator==(const BySide&) const = default;
  constexpr T& operator[](Side side) { return side == Side::player ? player : banker; }
  constexpr const T& operator[](Side side) const { return side == Side::player ? player : banker; }
};

inline constexpr int lowest_natural = 8;

constexpr Winner winner_of(int player_total, int banker_total) {
  if (player_total == banker_total) return Winner::tie;
  return player_total > banker_total ? Winner::player : Winner::banker;
}

class Hand {
public:
  static constexpr int max_size = 3;

  bool operator==(const Hand&) const = default;

  constexpr void add(Card card) {
    assert(size_ < max_size);
    cards_[size_++] = card;
  }
  constexpr int size() const { return size_; }
  constexpr Card operator[](int index) const { return cards_[index]; }
  constexpr std::span<const Card> cards() const { return {cards_.data(), size_}; }

  // An empty place is worth nothing, so these hold for a hand of any size.
  constexpr int sum() const { return cards_[0].value() + cards_[1].value() + cards_[2].value(); }
  constexpr int total() const { return sum() % 10; }
  constexpr int first_total() const { return (cards_[0].value() + cards_[1].value()) % 10; }

  constexpr bool is_natural() const { return size_ >= 2 && first_total() >= lowest_natural; }

  // False where the source left out what would tell.
  constexpr bool has_pair() const { return cards_[0].rank == cards_[1].rank && cards_[0].rank != Rank::zero; }
  constexpr bool has_suited_pair() const {
    return has_pair() && cards_[0].suit == cards_[1].suit && cards_[0].suit != Suit::unknown;
  }

private:
  std::array<Card, max_size> cards_{};
  std::uint8_t size_ = 0;
};

using Round = BySide<Hand>;

constexpr Winner winner_of(const Round& round) {
  return winner_of(round.player.total(), round.banker.total());
}
constexpr int cards_used(const Round& round) { return round.player.size() + round.banker.size(); }

// What a scoreboard keeps of a round.
struct Result {
  Winner winner = Winner::tie;
  BySide<bool> pair;
  bool natural = false;  // the round ended on one

  bool operator==(const Result&) const = default;
};

constexpr Result result_of(const Round& round) {
  return {winner_of(round),
          {round.player.has_pair(), round.banker.has_pair()},
          cards_used(round) == 4 && (round.player.is_natural() || round.banker.is_natural())};
}

}  // namespace baccarat
