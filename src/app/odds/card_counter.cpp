#include "app/odds/card_counter.hpp"

#include <algorithm>

#include "app/odds/simulator.hpp"
#include "rules/own_bets.hpp"
#include "sim/count/count_words.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr auto usual_cuts = std::to_array({cards_behind_cut, 20, 26, 39, 52, 78, 104, 156, deepest_cut});

// Each is ten times the last.
constexpr int fewest_longer = -3;
constexpr int most_longer = 2;

}  // namespace

void CardCounter::reset(std::uint64_t seed) {
  job.forget();
  choices_ = {.seed = seed};
  latest_.reset();
}

Rules CardCounter::rules() const {
  const Rules chosen = choices_.rules.value_or(usual_rules_);
  return chosen.own_bets == usual_rules_.own_bets ? chosen : with_own_bets(chosen, usual_rules_.own_bets);
}

// An own bet may have been changed, or taken off the table.
Bet CardCounter::bet() const {
  const auto bet = parse_bet(name(choices_.bet), rules());
  return bet ? *bet : Bet::banker;
}

void CardCounter::set_bet(Bet bet) {
  choices_.bet = bet;
  choices_.has_effects = effects_of_removal(bet, rules()) != Effects{};
}

std::int64_t CardCounter::rounds() const {
  const int longer = choices_.longer;
  const bool lacks_count = choices_.way == CountWay::derived && !choices_.has_effects && !choices_.trigger;
  std::int64_t rounds = usual_count_rounds(bet(), choices_.way == CountWay::perfect || lacks_count);
  for (int rung = 0; rung < std::abs(longer); ++rung) rounds = longer > 0 ? rounds * 10 : rounds / 10;
  return rounds;
}

CountPlan CardCounter::plan() const {
  const bool perfect = choices_.way == CountWay::perfect;
  return {.deal = {.table = {.rules = rules(), .cut = choices_.cut},
                   .seed = choices_.seed,
                   .rounds = rounds(),
                   .bet = bet()},
          .tags = choices_.way == CountWay::own ? choices_.tags : std::nullopt,
          .trigger = perfect ? std::nullopt : choices_.trigger,
          .perfect = perfect};
}

void CardCounter::set_way(CountWay way) {
  choices_.way = way;
  if (way == CountWay::own && !choices_.tags) choices_.tags = tags_for(effects_of_removal(bet(), rules()));
}

void CardCounter::change_tag(int worth, int by) {
  if (!choices_.tags) return;
  int& tag = (*choices_.tags)[worth];
  tag = std::clamp(tag + by, -largest_own_tag, largest_own_tag);
}

void CardCounter::toggle_best_trigger() {
  if (choices_.trigger) return choices_.trigger.reset();
  choices_.trigger = latest_ ? latest_->report.trigger.value_or(Trigger{}) : Trigger{};
  change_trigger(0);
}

void CardCounter::change_trigger(int by) {
  if (!choices_.trigger) return;
  choices_.trigger = {
      100 * std::clamp(choices_.trigger->hundredths / 100 + by, -largest_own_trigger, largest_own_trigger)};
}

// The next that makes a difference in this shoe, or else the present one.
int CardCounter::cut_at(int direction) const {
  const int now = plan().deal.table.cut_in_shoe();
  const int deepest = Settings{.rules = rules(), .cut = deepest_cut}.cut_in_shoe();
  int next = now;
  for (const int cut : usual_cuts) {
    if (direction > 0 && cut > now) return std::min(cut, deepest);
    if (direction < 0 && cut < now) next = cut;
  }
  return next;
}

bool CardCounter::can_move_cut(int direction) const { return cut_at(direction) != cut_at(0); }

void CardCounter::move_cut(int direction) {
  if (can_move_cut(direction)) choices_.cut = cut_at(direction);
}

bool CardCounter::can_change_rounds(int direction) const {
  return choices_.longer != (direction > 0 ? most_longer : fewest_longer);
}

void CardCounter::change_rounds(int direction) {
  choices_.longer = std::clamp(choices_.longer + direction, fewest_longer, most_longer);
}

void CardCounter::run(std::uint64_t fresh_seed) {
  running_ = plan();
  if (has_current_results()) running_.deal.seed = short_seed(fresh_seed);
  JsonWriter json;
  write_count_plan(json.begin_object().key("count"), running_);
  job.start(json.end_object().take());
}

void CardCounter::take_report(const Incoming& message) {
  if (!job.take_report(message)) return;
  const auto report = read_count_report(message.body);
  if (!report) return job.give_up(tr("sim.garbled"));
  choices_.seed = running_.deal.seed;
  latest_ = {running_, *report, message.body};
  std::string figures;
  for (const auto& [title, value] : count_figures(*report))
    append_item(figures, tr("widget.titled", title, value));
  outbox_.post(ToHost::announce, "", in_turn(tr("sim.done", verdict_text(*report)), figures));
}

void CardCounter::save() {
  if (latest_) outbox_.post(ToHost::download, key_of("count-", export_names.front()), latest_->json);
}

}  // namespace baccarat
