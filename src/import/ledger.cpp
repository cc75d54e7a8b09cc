#include "import/ledger.hpp"

#include <algorithm>

#include "import/limits.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"

namespace baccarat::history {
namespace {

constexpr std::size_t lines_listed = 20;

void list_once(std::vector<std::string>& list, std::string_view item) {
  constexpr std::size_t most_listed = 8;
  if (list.size() < most_listed && std::ranges::count(list, item) == 0) list.emplace_back(item);
}

bool can_settle(const LoggedBet& bet, const LoggedRound& round) {
  return bet.bet && (is_side_bet(*bet.bet) ? round.noted.has_cards() : round.noted.winner().has_value());
}

// Whether it holds something that was never compared, and does not just order the rounds.
bool is_unchecked(const ColumnEntry& column, const Checked& checked) {
  if (column.examples.empty()) return false;
  switch (column.role.field) {
    case Field::none: return true;
    case Field::hand:
    case Field::card:
    case Field::suit:
    case Field::dealt: return checked.draws + checked.winners == 0;
    case Field::score:
    case Field::total: return checked.totals + checked.winners == 0;
    case Field::won:
    case Field::tied:
    case Field::winner: return checked.winners == 0;
    case Field::pair: return checked.pairs == 0;
    case Field::backed:
    case Field::bets:
    case Field::fate: return checked.payouts + checked.bet_results == 0;
    case Field::stake:
    case Field::net:
    case Field::winnings:
    case Field::loss:
    case Field::returned: return checked.payouts == 0;
    case Field::commission: return checked.payouts + checked.commissions == 0;
    default: return false;
  }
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
  wins.add(noted);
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

void Ledger::enter(const Layout& layout) {
  const std::size_t earlier = columns.size();
  for (std::size_t i = 0; i < layout.columns.size() && columns.size() < 2 * max_columns; ++i) {
    const Column& column = layout.columns[i];
    const auto is_entered = [&](const ColumnEntry& entry) {
      return entry.label == layout.label(i) && entry.role == column.role();
    };
    if (std::ranges::none_of(std::span(columns).first(earlier), is_entered))
      columns.push_back({column.name, layout.label(i), column.examples, column.role(), column.looks_checkable,
                         earlier == 0});
  }
}

std::vector<std::string> Ledger::unchecked() const {
  std::vector<std::string> names;
  for (const ColumnEntry& column : columns) {
    if (is_unchecked(column, checked))
      names.push_back(column.name.empty() ? column.label : printable(column.name));
  }
  return names;
}

std::string describe_checked(const Ledger& ledger) {
  if (ledger.dealt_here) return tr("ledger.dealt-here");
  std::string checked;
  const auto add = [&checked](std::string_view key, std::int64_t rounds) {
    if (rounds > 0) append_item(checked, tr(key, Count(rounds)));
  };
  add("ledger.draws", ledger.checked.draws);
  add("ledger.totals", ledger.checked.totals);
  add("ledger.winners", ledger.checked.winners);
  add("ledger.pairs", ledger.checked.pairs);
  add("ledger.payouts", ledger.checked.payouts);
  add("ledger.bet-results", ledger.checked.bet_results);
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
    // Where nothing was checked, that has been said of the columns that were read.
    const bool is_news = column.role == Role{} ? column.looks_checkable : ledger.checked != Checked{};
    if (is_news && is_unchecked(column, ledger.checked)) append_item(labels, column.label);
  }
  std::string text = labels.empty() ? "" : tr("ledger.unchecked", labels);
  std::string names;
  for (const std::string& name : ledger.unknown_bet_names) append_item(names, cited(name));
  if (!names.empty()) append_part(text, tr("ledger.unknown-names", names));
  if (ledger.first_bet_in_words > 0) append_part(text, tr("ledger.bets-in-words", ledger.first_bet_in_words));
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
    auto listed = rows.first_lines;
    std::ranges::sort(listed);
    for (const std::int64_t line : listed) append_item(lines, std::to_string(line));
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
