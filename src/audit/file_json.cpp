#include "audit/file_json.hpp"

#include <array>

#include "json/round_json.hpp"

namespace baccarat::history {
namespace {

constexpr std::array all_winners{Winner::banker, Winner::player, Winner::tie};

void write_noted_hand(JsonWriter& json, const NotedRound& noted, Side side) {
  json.begin_object().key("cards").begin_array();
  for (const Card card : noted.cards[side].cards()) json.value(to_text(card));
  const auto total = noted.total(side);
  json.end_array().key("total");
  total ? json.value(*total) : json.null();
  if (const auto stated = noted.stated_total[side]; stated && stated != total)
    json.field("stated_total", *stated);
  if (noted.stated_pair[side]) json.field("pair", true);
  json.end_object();
}

}  // namespace

void write_file_round(JsonWriter& json, const LoggedRound& round) {
  if (round.at_table) return write_round(json, round.at_table->played);
  const NotedRound& noted = round.noted;
  json.begin_object().field("round", round.number).field("shoe", round.shoe).field("line", round.line);
  for (const Side side : both_sides) write_noted_hand(json.key(name(side)), noted, side);
  const auto winner = noted.winner();
  json.key("winner");
  winner ? json.value(name(*winner)) : json.null();
  if (noted.stated_winner && noted.stated_winner != winner)
    json.field("stated_winner", name(*noted.stated_winner));
  json.key("bets").begin_array().end_array().end_object();
}

void write_problem(JsonWriter& json, const Problem& problem) {
  static constexpr std::array<std::string_view, 6> kinds{"record", "draw",   "total",
                                                         "winner", "copies", "unreadable"};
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
    streak.length > 0 ? json.value(streak.first_round) : json.null();
    json.end_object();
  }
  json.end_object().key("bets").begin_object();
  for (const Bet bet : all_bets) {
    const BetTotals& totals = summary.bets()[bet];
    if (totals.count == 0) continue;
    json.key(name(bet)).begin_object().field("count", totals.count).field("stake_cents", totals.staked.cents);
    json.field("net_cents", totals.net.cents)
        .field("expected_net_cents", totals.expected().cents)
        .end_object();
  }
  json.end_object().end_object();
}

void write_reading_fields(JsonWriter& json, const Reading& reading) {
  json.field("format", name(reading.format)).field("columns", reading.columns).key("notes").begin_array();
  for (const std::string& note : reading.notes) json.value(note);
  json.end_array().field("digest", reading.digest.text());
}

}  // namespace baccarat::history
