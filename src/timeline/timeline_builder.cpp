#include "timeline/timeline_builder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "audit/auditor.hpp"
#include "audit/summary_words.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

constexpr int most_stretches = 240;

std::string table_text(const TextTable& table) {
  std::string text;
  for (const auto& row : table) {
    std::string line;
    for (const std::string& cell : row) line += (&cell == row.data() ? "" : "\t") + cell;
    append_part(text, line, "\n");
  }
  return text;
}

std::string columns_text(const Ledger& ledger) {
  TextTable table;
  for (std::size_t i = 0; i < ledger.columns.size(); ++i) {
    std::string examples;
    for (const std::string& example : ledger.columns[i].examples) append_part(examples, cited(example), ", ");
    const std::string& name = ledger.columns[i].name;
    table.push_back({tr(name.empty() ? "timeline.column" : "timeline.column-named", i + 1, cited(name)),
                     examples, to_text(ledger.columns[i].role)});
  }
  return table_text(table);
}

class Builder final : public FileListener {
public:
  explicit Builder(const ReadOptions& options) : summary_(options) {}

  bool is_full() const { return summary_.rounds() > max_viewer_rounds; }

  void on_round(const LoggedRound& round) override {
    const bool new_shoe = summary_.rounds() == 0 || round.shoe != latest_.shoe;
    summary_.add(round);
    if (is_full()) return;
    latest_ = {.shoe = static_cast<std::int32_t>(round.shoe),
               .first_of_shoe = new_shoe ? timeline_.rounds() : latest_.first_of_shoe,
               .line = static_cast<std::int32_t>(round.line),
               .first_bet = latest_.first_bet + latest_.bet_count,
               .noted = round.noted};
    if (round.at_table) {
      const AtTable& table = *round.at_table;
      for (const Settlement& settlement : table.settlements) timeline_.append(Part::bets, settlement);
      latest_.bet_count = static_cast<std::int32_t>(table.settlements.size());
      latest_.chips = table.played.chips;
      latest_.rules = table.rules;
      latest_.cards_left = table.cards_left;
      latest_.was_played = true;
    }
    timeline_.append(Part::rounds, latest_);
  }

  void on_problem(const Problem& problem) override {
    if (++problems_ > max_viewer_problems) return;
    std::string& text = timeline_[Part::problem_text];
    const std::string message = printable(problem.message);
    problem_round_ = std::max(problem_round_, static_cast<std::int32_t>(problem.round));
    timeline_.append(Part::problems, TimelineProblem{problem_round_, static_cast<std::int32_t>(problem.line),
                                                     static_cast<std::uint32_t>(text.size()),
                                                     static_cast<std::uint32_t>(message.size())});
    text += message;
  }

  Timeline finish(const Reading& reading) {
    if (is_full() || reading.failure || reading.rounds == 0) {
      Timeline failed;
      const std::string none =
          problems_ > 0 ? timeline_.message(timeline_.problem(0)) : tr("timeline.no-rounds");
      failed[Part::failure] = is_full()          ? tr("timeline.too-many", with_thousands(max_viewer_rounds))
                              : reading.question ? reading.question->text
                                                 : printable(reading.failure.value_or(none));
      if (reading.question) failed[Part::columns] = columns_text(reading.ledger);
      return failed;
    }
    add_chart();
    add_words(reading);
    return std::move(timeline_);
  }

private:
  void add_words(const Reading& reading) {
    timeline_[Part::counts] = tr("timeline.counts", with_thousands(summary_.rounds()),
                                 with_thousands(summary_.shoes()), with_thousands(problems_));
    timeline_[Part::results] = table_text(results_table(summary_));
    timeline_[Part::money] = table_text(money_table(summary_));
    timeline_[Part::columns] = columns_text(reading.ledger);
    timeline_[Part::digest] = reading.digest.text();
    const std::size_t guesses = reading.guesses.size();
    for (std::size_t i = 0; i < reading.notes.size(); ++i)
      append_part(timeline_[i < guesses ? Part::guesses : Part::notes], reading.notes[i]);
    if (problems_ > max_viewer_problems)
      append_part(timeline_[Part::notes], tr("timeline.many-problems", with_thousands(max_viewer_problems)));
  }

  // A problem that comes after the last round, as a cut-off does, is shown with that round.
  void keep_problems_within(int rounds) {
    Timeline kept;
    for (int i = 0; i < timeline_.problems(); ++i) {
      TimelineProblem problem = timeline_.problem(i);
      problem.round = std::min(problem.round, rounds);
      kept.append(Part::problems, problem);
    }
    timeline_[Part::problems] = std::move(kept[Part::problems]);
  }

  void add_chart() {
    const int rounds = timeline_.rounds();
    keep_problems_within(rounds);
    const int stretches = std::min(rounds, most_stretches);
    const bool of_chips = summary_.all_bets_together().count > 0;
    // In cents either way, so that one way of writing an amount serves both.
    std::int64_t level = 0;
    std::int64_t lowest = 0;
    std::int64_t highest = 0;
    for (int index = 0, round = 0; index < stretches; ++index) {
      const int end = static_cast<int>(std::int64_t{index + 1} * rounds / stretches);
      ChartStretch stretch{INFINITY, -INFINITY, 0,
                           timeline_.first_problem_from(round + 1) < timeline_.first_problem_from(end + 1)};
      for (; round < end; ++round) {
        const TimelineRound played = timeline_.round(round);
        const auto winner = played.noted.winner();
        level = of_chips ? played.chips.cents
                         : level + (winner == Winner::banker   ? 100
                                    : winner == Winner::player ? -100
                                                               : 0);
        lowest = round == 0 ? level : std::min(lowest, level);
        highest = round == 0 ? level : std::max(highest, level);
        stretch.last = static_cast<float>(level) / 100;
        stretch.lowest = std::min(stretch.lowest, stretch.last);
        stretch.highest = std::max(stretch.highest, stretch.last);
      }
      timeline_.append(Part::chart, stretch);
    }
    const auto shown = [of_chips](std::int64_t cents) {
      return of_chips ? display(Money{cents}) : display_signed(Money{cents});
    };
    const std::string title = timeline_[Part::chart_title] =
        tr(of_chips ? "timeline.chips" : "timeline.lead");
    timeline_[Part::chart_range] = shown(highest) + "\n" + shown(lowest);
    timeline_[Part::chart_description] =
        tr("timeline.chart", title, shown(lowest), shown(highest), shown(level));
  }

  Timeline timeline_;
  Summary summary_;
  TimelineRound latest_;
  std::int64_t problems_ = 0;
  std::int32_t problem_round_ = 1;
};

}  // namespace

Timeline build_timeline(ByteSource bytes, const ReadOptions& options) {
  Builder builder(options);
  const auto until_full = [&] { return builder.is_full() ? std::string_view() : bytes(); };
  return builder.finish(check_file(until_full, options, builder));
}

}  // namespace baccarat::history
