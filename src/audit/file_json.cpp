#include "audit/file_json.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "import/rounds/as_written.hpp"
#include "json/round_json.hpp"

namespace baccarat::history {
namespace {

constexpr std::array all_winners{Winner::banker, Winner::player, Winner::tie};

void write_noted_hand(JsonWriter& json, const LoggedRound& round, Side side) {
  const NotedRound& noted = round.noted;
  json.begin_object().key("cards").begin_array();
  for (const Card card : noted.cards[side].cards()) json.value(to_text(card));
  const auto total = noted.total(side);
  json.end_array().key("total");
  if (total) {
    json.value(*total);
  } else {
    json.null();
  }
  if (const auto stated = noted.stated_total[side]; stated && stated != total)
    json.field("stated_total", *stated);
  if (noted.stated_pair[side] || round.denies_pair[side]) json.field("pair", noted.stated_pair[side]);
  json.end_object();
}

void write_amount_fields(JsonWriter& json, const LoggedBet& logged) {
  if (logged.stake) json.field("stake_cents", logged.stake->cents);
  if (logged.net) json.field("net_cents", logged.net->cents);
  if (logged.returned) json.field("returned_cents", logged.returned->cents);
}

void write_bet_fields(JsonWriter& json, const LoggedRound& round) {
  const auto names = names_of_bets(round);
  json.key("bets").begin_array();
  for (std::size_t i = 0; i < names.size(); ++i) {
    write_amount_fields(json.begin_object().field("bet", printable(names[i])), round.bets[i]);
    if (const auto fate = round.bets[i].fate) json.field("result", name(*fate));
    json.end_object();
  }
  write_amount_fields(json.end_array(), round.together);
}

void write_unread_cells(JsonWriter& json, const LoggedRound& round) {
  const auto [cards, total, winner] = unread_cells(round);
  const auto cells =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"player_cards", cards.player},
                                                                    {"banker_cards", cards.banker},
                                                                    {"player_total", total.player},
                                                                    {"banker_total", total.banker},
                                                                    {"winner", winner},
                                                                    {"bets", round.slips.bets}});
  if (std::ranges::all_of(cells, [](const auto& cell) { return cell.second.empty(); })) return;
  json.key("written").begin_object();
  for (const auto& [key, text] : cells) {
    if (!text.empty()) json.field(key, printable(text));
  }
  json.end_object();
}

void write_other_cells(JsonWriter& json, const LoggedRound& round) {
  if (round.noted.stated_natural) json.field("natural", true);
  if (round.others.empty()) return;
  json.key("other").begin_object();
  for (const auto& [column, text] : round.others) json.field(printable(column), printable_lines(text));
  json.end_object();
}

void write_test(JsonWriter& json, const FairnessTest& test) {
  json.begin_object().field("name", name(test.subject));
  if (test.subject == Subject::ranks) json.field("rank", to_text(Card{test.rank}));
  json.field("trials", test.trials).field("observed", test.observed);
  if (test.subject != Subject::longest_run) json.field("expected", test.expected);
  json.key("interval").begin_array().value(test.fair.low).value(test.fair.high).end_array();
  json.field("p_value", test.p_value).field("unlikely", test.is_unlikely()).end_object();
}

}  // namespace

void write_file_round(JsonWriter& json, const LoggedRound& round, std::string_view terms) {
  const NotedRound& noted = round.noted;
  const PlayedRound* const played = round.at_table ? &round.at_table->played : nullptr;
  json.begin_object().field("round", played != nullptr ? played->number : round.number);
  json.field("shoe", played != nullptr ? played->shoe : round.shoe);
  if (played == nullptr) json.field("line", round.line);
  for (const Side side : both_sides) write_noted_hand(json.key(name(side)), round, side);
  const auto winner = noted.winner();
  json.key("winner");
  if (winner) {
    json.value(name(*winner));
  } else {
    json.null();
  }
  if (noted.stated_winner && noted.stated_winner != winner)
    json.field("stated_winner", name(*noted.stated_winner));
  if (!round.table.empty()) json.field("table", printable(round.table));
  if (played != nullptr) {
    write_money_fields(json, *played);
  } else {
    write_bet_fields(json, round);
  }
  if (!terms.empty()) json.field("terms", terms);
  if (round.slips != Slips{}) write_unread_cells(json, round);
  write_other_cells(json, round);
  json.end_object();
}

void write_problem(JsonWriter& json, const Problem& problem) {
  static constexpr auto kinds = std::to_array<std::string_view>(
      {"record", "draw", "total", "winner", "copies", "unreadable", "payout", "pair"});
  json.begin_object().field("round", problem.round).field("line", problem.line);
  json.field("kind", problem.cut_off ? "cut-off" : kinds[static_cast<std::size_t>(problem.fault)]);
  json.field("message", printable(problem.message)).end_object();
}

void write_summary(JsonWriter& json, const Summary& summary) {
  json.begin_object().field("rounds", summary.rounds()).field("shoes", summary.shoes());
  json.key("results").begin_object();
  for (const Winner winner : all_winners) {
    const Streak& streak = summary.longest(winner);
    json.key(name(winner))
        .begin_object()
        .field("count", summary.wins(winner))
        .field("rate", summary.rate(winner));
    json.field("expected_rate", summary.expected_rate(winner))
        .field("longest_streak", streak.length)
        .key("streak_from_round");
    if (streak.length > 0) {
      json.value(streak.first_round);
    } else {
      json.null();
    }
    json.end_object();
  }
  json.end_object().key("bets").begin_object();
  for (const auto& [bet, totals] : summary.bets()) {
    json.key(name(bet)).begin_object().field("count", totals.count).field("stake_cents", totals.staked.cents);
    json.field("net_cents", totals.net.cents)
        .field("expected_net_cents", totals.expected().cents)
        .end_object();
  }
  json.end_object().end_object();
}

void write_fairness(JsonWriter& json, const Fairness& fairness) {
  json.begin_object().field("verdict", name(fairness.verdict)).key("tests").begin_array();
  for (const FairnessTest& test : fairness.tests) write_test(json, test);
  json.end_array().end_object();
}

void write_ledger_fields(JsonWriter& json, const Ledger& ledger) {
  json.key("checked")
      .begin_object()
      .field("draws", ledger.checked.draws)
      .field("totals", ledger.checked.totals);
  json.field("winners", ledger.checked.winners).field("pairs", ledger.checked.pairs);
  json.field("payouts", ledger.checked.payouts).end_object().key("unchecked").begin_array();
  for (const std::string& column : ledger.unchecked()) json.value(column);
  json.end_array();
}

void write_reading_fields(JsonWriter& json, const Reading& reading) {
  json.field("format", name(reading.format)).field("columns", reading.columns).key("notes").begin_array();
  for (const std::string& note : reading.notes) json.value(note);
  json.end_array().field("digest", reading.digest.text());
}

}  // namespace baccarat::history
