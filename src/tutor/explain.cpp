#include "tutor/explain.hpp"

#include <bit>

#include "rules/definition.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

int lowest(ValueSet set) { return std::countr_zero(set.bits); }
int highest(ValueSet set) { return static_cast<int>(std::bit_width(set.bits)) - 1; }

std::string explain_third_card_rule(const Decision& decision) {
  const ValueSet draws_on = decision.draws_on;
  const ValueSet stands_on{any_value.bits & ~draws_on.bits};
  if (draws_on == any_value) return tr("why.banker-always", decision.total);
  if (stands_on == any_value) return tr("why.banker-never", decision.total);
  if (lowest(stands_on) == highest(stands_on))
    return tr("why.banker-unless", decision.total, lowest(stands_on));
  const bool two_values = highest(draws_on) == lowest(draws_on) + 1;
  return tr(two_values ? "why.banker-either" : "why.banker-range", decision.total, lowest(draws_on),
            highest(draws_on));
}

Hand first_two(const Hand& hand) {
  Hand two;
  two.add(hand[0]);
  two.add(hand[1]);
  return two;
}

WhyStep decision_step(const Decision& decision, const Hand& shown) {
  WhyStep step{explain_rule(decision), explain_verdict(decision)};
  if (shown.size() == Hand::max_size) append_part(step.detail, explain_third_card(shown));
  return step;
}

// A settlement does not carry its rules, but what Banker was paid shows them.
std::string_view settlement_key(const Settlement& settlement, const Round& round) {
  const bool on_banker = settlement.bet == Bet::banker;
  if (settlement.verdict == Verdict::lose) return "why.bet-loses";
  if (settlement.verdict == Verdict::push)
    return on_banker && winner_of(round) == Winner::banker ? "why.bet-pushes-on-seven" : "why.bet-pushes";
  if (settlement.commission) return "why.bet-wins-less";
  return on_banker && settlement.net < settlement.stake ? "why.bet-wins-half" : "why.bet-wins";
}

std::string explain_pair(Side side, const Hand& hand) {
  return tr(hand.has_pair() ? "why.pair" : "why.no-pair", display(side), spoken(hand[0].rank),
            spoken(hand[1].rank));
}

std::string explain_pairs(const Round& round) {
  if (round.player.has_pair() && round.banker.has_pair())
    return tr(outcome_of(round).twin_pairs ? "why.twin-pairs" : "why.two-pairs");
  for (const Side side : both_sides) {
    if (round[side].has_pair()) return explain_pair(side, round[side]);
  }
  return tr("why.no-pairs");
}

std::string explain_suits(const Round& round) {
  for (const Side side : both_sides) {
    if (round[side].has_suited_pair()) return tr("why.suited-pair", display(side), spoken(round[side][0]));
  }
  return tr("why.no-suited-pair");
}

std::string explain_hands(const Definition& bet, const Round& round) {
  std::string text;
  for (const Side side : both_sides) {
    if (bet.reads == Reads::first_two && bet.side() != side) continue;
    const Hand hand = bet.reads == Reads::first_two ? first_two(round[side]) : round[side];
    std::string cards;
    for (const Card card : hand.cards())
      append_item(cards, bet.mentions(Fact::suited) ? spoken(card) : spoken(card.rank));
    append_part(text, bet.reads == Reads::totals
                          ? tr("why.has-on-cards", display(side), hand.total(), hand.size())
                      : bet.reads == Reads::first_two ? tr("why.starts-with", display(side), cards)
                                                      : tr("why.holds", display(side), cards, hand.total()));
  }
  return text;
}

enum class Ground : std::uint8_t { winning_hand, margin, winner_and_cards };

// For the bets that turn on how a hand won.
std::string explain_win(Ground ground, const Round& round) {
  const Winner winner = winner_of(round);
  if (winner == Winner::tie) {
    const bool is_natural = ground == Ground::margin && round.player.is_natural();
    return is_natural ? tr("why.natural-tie", round.player.total()) : explain_winner(round);
  }
  const Side side = winner == Winner::player ? Side::player : Side::banker;
  const int total = round[side].total();
  const int beaten = round[other(side)].total();
  if (ground == Ground::winning_hand)
    return tr("why.wins-on-cards", display(side), total, round[side].size());
  if (ground == Ground::winner_and_cards)
    return tr("why.wins-in-cards", display(side), total, beaten, cards_used(round));
  if (round[side].is_natural()) return tr("why.wins-natural", display(side), total);
  return tr("why.wins-by", display(side), Count(total - beaten));
}

}  // namespace

std::string explain_total(Side side, const Hand& hand) {
  std::string sum;
  for (const Card card : hand.cards()) {
    const bool is_its_pips = card.rank >= Rank::two && card.rank <= Rank::nine;
    const std::string index(index_text(card.rank));
    append_part(sum,
                is_its_pips || card.rank == Rank::zero ? index : tr("why.counts-as", index, card.value()),
                " + ");
  }
  return tr(hand.sum() >= 10 ? "why.total-drops-ten" : "why.total", display(side), sum, hand.sum(),
            hand.total());
}

