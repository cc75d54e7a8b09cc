#include "audit/summary_words.hpp"

#include <algorithm>
#include <utility>

#include "odds/odds.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"

namespace baccarat::history {
namespace {

using Remarks = std::vector<Remark>;

std::string percent(double rate) { return as_percent(decimal(100 * rate, 1)); }

std::vector<std::string> money_row(std::string name, const BetTotals& totals) {
  return {std::move(name), with_thousands(totals.count), display(totals.staked), display_signed(totals.net),
          display_signed(totals.expected())};
}

void say(Remarks& remarks, std::string text, bool is_warning = false) {
  if (!text.empty()) remarks.push_back({std::move(text), is_warning});
}

std::string describe_lacking(const Summary& summary, const Ledger& ledger) {
  if (summary.was_played()) return "";
  std::string kinds;
  if (ledger.checked.draws == 0) append_item(kinds, tr("audit.draws"));
  if (ledger.checked.totals == 0) append_item(kinds, tr("audit.totals"));
  if (ledger.checked.winners == 0) append_item(kinds, tr("audit.winners"));
  if (ledger.checked.pairs == 0) append_item(kinds, tr("audit.pairs"));
  if (ledger.checked.payouts == 0) append_item(kinds, tr("audit.payouts"));
  return kinds.empty() ? "" : tr("audit.lacking", kinds);
}

Remarks checked_remarks(const Summary& summary, const Reading& reading, const Fairness& fairness) {
  const Ledger& ledger = reading.ledger;
  const bool checked_nothing = ledger.checked == Checked{};
  Remarks remarks;
  if (reading.failure) say(remarks, tr("audit.stopped"), true);
  if (fairness.verdict == Judgement::unlikely) say(remarks, tr("audit.unlikely"), true);
  if (const auto again = summary.second_deal(); again && ledger.is_in_playing_order)
    say(remarks, tr("audit.dealt-twice", Count(again->first_round), Count(again->second_round)), true);
  say(remarks, describe_checked(ledger), checked_nothing);
  say(remarks, describe_unchecked(ledger), true);
  if (const std::string unused = describe_unused(ledger); !unused.empty())
    say(remarks, tr("ledger.unused", unused));
  if (!ledger.is_in_playing_order) say(remarks, tr("audit.no-order"));
  if (!checked_nothing) say(remarks, describe_lacking(summary, ledger));
  if (!summary.was_played() && !summary.counts_cards() && ledger.with_cards > 0)
    say(remarks, tr("audit.no-copies"));
  return remarks;
}

Remarks money_remarks(const Summary& summary, const Ledger& ledger) {
  Remarks remarks;
  if (!summary.was_played() && summary.all_bets_together().count > 0)
    say(remarks, tr(ledger.checked.payouts > 0 ? "audit.terms" : "audit.net-by-rules",
                    rules_sentence(summary.assumed_rules())));
  if (summary.underpaid()) say(remarks, tr("audit.underpaid", display(summary.underpaid())), true);
  if (summary.overpaid()) say(remarks, tr("audit.overpaid", display(summary.overpaid())), true);
  if (summary.unsettled_bets() > 0) say(remarks, tr("audit.unsettled", Count(summary.unsettled_bets())));
  return remarks;
}

std::string describe_count(const FairnessTest& test) {
  const std::string observed = with_thousands(test.observed);
  const std::string trials = with_thousands(test.trials);
  switch (test.subject) {
    case Subject::winners: return tr("fair.winners", observed, trials);
    case Subject::ties: return tr("fair.ties", observed, trials);
    case Subject::ranks:
      if (test.rank == Rank::zero) return tr("fair.worth-nothing", observed, trials);
      return tr("fair.ranks", observed, trials, spoken(test.rank));
    case Subject::runs: return tr("fair.runs", observed, trials);
    case Subject::longest_run: return tr("fair.longest-run", observed);
    case Subject::bets: return tr("fair.bets", observed, trials);
    case Subject::larger_bets: return tr("fair.larger-bets", observed, trials);
    case Subject::side_bets: return tr("fair.side-bets", observed, trials);
  }
  return "";
}

Remark test_remark(const FairnessTest& test) {
  const std::string high = with_thousands(test.fair.high);
  std::string text = describe_count(test);
  append_part(text, test.subject == Subject::longest_run ? tr("fair.up-to", high)
                                                         : tr("fair.range", Count(test.fair.low), high));
  if (test.observed < test.fair.low) append_part(text, tr("fair.too-low"));
  if (test.observed > test.fair.high) append_part(text, tr("fair.too-high"));
  if (test.subject == Subject::ties && test.observed == 0 && test.is_unlikely())
    append_part(text, tr("fair.no-ties"));
  return {text, test.is_unlikely()};
}

Remark verdict_remark(const Fairness& fairness, const Summary& summary) {
  if (fairness.verdict == Judgement::unlikely) return {tr("fair.unlikely"), true};
  if (fairness.verdict == Judgement::too_few) return {tr("fair.too-few", fewest_results_to_pass)};
  if (summary.problems() > 0) return {tr("fair.consistent-but", Count(summary.problems())), true};
  return {tr("fair.consistent")};
}

// Turning half a range's worth of rounds moves the count to the range's edge, where half of such files pass.
std::string describe_reach(const Fairness& fairness) {
  const FairnessTest* bets = fairness.find(Subject::bets);
  const FairnessTest* test = bets != nullptr ? bets : fairness.find(Subject::winners);
  if (test == nullptr) return "";
  const std::string one_in = with_thousands(2 * test->trials / (test->fair.high - test->fair.low) + 1);
  return bets != nullptr ? tr("fair.reach.bets", one_in) : tr("fair.reach.winners", one_in);
}

Remarks limit_remarks(const Fairness& fairness, const Summary& summary) {
  Remarks remarks;
  if (fairness.tests.empty()) return remarks;
  say(remarks, tr("fair.method"));
  if (fairness.verdict != Judgement::unlikely) say(remarks, describe_reach(fairness));
  if (fairness.find(Subject::ranks) == nullptr) say(remarks, tr("fair.no-cards"));
  if (fairness.find(Subject::bets) == nullptr && fairness.find(Subject::side_bets) == nullptr)
    say(remarks, tr("fair.no-bets"));
  const int decks = summary.assumed_rules().decks;
  if (!summary.was_played())
    say(remarks, decks == infinite_decks ? tr("fair.infinite") : tr("fair.decks", decks));
  say(remarks, tr("fair.no-proof"));
  return remarks;
}

}  // namespace

TextTable results_table(const Summary& summary) {
  TextTable table{{tr("summary.result"), tr("summary.rounds"), tr("summary.rate"), tr("summary.expected"),
                   tr("summary.streak")}};
  for (const Winner winner : {Winner::banker, Winner::player, Winner::tie}) {
    table.push_back({display(winner), with_thousands(summary.wins(winner)), percent(summary.rate(winner)),
                     percent(summary.expected_rate(winner)), with_thousands(summary.longest(winner).length)});
  }
  return table;
}

TextTable money_table(const Summary& summary) {
  if (summary.all_bets_together().count == 0) return {};
  TextTable table{{tr("summary.bet"), tr("summary.rounds"), tr("summary.staked"), tr("summary.net"),
                   tr("summary.expected")}};
  for (const auto& [bet, totals] : summary.bets()) table.push_back(money_row(display(bet), totals));
  if (table.size() > 2) {
    table.push_back(money_row(tr("summary.all-bets"), summary.all_bets_together()));
    table.back()[1].clear();
  }
  return table;
}

SummaryWords summary_words(const Summary& summary, const Reading& reading) {
  const Fairness fairness = summary.fairness(reading.ledger.is_in_playing_order);
  SummaryWords words{.counts = tr("audit.counts", Count(summary.rounds()), Count(summary.shoes()),
                                  Count(summary.problems())),
                     .checked = checked_remarks(summary, reading, fairness),
                     .results = results_table(summary),
                     .money = money_table(summary),
                     .about_money = money_remarks(summary, reading.ledger),
                     .verdict = verdict_remark(fairness, summary),
                     .limits = limit_remarks(fairness, summary)};
  for (const FairnessTest& test : fairness.tests) words.tests.push_back(test_remark(test));
  return words;
}

}  // namespace baccarat::history
