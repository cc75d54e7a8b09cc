#include "import/ledger.hpp"

#include <algorithm>

#include "text/catalogue.hpp"
#include "text/language.hpp"

namespace baccarat::history {
namespace {

constexpr std::size_t lines_listed = 20;

void list_once(std::vector<std::string>& list, std::string_view item) {
  constexpr std::size_t most_listed = 8;
  if (list.size() < most_listed && std::ranges::count(list, item) == 0) list.emplace_back(item);
}

bool shows_ranks(const Hand& hand) {
  return hand.size() > 0 && (hand[0].rank != Rank::zero || hand[1].rank != Rank::zero);
}

bool can_settle(const LoggedBet& bet, const LoggedRound& round) {
  return bet.bet && (is_side_bet(*bet.bet) ? round.noted.has_cards() : round.noted.winner().has_value());
}

bool has_checkable_payout(const LoggedRound& round) {
  if (round.at_table) return !round.at_table->played.bets.empty();
  const auto is_whole = [&round](const LoggedBet& bet) { return can_settle(bet, round) && bet.stake; };
  if ((round.together.net || round.together.returned) && std::ranges::all_of(round.bets, is_whole))
    return true;
  return std::ranges::any_of(round.bets, [&round](const LoggedBet& bet) {
    return can_settle(bet, round) && (bet.fate || (bet.stake && bet.stated_net()));
  });
}

Use use_of(Role role, const Ledger& ledger) {
  const auto checked_if = [](std::int64_t rounds) { return rounds > 0 ? Use::checked : Use::unchecked; };
  switch (role.field) {
    case Field::none: return Use::passed_over;
    case Field::hand:
    case Field::card:
    case Field::suit:
    case Field::dealt: return checked_if(ledger.with_cards + ledger.checkable_winners);
    case Field::total: return checked_if(ledger.checkable_totals + ledger.checkable_winners);
    case Field::won:
    case Field::tied:
    case Field::winner: return checked_if(ledger.checkable_winners);
    case Field::pair: return checked_if(ledger.checkable_pairs);
    case Field::backed:
    case Field::fate:
    case Field::stake:
    case Field::net:
    case Field::winnings:
    case Field::bets:
    case Field::returned: return checked_if(ledger.checkable_payouts);
    default: return Use::ordering;
  }
}

bool is_unchecked(const ColumnEntry& column) {
  return !column.examples.empty() && (column.use == Use::unchecked || column.use == Use::passed_over);
}

}  // namespace

void Ledger::add(const LoggedRound& round) {
  const NotedRound& noted = round.noted;
  const bool has_totals = round.has(Side::player) && round.has(Side::banker);
  if (noted.has_cards()) {
    ++with_cards;
  } else if (has_totals) {
    ++with_totals;
  } else if (noted.stated_winner) {
    ++with_winner;
  } else {
    ++unreadable;
  }
  bool states_total = false;
  bool states_pair = false;
  for (const Side side : both_sides) {
    states_total |= noted.stated_total[side] && noted.cards[side].size() > 0;
    states_pair |= (noted.stated_pair[side] || round.denies_pair[side]) && shows_ranks(noted.cards[side]);
  }
  if (states_total || round.at_table) ++checkable_totals;
  if (states_pair) ++checkable_pairs;
  if ((has_totals && noted.stated_winner) || round.at_table) ++checkable_winners;
  if (has_checkable_payout(round)) ++checkable_payouts;
  if (std::ranges::any_of(round.bets, [&round](const LoggedBet& bet) { return !can_settle(bet, round); }))
    ++unknown_bets;
  if (round.slips.bet_names.empty()) return;
  for (const std::string_view name : split(round.slips.bet_names, ';')) {
    if (name != "?") list_once(unknown_bet_names, name);
  }
}

void Ledger::pass_over(std::int64_t line, Aside why) {
  RowsPassedOver& rows = passed_over[static_cast<std::size_t>(why)];
  if (!rows.first_lines.empty() && rows.first_lines.back() == line) return;
  ++rows.count;
  if (rows.first_lines.size() < lines_listed) rows.first_lines.push_back(line);
}

void Ledger::leave_out(std::string_view part) { list_once(left_out, part); }

void Ledger::close() {
  for (ColumnEntry& column : columns) column.use = use_of(column.role, *this);
  for (RowsPassedOver& rows : passed_over) std::ranges::sort(rows.first_lines);
}

std::vector<std::string> Ledger::unchecked() const {
  std::vector<std::string> names;
  for (const ColumnEntry& column : columns) {
    if (is_unchecked(column)) names.push_back(column.name.empty() ? column.label : printable(column.name));
  }
  return names;
}

std::string describe_checked(const Ledger& ledger) {
  if (ledger.dealt_here) return tr("ledger.dealt-here");
  std::string checked;
  const auto add = [&checked](std::string_view key, std::int64_t rounds) {
    if (rounds > 0) append_item(checked, tr(key, Count(rounds)));
  };
  add("ledger.draws", ledger.with_cards);
  add("ledger.totals", ledger.checkable_totals);
  add("ledger.winners", ledger.checkable_winners);
  add("ledger.pairs", ledger.checkable_pairs);
  add("ledger.payouts", ledger.checkable_payouts);
  const std::int64_t without_cards = ledger.with_totals + ledger.with_winner;
  if (checked.empty()) return without_cards > 0 ? tr("ledger.nothing-checked") : "";
  std::string text = tr("ledger.checked", checked);
  if (without_cards > 0) append_part(text, tr("ledger.no-cards", Count(without_cards)));
  if (ledger.unknown_bets > 0) append_part(text, tr("ledger.unknown-bets", Count(ledger.unknown_bets)));
  return text;
}

std::string describe_unchecked(const Ledger& ledger) {
  std::string labels;
  for (const ColumnEntry& column : ledger.columns) {
    if (is_unchecked(column) && (column.looks_checkable || column.use == Use::unchecked))
      append_item(labels, column.label);
  }
  std::string text = labels.empty() ? "" : tr("ledger.unchecked", labels);
  std::string names;
  for (const std::string& name : ledger.unknown_bet_names) append_item(names, cited(name));
  if (!names.empty()) append_part(text, tr("ledger.unknown-names", names));
  return text;
}

std::vector<std::string> describe_passed_over(const Ledger& ledger) {
  static constexpr std::array<std::string_view, static_cast<std::size_t>(Aside::count)> reasons{
      "ledger.title", "ledger.remark", "ledger.sums", "ledger.no-result", "ledger.repeat"};
  std::vector<std::string> sentences;
  for (std::size_t why = 0; why < reasons.size(); ++why) {
    const RowsPassedOver& rows = ledger.passed_over[why];
    if (rows.count == 0) continue;
    std::string lines;
    for (const std::int64_t line : rows.first_lines) append_item(lines, std::to_string(line));
    if (rows.count > std::ssize(rows.first_lines)) lines += ", …";
    sentences.push_back(
        tr(rows.count == 1 ? "history.passed-over-one" : "history.passed-over", lines, Count(rows.count)));
    append_part(sentences.back(), tr(reasons[why]));
  }
  std::string parts;
  for (const std::string& part : ledger.left_out) append_item(parts, cited(part));
  if (!parts.empty()) sentences.push_back(tr("ledger.left-out", parts));
  return sentences;
}

std::string describe_columns(const Ledger& ledger) {
  std::string text;
  for (const ColumnEntry& column : ledger.columns) {
    if (column.role.field != Field::none)
      append_item(text, tr("layout.role-from", to_text(column.role), column.label));
  }
  return text;
}

std::string describe_unused(const Ledger& ledger) {
  constexpr int most_listed = 24;
  std::string text;
  int count = 0;
  for (const ColumnEntry& column : ledger.columns) {
    if (column.role.field != Field::none || column.examples.empty()) continue;
    if (++count > most_listed) return text + ", …";
    append_item(text, column.label);
  }
  return text;
}

}  // namespace baccarat::history