std::string explain_rule(const Decision& decision) {
  switch (decision.reason) {
    case Reason::natural: return tr("why.natural-rule");
    case Reason::own_total:
      return tr("why.player-rule", lowest(decision.draws_on), highest(decision.draws_on));
    case Reason::player_stood:
      return tr("why.banker-rule", lowest(decision.draws_on), highest(decision.draws_on));
    case Reason::third_card: break;
  }
  return explain_third_card_rule(decision);
}

std::string explain_verdict(const Decision& decision) {
  if (decision.reason == Reason::natural) return tr("why.natural-stands");
  if (decision.reason != Reason::third_card) {
    return tr(decision.draws ? "why.has-draws" : "why.has-stands", display(decision.side), decision.total);
  }
  if (decision.draws_on == any_value || decision.draws_on == ValueSet{}) {
    return tr(decision.draws ? "why.banker-draws" : "why.banker-stands");
  }
  return tr(decision.draws ? "why.worth-draws" : "why.worth-stands", decision.looked_at);
}

std::string explain_third_card(const Hand& hand) {
  const Card card = hand[2];
  return tr(card.value() == 0 ? "why.third-nothing" : "why.third-makes", spoken(card.rank), hand.total());
}

std::string explain_winner(const Round& round) {
  const Winner winner = winner_of(round);
  if (winner == Winner::tie) return tr("why.tie", round.player.total());
  const Side side = winner == Winner::player ? Side::player : Side::banker;
  return tr("why.wins", display(side), round[side].total(), round[other(side)].total());
}

std::string explain_settlement(const Settlement& settlement, const Round& round) {
  const std::string_view key = settlement_key(settlement, round);
  return tr(key, display(settlement.stake), display(settlement.bet),
            display(settlement.net + settlement.commission), display(settlement.commission));
}

std::string explain_ground(Bet bet, const Round& round) {
  const Definition& of = definition_of(bet);
  if (of.reads == Reads::pairs) {
    if (of.mentions(Fact::suited)) return explain_suits(round);
    return of.side() && !of.mentions(Fact::twins) ? explain_pair(*of.side(), round[*of.side()])
                                                  : explain_pairs(round);
  }
  constexpr unsigned of_winner = bits_of(Fact::wins, Fact::tie, Fact::total);
  if (of.mentions_only(of_winner)) return explain_winner(round);
  if (of.mentions_only(bits_of(Fact::round_cards))) return tr("why.cards", cards_used(round));
  const bool backs_its_side = of.side() && of.needs == win_for(*of.side());
  if (backs_its_side && of.mentions_only(of_winner | bits_of(Fact::cards)))
    return explain_win(Ground::winning_hand, round);
  if (backs_its_side && of.mentions_only(bits_of(Fact::wins, Fact::tie, Fact::lead, Fact::natural)))
    return explain_win(Ground::margin, round);
  if (of.needs && of.needs != Winner::tie && of.mentions_only(of_winner | bits_of(Fact::round_cards)))
    return explain_win(Ground::winner_and_cards, round);
  return explain_hands(of, round);
}

std::string explain_with_ground(const Settlement& settlement, const Round& round) {
  std::string text = is_side_bet(settlement.bet) ? explain_ground(settlement.bet, round) : "";
  append_part(text, explain_settlement(settlement, round));
  return text;
}

std::vector<WhyStep> explain_round(const BySide<HandView>& hands, bool finished,
                                   std::span<const Settlement> settlements) {
  const Round shown{hands.player.shown(), hands.banker.shown()};
  if (shown.player.size() < 2) return {};
  std::vector<WhyStep> steps{{explain_total(Side::player, first_two(shown.player))}};
  if (shown.banker.size() < 2) return steps;
  steps[0].detail = explain_total(Side::banker, first_two(shown.banker));
  for (const Side side : both_sides) {
    const auto& decision = hands[side].decision;
    if (!decision) break;
    steps.push_back(decision_step(*decision, shown[side]));
    if (decision->reason == Reason::natural) break;
  }
  if (!finished) return steps;
  WhyStep& result = steps.emplace_back(WhyStep{explain_winner(shown)});
  for (const Settlement& settlement : settlements)
    append_part(result.detail, explain_with_ground(settlement, shown), "\n");
  return steps;
}

std::optional<ChartCell> chart_cell(const BySide<HandView>& hands) {
  const auto& decision = hands.banker.decision;
  if (!decision || decision->reason == Reason::natural) return std::nullopt;
  const bool player_drew = decision->reason == Reason::third_card;
  return ChartCell{decision->total, player_drew ? std::optional(decision->looked_at) : std::nullopt};
}

Decision decision_at(ChartCell cell) {
  const int player_total = cell.player_third ? lowest(drawing_totals) : highest(drawing_totals) + 1;
  return banker_decision(player_total, cell.banker_total, cell.player_third);
}

}  // namespace baccarat
