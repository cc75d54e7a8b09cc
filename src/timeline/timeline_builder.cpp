#include "timeline/timeline_builder.hpp"

#include <algorithm>
#include <utility>

#include "audit/auditor.hpp"
#include "audit/cashier.hpp"
#include "text/catalogue.hpp"
#include "timeline/chart_builder.hpp"
#include "timeline/packed_round.hpp"
#include "timeline/reading_report.hpp"
#include "timeline/timeline.hpp"

namespace baccarat::history {
namespace {

// Small enough that the page takes one in between two frames.
constexpr std::size_t piece_bytes = 128'000;
constexpr std::size_t piece_problems = 500;

class Builder final : public FileListener {
public:
  Builder(const ReadOptions& options, const std::function<void(std::string_view)>& send)
      : send_(send), summary_(options), rules_(options.assumed_rules()), cashier_(rules_) {}

  bool is_full() const { return summary_.rounds() > max_viewer_rounds; }

  void on_round(const LoggedRound& round) override {
    summary_.add(round);
    if (is_full()) return;
    if (round.at_table && round.number == 1) rules_ = round.at_table->rules;
    if (round.pays_by) rules_ = *round.pays_by;
    introduce(round.at_table ? round.at_table->rules.own_bets : rules_.own_bets);
    if (round.bets.empty()) {
      add(round);
    } else {
      add(with_settled_bets(round));
    }
  }

  void on_problem(const Problem& problem) override {
    summary_.add(problem);
    if (summary_.problems() > max_viewer_problems) return;
    problem_round_ = std::max(problem_round_, static_cast<int>(problem.round));
    chart_.mark_problem(problem_round_);
    piece_.problems.push_back({problem_round_, static_cast<int>(problem.line), printable(problem.message)});
    if (summary_.problems() == 1) first_problem_ = piece_.problems.back().message;
    if (piece_.problems.size() >= piece_problems) send_(take_message());
  }

  std::string finish(const Reading& reading) {
    FileReport& report = piece_.report.emplace(reading_report(reading));
    if (is_full()) {
      report = {tr("timeline.too-many", Count(max_viewer_rounds))};
    } else if (!reading.failure && reading.rounds == 0) {
      report.failure = first_problem_.value_or(tr("timeline.no-rounds"));
    }
    if (!report.failure.empty()) return take_message();
    report.words = summary_words(summary_, reading);
    if (summary_.problems() > max_viewer_problems)
      append_part(report.notes, tr("timeline.many-problems", Count(max_viewer_problems)));
    report.is_unlikely = summary_.fairness(reading.ledger.is_in_playing_order).verdict == Judgement::unlikely;
    report.chart = chart_.chart();
    report.was_played = summary_.was_played();
    report.rules = rules_;
    report.most_side_bets = most_side_bets_;
    for (const auto& [bet, totals] : summary_.bets()) {
      if (is_side_bet(bet)) report.side_bets.push_back(bet);
    }
    return take_message();
  }

private:
  // Packed rounds hold only a file's number, so its text must get there first.
  void introduce(OwnBets own) {
    if (std::exchange(own_bets_, own) != own) piece_.own_bets.push_back(own);
  }

  // As a felt has them: one stake and one net on each spot.
  LoggedRound with_settled_bets(const LoggedRound& round) {
    LoggedRound shown = round;
    shown.bets.clear();
    for (const LoggedBet& logged : round.bets) {
      const auto settled = cashier_.settlement(logged, round);
      if (!settled) continue;
      auto spot = std::ranges::find(shown.bets, logged.bet, &LoggedBet::bet);
      if (spot == shown.bets.end()) spot = shown.bets.insert(spot, {logged.bet, Money{}, Money{}});
      *spot->stake += settled->stake;
      *spot->net += settled->net;
    }
    return shown;
  }

  void add(const LoggedRound& round) {
    place_ = std::exchange(shoe_, round.shoe) == round.shoe ? place_ + 1 : 0;
    pack_round(rounds_, round, place_);
    chart_.add(round);
    int side_bets = 0;
    const auto count = [&](Bet bet) {
      if (is_side_bet(bet)) ++side_bets;
      most_side_bets_ = std::max(most_side_bets_.value_or(0), side_bets);
    };
    for (const LoggedBet& logged : round.bets) count(*logged.bet);
    if (round.at_table) {
      for (const Settlement& settled : round.at_table->settlements) count(settled.bet);
    }
    if (rounds_.size() >= piece_bytes) send_(take_message());
  }

  std::string take_message() { return piece_message(std::exchange(piece_, {}), std::exchange(rounds_, {})); }

  const std::function<void(std::string_view)>& send_;
  Summary summary_;
  Rules rules_;
  Cashier cashier_;
  OwnBets own_bets_ = OwnBets::none;
  ChartBuilder chart_;
  TimelinePiece piece_;
  std::string rounds_;
  std::optional<std::int64_t> shoe_;
  int place_ = 0;
  std::optional<int> most_side_bets_;
  int problem_round_ = 1;
  std::optional<std::string> first_problem_;
};

}  // namespace

std::string build_timeline(ByteSource bytes, const ReadOptions& options,
                           const std::function<void(std::string_view)>& send) {
  Builder builder(options, send);
  const auto until_full = [&] { return builder.is_full() ? std::string_view() : bytes(); };
  return builder.finish(check_file(until_full, options, builder));
}

}  // namespace baccarat::history
