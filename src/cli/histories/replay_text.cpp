#include <algorithm>
#include <ostream>
#include <utility>

#include "app/tournament/scoreboard.hpp"
#include "audit/explanation.hpp"
#include "audit/summary_words.hpp"
#include "cli/histories/reading_options.hpp"
#include "cli/histories/replay_report.hpp"
#include "cli/io/columns.hpp"
#include "cli/io/spool.hpp"
#include "cli/rounds/road_output.hpp"
#include "text/catalogue.hpp"

namespace baccarat::cli {
namespace {

std::size_t width_of(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; });
}

std::string padding(std::string_view text, std::size_t width) {
  return std::string(width - std::min(width, width_of(text)), ' ');
}

void print_table(std::ostream& out, const history::TextTable& table) {
  if (!table.empty()) out << '\n' << aligned(table);
}

void print_remarks(std::ostream& out, std::span<const history::Remark> remarks,
                   std::string_view indent = "") {
  for (const history::Remark& remark : remarks)
    out << (remark.is_warning ? "! " : indent) << remark.text << '\n';
}

Columns standings_table(const tournament::Heat& heat) {
  Columns rows{{progress_text(scoreboard_of(heat)), "", tr("heat.chips")}};
  for (const auto& [seat, place, chips] : heat.standings())
    rows.push_back({tr("seat.number", seat), place_text(place), display(chips)});
  return rows;
}

std::string hand_text(const NotedRound& noted, Side side) {
  constexpr std::size_t widest = 8;
  const auto total = noted.total(side);
  if (!total) return "";
  const std::string cards = to_text(noted.cards[side].cards());
  return display(side) + " " + (cards.empty() ? "" : cards + padding(cards, widest) + " = ") +
         std::to_string(*total);
}

std::string bet_text(const Settlement& settlement) {
  return tr("account.bet", display(settlement.stake), display(settlement.bet),
            settlement.verdict == Verdict::push ? tr("account.push") : display_signed(settlement.net));
}

std::string money_text(const history::LoggedRound& round, history::Cashier& cashier) {
  std::string text;
  for (const history::LoggedBet& logged : round.bets) {
    if (const auto settlement = cashier.settlement(logged, round))
      append_part(text, bet_text(*settlement), ", ");
  }
  if (!round.at_table) return text.empty() ? text : tr("account.bets", text);
  for (const Settlement& settlement : round.at_table->settlements)
    append_part(text, bet_text(settlement), ", ");
  return text.empty() ? text : tr("account.money", text, display(round.at_table->played.chips));
}

std::string round_text(const history::LoggedRound& round, history::Cashier& cashier) {
  const auto winner = round.noted.winner();
  std::string text = tr("account.round", round.number);
  text += padding(text, 9);
  for (const Side side : both_sides) append_part(text, hand_text(round.noted, side), "  ");
  append_part(text,
              !winner                 ? tr("account.unknown")
              : winner == Winner::tie ? tr("account.tie")
                                      : tr("account.wins", display(*winner)),
              "  ");
  append_part(text, money_text(round, cashier));
  return text;
}

class TextReport final : public ReplayReport {
public:
  TextReport(std::ostream& out, const Rules& rules, bool explains)
      : out_(out), cashier_(rules), explains_(explains) {}

  void on_round(const history::LoggedRound& round) override {
    begin();
    if (std::exchange(shoe_, round.shoe) != round.shoe) out_ << tr("account.shoe", round.shoe) << '\n';
    out_ << round_text(round, cashier_) << '\n';
    if (explains_ && round.noted.has_cards()) explain(round);
  }

  void on_problem(const Problem& problem) override {
    const std::string line = (shoe_ > 0 ? "  " : "") + describe(problem) + "\n";
    if (has_begun_) {
      out_ << line;
    } else {
      early_problems_.write(line);
    }
  }

  void on_roads(std::int64_t shoe, std::int64_t first_round, std::span<const Result> results) override {
    begin();
    out_ << '\n' << tr("account.roads", shoe, first_round) << '\n' << roads_text(results) << '\n';
  }

  void finish(const history::Reading& reading, const history::Summary& summary) override {
    if (reading.failure && reading.rounds == 0) return;
    const bool has_account = has_begun_ || summary.problems() > 0;
    begin();
    if (explains_) return;
    const history::SummaryWords words = summary_words(summary, reading);
    out_ << (has_account ? "\n" : "") << words.counts << '\n';
    print_remarks(out_, words.checked);
    if (const auto columns = describe_columns(reading.ledger); !columns.empty())
      out_ << tr("account.columns", columns) << '\n';
    for (const std::string& note : reading.notes) out_ << note << '\n';
    if (!reading.guesses.empty() || !describe_unused(reading.ledger).empty())
      out_ << tr("cli.correct-guess") << '\n';
    print_table(out_, words.results);
    print_table(out_, words.money);
    print_remarks(out_, words.about_money);
    out_ << '\n' << words.verdict.text << '\n';
    print_remarks(out_, words.tests, "  ");
    print_remarks(out_, words.limits);
    if (reading.heat) print_table(out_, standings_table(*reading.heat));
    out_ << '\n' << tr("account.digest", reading.digest.text()) << '\n';
  }

private:
  void begin() {
    if (!std::exchange(has_begun_, true)) early_problems_.copy_to(out_);
  }

  void explain(const history::LoggedRound& round) {
    const Round& cards = round.noted.cards;
    for (WhyStep step : history::explain_as_written(cards, cards_used(cards))) {
      append_part(step.text, step.detail);
      out_ << "  " << step.text << '\n';
    }
    if (!round.at_table) return;
    for (const Settlement& settlement : round.at_table->settlements)
      out_ << "  " << explain_with_ground(settlement, cards) << '\n';
  }

  std::ostream& out_;
  history::Cashier cashier_;
  bool explains_;
  bool has_begun_ = false;
  std::int64_t shoe_ = 0;
  Spool early_problems_;
};

}  // namespace

std::unique_ptr<ReplayReport> text_report(std::ostream& out, const Rules& rules, bool explains) {
  return std::make_unique<TextReport>(out, rules, explains);
}

}  // namespace baccarat::cli
