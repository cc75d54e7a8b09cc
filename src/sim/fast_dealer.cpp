// A processor cannot predict the drawing rules, so a round here has no branch: it is two look-ups in tables
// that the real rules fill in. Where a round starts depends on the round before, so several shoes take turns
// and their look-ups overlap.
#include "sim/fast_dealer.hpp"

#include <algorithm>

#include "rules/bet_file.hpp"
#include "rules/drawing.hpp"
#include "table/shuffle.hpp"

namespace baccarat {
namespace {

// A card is one byte: its worth, then which of ten, jack, queen and king it is, then its suit.
constexpr unsigned worth_bits = 0x0F;
constexpr unsigned rank_bits = 0x3F;

constexpr std::uint8_t byte_of(Card card) {
  const int kind_of_ten = std::max(0, static_cast<int>(card.rank) - static_cast<int>(Rank::ten));
  return static_cast<std::uint8_t>(card.value() + kind_of_ten * 0x10 + static_cast<int>(card.suit) * 0x40);
}

constexpr Card card_of(unsigned byte) {
  const unsigned rank =
      (byte & worth_bits) != 0 ? byte & worth_bits : static_cast<unsigned>(Rank::ten) + byte / 0x10 % 4;
  return {static_cast<Rank>(rank), static_cast<Suit>(byte / 0x40)};
}

constexpr Card worth(int value) { return {static_cast<Rank>(value % 10)}; }

// Any round with these sums and these fifth and sixth cards, without pair flags.
Outcome play_by_rules(int player_sum, int banker_sum, int fifth, int sixth) {
  const std::array cards{worth(player_sum), worth(banker_sum), worth(0),
                         worth(0),          worth(fifth),      worth(sixth)};
  return outcome_of(play_round(cards).value_or(Round{}));
}

}  // namespace

FastDealer::FastDealer(int decks, std::uint64_t seed, Bet bet, int cut)
    : card_count_(decks * cards_per_deck), cut_(cut), seed_(seed), bet_(&definition_of(bet)) {
  for (int i = 0; i < card_count_; ++i) {
    new_cards_[i] = byte_of(card_in_new_deck(i)) & (bet_->reads == Reads::totals ? worth_bits : 0xFFU);
  }
  for (int player = 0; player < two_card_sums; ++player) {
    for (int banker = 0; banker < two_card_sums; ++banker) {
      for (int fifth = 0; fifth < 10; ++fifth) {
        // Openings that end alike when the sixth card is worth nothing end alike on any, so they share a row.
        const Outcome outcome = play_by_rules(player, banker, fifth, 0);
        const int row = code_of(outcome) * 10;
        openings_[opening_index(player, banker, fifth)] = {
            static_cast<std::uint16_t>(outcome.size.player + outcome.size.banker),
            static_cast<std::uint16_t>(row)};
        if (player >= 10 || banker >= 10) continue;
        for (int sixth = 0; sixth < 10; ++sixth) {
          endings_[row + sixth] = code_of(play_by_rules(player, banker, fifth, sixth));
        }
      }
    }
  }
}

// The swaps of shuffle_in_place(). The card that comes in is always a new one, so nothing is copied first.
void FastDealer::shuffle(std::uint64_t number, Cards& cards) const {
  const auto count = static_cast<std::size_t>(card_count_);
  std::array<std::uint16_t, most_cards> places;  // not zeroed: filled next
  draw_places({places.data(), count}, Random(seed_, number));
  // A deck is a whole number of fours, and reading four places ahead of their swaps keeps the swaps flowing.
  for (std::size_t i = 0; i < count; i += 4) {
    const std::array<std::size_t, 4> ahead{places[i], places[i + 1], places[i + 2], places[i + 3]};
    for (std::size_t k = 0; k < ahead.size(); ++k) {
      cards[i + k] = cards[ahead[k]];
      cards[ahead[k]] = new_cards_[i + k];
    }
  }
}

RoundCode FastDealer::tier_code(const std::uint32_t* cards) const {
  static_assert(max_tiers < pairs_places);
  std::array<Card, std::size_t{2} * Hand::max_size> six{};
  std::transform(cards, cards + six.size(), six.begin(), card_of);
  const Tier* tier = bet_->tier_for(facts_of(outcome_of(play_round(six).value_or(Round{}))));
  return static_cast<RoundCode>(tier == nullptr ? 0 : (tier - bet_->tiers.data() + 1) * codes_without_pairs);
}

template <Reads reads>
RoundCode FastDealer::play(const std::uint32_t*& next) const {
  const std::uint32_t* const cards = next;
  const auto value = [cards](int i) -> std::size_t {
    return reads == Reads::totals ? cards[i] : cards[i] & worth_bits;
  };
  const Opening& opening = openings_[opening_index(value(0) + value(2), value(1) + value(3), value(4))];
  next += opening.cards_used;
  const RoundCode code = endings_[opening.endings + value(5)];
  if constexpr (reads == Reads::totals) return code;
  if constexpr (reads == Reads::cards) return code + tier_code(cards);
  const unsigned player = cards[0] ^ cards[2];
  const unsigned banker = cards[1] ^ cards[3];
  return code + pair_code((player & rank_bits) == 0, (banker & rank_bits) == 0, player * banker == 0,
                          ((player | banker | (cards[0] ^ cards[1])) & rank_bits) == 0);
}

template <Reads reads, std::size_t count>
void FastDealer::deal_together(std::uint64_t first_number, std::span<DealtShoe, count> shoes) const {
  std::array<Cards, count> cards;  // not zeroed: the shuffle fills them
  std::array<const std::uint32_t*, count> next{};
  for (std::size_t s = 0; s < count; ++s) {
    shuffle(first_number + s, cards[s]);
    next[s] = &cards[s][1 + burn_count(static_cast<int>(cards[s][0] & worth_bits))];
  }
  const auto before_cut = [&, cut = card_count_ - cut_](std::size_t s) { return &cards[s][cut] - next[s]; };

  // No shoe can reach its cut card within `safe` rounds, so those need no test.
  std::size_t together = 0;
  while (true) {
    std::ptrdiff_t nearest = most_cards;
    for (std::size_t s = 0; s < count; ++s) nearest = std::min(nearest, before_cut(s));
    if (nearest <= 0) break;
    for (auto safe = (nearest + 5) / 6; safe > 0; --safe, ++together) {
      for (std::size_t s = 0; s < count; ++s) shoes[s].codes[together] = play<reads>(next[s]);
    }
  }
  for (std::size_t s = 0; s < count; ++s) {
    std::size_t size = together;
    while (before_cut(s) > 0) shoes[s].codes[size++] = play<reads>(next[s]);
    shoes[s].codes[size++] = play<reads>(next[s]);
    shoes[s].size = size;
  }
}

template <std::size_t count>
void FastDealer::deal_for_bet(std::uint64_t first_number, std::span<DealtShoe, count> shoes) const {
  if (bet_->reads == Reads::totals) return deal_together<Reads::totals>(first_number, shoes);
  if (bet_->reads == Reads::pairs) return deal_together<Reads::pairs>(first_number, shoes);
  deal_together<Reads::cards>(first_number, shoes);
}

void FastDealer::deal(std::uint64_t number, DealtShoe& shoe) const {
  deal_for_bet(number, std::span<DealtShoe, 1>(&shoe, 1));
}

void FastDealer::deal(std::uint64_t first_number, Batch& shoes) const {
  deal_for_bet(first_number, std::span(shoes));
}

}  // namespace baccarat
