#include "audit/checks.hpp"

#include <algorithm>

#include "import/rounds/faults.hpp"
#include "record/noted_payouts.hpp"
#include "rules/drawing.hpp"
#include "text/catalogue.hpp"
#include "tutor/explain.hpp"

namespace baccarat::history {
namespace {

std::string describe_draw(const Round& round, Side side) {
  const Decision decision = decide(side, round);
  std::string text = tr(decision.draws ? "check.stood" : "check.drew", display(side), decision.total);
  if (decision.reason == Reason::natural) return text;
  append_part(text, explain_rule(decision));
  const bool third_matters = decision.draws_on != any_value && decision.draws_on != ValueSet{};
  if (decision.reason == Reason::third_card && third_matters)
    append_part(text, tr("check.third", decision.looked_at));
  return text;
}

// The order of the cards is known, so they can be dealt again.
std::string describe_effect(const Round& round) {
  std::vector<Card> cards;
  for (int index = 0; index < Hand::max_size; ++index) {
    for (const Side side : both_sides) {
      if (index < round[side].size()) cards.push_back(round[side][index]);
    }
  }
  const auto due = play_round(cards);
  if (!due) return tr("check.effect-unknown");
  return tr(winner_of(*due) == winner_of(round) ? "check.effect-none" : "check.effect-winner",
            due->player.total(), due->banker.total());
}

std::string describe_winner(const NotedRound& noted, Winner stated) {
  const int player = noted.total(Side::player).value_or(0);
  const int banker = noted.total(Side::banker).value_or(0);
  return tr(player == banker ? "check.winner-tie" : "check.winner", display(stated), player, banker,
            display(winner_of(player, banker)));
}

}  // namespace

void check_round(const NotedRound& noted, std::vector<Flaw>& flaws, Checked& checked) {
  const auto has_both_totals = [&noted](Side side) {
    return noted.stated_total[side] && noted.cards[side].size() > 0;
  };
  if (noted.has_cards()) ++checked.draws;
  if (std::ranges::any_of(both_sides, has_both_totals)) ++checked.totals;
  if (noted.stated_winner && noted.total(Side::player) && noted.total(Side::banker)) ++checked.winners;
  std::string draws;
  for (const Side side : both_sides) {
    if (drew_wrongly(noted, side)) append_part(draws, describe_draw(noted.cards, side));
  }
  if (!draws.empty() && decide(Side::player, noted.cards).reason == Reason::natural) {
    const Side holder = noted.cards.player.is_natural() ? Side::player : Side::banker;
    append_part(draws, tr("check.natural", display(holder), noted.cards[holder].first_total()));
  }
  if (!draws.empty()) {
    append_part(draws, describe_effect(noted.cards));
    flaws.push_back({Fault::draw, tr("check.draw", draws)});
  }
  for (const Side side : both_sides) {
    if (!has_wrong_total(noted, side)) continue;
    flaws.push_back({Fault::total, tr("check.total", noted.stated_total[side].value_or(0),
                                      explain_total(side, noted.cards[side]))});
  }
  if (has_wrong_winner(noted))
    flaws.push_back({Fault::winner, describe_winner(noted, noted.stated_winner.value_or(Winner::tie))});
}

bool check_pair_marks(const LoggedRound& round, std::vector<Flaw>& flaws) {
  bool has_compared = false;
  for (const Side side : both_sides) {
    const Hand& hand = round.noted.cards[side];
    if (!(round.denies_pair[side] || round.noted.stated_pair[side]) || !shows_whether_paired(hand)) continue;
    has_compared = true;
    if (!(hand.has_pair() ? round.denies_pair[side] : round.noted.stated_pair[side])) continue;
    const std::string opening = to_text(hand.cards().first(2));
    flaws.push_back({Fault::pair, hand.has_pair() ? tr("check.pair-missed", display(side), opening)
                                                  : tr("check.pair-false", display(side), opening)});
  }
  return has_compared;
}

void CopyCounter::count(const Round& round, std::vector<Flaw>& flaws) {
  for (const Side side : both_sides) {
    for (const Card card : round[side].cards()) {
      if (auto flaw = count(card)) flaws.push_back(std::move(*flaw));
    }
  }
}

std::optional<Flaw> CopyCounter::count(Card card) {
  const auto rank = static_cast<std::size_t>(card.rank);
  const std::int64_t of_card =
      card.suit == Suit::unknown ? 0 : ++cards_[rank][static_cast<std::size_t>(card.suit)];
  const std::int64_t of_rank = card.rank == Rank::zero ? 0 : ++ranks_[rank];
  const std::int64_t of_worth = card.value() == 0 ? ++worth_nothing_ : 0;
  const auto flaw = [this](Card what, std::int64_t copies, int held) {
    return Flaw{Fault::copies, tr("check.copies", copies, spoken(what), decks_, held)};
  };
  const int per_rank = 4 * decks_;
  const int per_worth = 4 * per_rank;
  if (of_card > decks_) return flaw(card, of_card, decks_);
  if (of_rank > per_rank) return flaw({card.rank}, of_rank, per_rank);
  if (of_worth > per_worth) return flaw({}, of_worth, per_worth);
  return std::nullopt;
}

}  // namespace baccarat::history
