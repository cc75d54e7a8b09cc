#include "timeline/chart_builder.hpp"

#include <algorithm>

#include "text/catalogue.hpp"

namespace baccarat::history {

void ChartBuilder::add(const LoggedRound& round) {
  Money money{money_.empty() ? 0 : money_.back()};
  if (round.at_table) {
    money = round.at_table->played.chips;
    has_chips_ = has_chips_ || !round.at_table->settlements.empty();
  }
  for (const LoggedBet& logged : round.bets) money += logged.net.value_or(Money{});
  has_nets_ = has_nets_ || !round.bets.empty();
  money_.push_back(money.cents);

  const auto winner = round.noted.winner();
  lead_.push_back(lead_.empty() ? 0 : lead_.back());
  if (winner == Winner::banker) ++lead_.back();
  if (winner == Winner::player) --lead_.back();
}

void ChartBuilder::mark_problem(int round) { problem_rounds_.push_back(round); }

Chart ChartBuilder::chart() const {
  constexpr std::int64_t most_stretches = 240;
  const auto level = [this](std::int64_t index) {
    const auto at = static_cast<std::size_t>(index);
    return has_chips_ || has_nets_ ? money_[at] : Money::whole(lead_[at]).cents;
  };
  const std::int64_t rounds = std::ssize(lead_);
  const std::int64_t stretches = std::min(rounds, most_stretches);
  Chart chart{has_chips_ ? tr("timeline.chips") : has_nets_ ? tr("timeline.net") : tr("timeline.lead")};
  std::int64_t lowest = level(0);
  std::int64_t highest = lowest;
  auto problem = problem_rounds_.begin();
  for (std::int64_t index = 0, round = 0; index < stretches; ++index) {
    ChartStretch stretch{level(round), level(round)};
    for (; round < (index + 1) * rounds / stretches; ++round) {
      stretch.last = level(round);
      stretch.lowest = std::min(stretch.lowest, stretch.last);
      stretch.highest = std::max(stretch.highest, stretch.last);
    }
    for (; problem != problem_rounds_.end() && (*problem <= round || round == rounds); ++problem)
      stretch.has_problem = true;
    lowest = std::min(lowest, stretch.lowest);
    highest = std::max(highest, stretch.highest);
    chart.stretches.push_back(stretch);
  }
  const auto shown = [this](std::int64_t cents) {
    return has_chips_ ? display(Money{cents}) : display_signed(Money{cents});
  };
  chart.range = tr("timeline.range", shown(lowest), shown(highest));
  chart.description =
      tr("timeline.chart", chart.title, shown(lowest), shown(highest), shown(level(rounds - 1)));
  return chart;
}

}  // namespace baccarat::history
