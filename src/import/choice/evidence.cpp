#include "import/choice/evidence.hpp"

#include <algorithm>
#include <utility>

#include "import/rounds/faults.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

class Trial final : public RoundSink {
public:
  void take(LoggedRound& round, Clues clues) override {
    const NotedRound& noted = round.noted;
    const bool has_totals = noted.stated_total.player && noted.stated_total.banker;
    evidence.marks_shoes =
        evidence.marks_shoes || clues.shoe || (clues.follows_mark && evidence.with_result > 0);
    evidence.marks_shoes = evidence.marks_shoes || !round.table.empty();
    evidence.tells_order = evidence.tells_order || clues.number || clues.serial || clues.time;
    evidence.rounds.push_back({round.line, noted});
    if (!round.flaws.empty() && !evidence.first_flaw)
      evidence.first_flaw = tr("record.at-line", round.line, round.flaws[0].message);
    if (!noted.winner()) {
      ++evidence.unreadable;
      return;
    }
    ++evidence.with_result;
    evidence.with_hands += round.has(Side::player) && round.has(Side::banker) ? 1 : 0;
    evidence.with_cards += noted.has_cards() ? 1 : 0;
    evidence.facts += (noted.has_cards() ? cards_used(noted.cards) : 0) + (has_totals ? 1 : 0) +
                      (noted.stated_winner ? 1 : 0);
    evidence.rows_read += std::exchange(last_line_, round.line) != round.line ? 1 : 0;
    evidence.faults += count_faults(noted) + (round.flaws.empty() ? 0 : 1);
    evidence.states_results =
        evidence.states_results || noted.stated_winner || (has_totals && noted.has_cards());
  }

  bool wants_times() const override { return !evidence.tells_order; }

  Evidence evidence;

private:
  std::int64_t last_line_ = 0;
};

}  // namespace

bool Evidence::fits_the_rules() const { return history::fits_the_rules(faults, with_result); }

Evidence try_reader(const OpenReader& open, const FirstRows& sample) {
  Trial trial;
  Ledger ledger;
  Findings findings(trial, ledger);
  const auto reader = open(findings);
  sample.replay(*reader);
  reader->finish();
  for (const RowsPassedOver& rows : ledger.passed_over) trial.evidence.passed_over += rows.count;
  return std::move(trial.evidence);
}

bool contradict(const Evidence& one, const Evidence& another) {
  auto left = one.rounds.begin();
  auto right = another.rounds.begin();
  while (left != one.rounds.end() && right != another.rounds.end()) {
    if (left->line != right->line) {
      ++(left->line < right->line ? left : right);
      continue;
    }
    const NotedRound& a = (left++)->noted;
    const NotedRound& b = (right++)->noted;
    if ((a.winner() && b.winner() && a.winner() != b.winner()) ||
        (a.has_cards() && b.has_cards() && a.cards != b.cards))
      return true;
  }
  return false;
}

bool tell_the_same(const Evidence& one, const Evidence& another) {
  const auto winner = [](const Evidence::Trace& trace) { return trace.noted.winner(); };
  const auto [left, right] = std::ranges::mismatch(one.rounds, another.rounds, {}, winner, winner);
  return left == one.rounds.end() || right == another.rounds.end();
}

}  // namespace baccarat::history
