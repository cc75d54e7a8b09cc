#include "app/odds/simulator.hpp"

#include <algorithm>

#include "app/odds/shoe_odds.hpp"
#include "sim/bettor.hpp"
#include "sim/report_words.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr auto ladder =
    std::to_array({1,    2,    5,    10,     15,     25,     50,      100,     200,     300,      500,
                   1000, 2000, 5000, 10'000, 20'000, 50'000, 100'000, 200'000, 500'000, 1'000'000});

constexpr int rung_of(int value) {
  return static_cast<int>(std::ranges::find(ladder, value) - ladder.begin());
}

struct Range {
  int lowest;
  int usual;
  int highest;
};

constexpr Range range(int lowest, int usual, int highest) {
  return {rung_of(lowest), rung_of(usual), rung_of(highest)};
}

// A stop's lowest rung means never.
constexpr Range stops = range(5, 5, 1'000'000);

constexpr std::array<Range, dial_names.size()> ranges{range(1, 1000, 1'000'000),
                                                      range(1, 10, 10'000),
                                                      range(1, 5, 10'000),
                                                      range(1, 500, 100'000),
                                                      stops,
                                                      stops,
                                                      range(10, 200, 10'000),
                                                      range(100, 10'000, 1'000'000)};

constexpr int rebate_step = 10;
constexpr int highest_rebate = 300;

}  // namespace

void Simulator::reset(std::uint64_t seed) {
  drop_results(seed);
  bet_ = Bet::banker;
  systems = {};
  picks = {};
  rebate_basis_points_ = 0;
  for (std::size_t i = 0; i < rungs_.size(); ++i) rungs_[i] = ranges[i].usual;
}

void Simulator::drop_results(std::uint64_t seed) {
  job.forget();
  seed_ = seed;
  own_rules_.reset();
  latest_.reset();
}

std::int64_t Simulator::value(Dial dial) const {
  const int at = rungs_[static_cast<std::size_t>(dial)];
  return (dial == Dial::stop_win || dial == Dial::stop_loss) && at == stops.lowest ? 0 : ladder[at];
}

Plan Simulator::plan() const {
  // An own bet may have been changed, or taken off the table.
  const auto bet = parse_bet(name(bet_), rules());
  const auto amount = [this](Dial dial) { return Money::whole(value(dial)); };
  const Pick pick = picks.pick();
  return {.table = {.rules = rules(), .minimum = amount(Dial::minimum), .maximum = amount(Dial::maximum)},
          .seed = seed_,
          .rounds = value(Dial::visits) * value(Dial::visit_rounds),
          .bet = bet ? *bet : Bet::banker,
          .systems = systems.chosen(),
          .visit_rounds = value(Dial::visit_rounds),
          .bankroll = amount(Dial::bankroll),
          .unit = amount(Dial::unit),
          .stop_win = amount(Dial::stop_win),
          .stop_loss = amount(Dial::stop_loss),
          .pick = pick.names_sides() && !takes_sides(bet_) ? Pick{} : pick,
          .rebate_basis_points = rebate_basis_points_};
}

bool Simulator::can_turn(Dial dial, int direction) const {
  const auto index = static_cast<std::size_t>(dial);
  return rungs_[index] != (direction > 0 ? ranges[index].highest : ranges[index].lowest);
}

void Simulator::turn(Dial dial, int direction) {
  if (direction == 0 || !can_turn(dial, direction)) return;
  rung(dial) += direction;
  int& unit = rung(Dial::unit);
  if (dial == Dial::minimum) unit = std::max(unit, rung(dial));
  if (dial == Dial::maximum || dial == Dial::bankroll) unit = std::min(unit, rung(dial));
  rung(Dial::minimum) = std::min(rung(Dial::minimum), unit);
  for (const Dial above : {Dial::maximum, Dial::bankroll}) rung(above) = std::max(rung(above), unit);
}

std::string Simulator::value_text(Dial dial) const {
  return value(dial) == 0 ? tr("sim.never") : with_thousands(value(dial));
}

bool Simulator::can_turn_rebate(int direction) const {
  return rebate_basis_points_ != (direction > 0 ? highest_rebate : 0);
}

void Simulator::turn_rebate(int direction) {
  if (can_turn_rebate(direction)) rebate_basis_points_ += direction * rebate_step;
}

void Simulator::run(std::uint64_t fresh_seed) {
  running_ = plan();
  if (has_current_results()) running_.seed = short_seed(fresh_seed);
  JsonWriter json;
  write_plan(json.begin_object().key("plan"), running_);
  job.start(plays_file() ? add_file_(json) : json.end_object().take());
}

void Simulator::take_report(const Incoming& message) {
  if (!job.take_report(message)) return;
  auto answer = read_answer(message.body, running_);
  if (!answer) return job.give_up(tr("sim.garbled"));
  // The plan takes a new seed only now, so a run that gave nothing leaves it as it was.
  seed_ = running_.seed;
  answered_ = running_;
  const Run& run = latest_.emplace(std::move(*answer));
  outbox_.post(ToHost::announce, "", tr("sim.done", summary_text(run, run.report.systems.front())));
}

void Simulator::save(std::size_t export_index) {
  if (latest_)
    outbox_.post(ToHost::download, key_of("simulation-", export_names[export_index]),
                 latest_->exports[export_index]);
}

std::string summary_text(const Simulator::Run& run, const SystemReport& system) {
  const Report& report = run.report;
  if (system.recorded) return recorded_text(run.plan, report, system);
  return tr("sim.summary", display(system.system), display_signed(report.per_visit(system.net)),
            share_text(report.share_of(system.ahead)), share_text(report.share_of(system.broke)),
            loss_text(system.loss), cost_text(system.loss.exact));
}

std::string band_text(const Plan& plan, const Band& band) {
  const auto at = [&](std::size_t i) { return bankroll_text(plan, band.bankroll[i]); };
  return tr("sim.band", Count(band.round), at(0), at(1), at(2), at(3), at(4), bankroll_text(plan, band.mean));
}

}  // namespace baccarat
