#include <algorithm>
#include <ostream>

#include "cli/commands.hpp"
#include "cli/io/input.hpp"
#include "cli/rounds/bet_option.hpp"
#include "json/round_json.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/explain.hpp"

namespace baccarat::cli {
namespace {

Round round_from(const std::vector<Card>& cards) {
  Round round;
  for (std::size_t used = 0; const auto side = next_to_draw(round); ++used) {
    if (used < cards.size()) {
      round[*side].add(cards[used]);
    } else if (round.banker.size() < 2) {
      throw Failure(tr("deal.too-few", cards.size()));
    } else {
      const Decision decision = decide(*side, round);
      throw Failure(tr("deal.one-more", used + 1, explain_rule(decision), explain_verdict(decision)));
    }
  }
  return round;
}

void check_copies(const Round& round, int decks) {
  std::vector<Card> seen;
  for (const Side side : both_sides) {
    for (const Card card : round[side].cards()) {
      seen.push_back(card);
      const bool too_many_of_card = card.suit != Suit::unknown && std::ranges::count(seen, card) > decks;
      if (too_many_of_card || std::ranges::count(seen, card.rank, &Card::rank) > std::ptrdiff_t{4} * decks) {
        throw Failure(tr("deal.copies", spoken(too_many_of_card ? card : Card{card.rank}), decks));
      }
    }
  }
}

std::string as_json(const Round& round, const std::vector<Settlement>& settlements) {
  JsonWriter json;
  write_round_fields(json.begin_object(), round);
  json.key("bets").begin_array();
  for (const Settlement& settlement : settlements) {
    json.begin_object().field("bet", name(settlement.bet)).field("stake_cents", settlement.stake.cents);
    json.field("net_cents", settlement.net.cents).end_object();
  }
  return json.end_array().end_object().take();
}

void print(std::ostream& out, const Round& round, const std::vector<Settlement>& settlements) {
  for (const Side side : both_sides) {
    out << tr("deal.hand", display(side), to_text(round[side].cards()), round[side].total()) << '\n';
  }
  out << '\n';
  for (WhyStep step : explain_round(hands_after(round, cards_used(round)), true)) {
    append_part(step.text, step.detail);
    out << step.text << '\n';
  }
  for (const Settlement& settlement : settlements) out << explain_with_ground(settlement, round) << '\n';
}

Exit deal(const Arguments& arguments, Console& console) {
  const std::string cards = words_or_input(arguments.values("CARDS"), console);
  const Round round = round_from(or_fail(parse_cards(cards)));
  check_copies(round, arguments.rules().decks);
  const auto settlements = settle_all(arguments, round);
  if (arguments.json()) {
    console.out << as_json(round, settlements) << '\n';
  } else {
    print(console.out, round, settlements);
  }
  return Exit::fine;
}

}  // namespace

Subcommand deal_command() {
  return {"deal", tr("deal.summary"), tr("deal.footer"),
          with_terms({{"CARDS", "", tr("deal.cards"), true},
                      {"--bet", "BET=AMOUNT", tr("deal.bet", join(bet_names, ", ")), true},
                      json_option()}),
          deal};
}

}  // namespace baccarat::cli
