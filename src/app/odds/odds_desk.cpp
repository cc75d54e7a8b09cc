#include "app/odds/odds_desk.hpp"

#include <utility>

namespace baccarat {

void OddsDesk::start() {
  const Options& options = game_.options();
  const bool is_mine = options.game.mode == Mode::odds;
  const auto seed = is_mine ? options.game.seed : std::nullopt;
  seed_ = seed ? *seed : game_.fresh_seed();
  simulator.reset(seed ? *seed : short_seed());
  own_rules_.reset();
  simulating_ = has_run_ = false;

  shoe = {};
  if (!is_mine || (!options.embedded && options.game.cards.empty())) return;
  shoe.edit(game_.rules(), options.game.cards);
  if (!shoe.odds()) game_.fail("cards", shoe.odds().error().message);
}

void OddsDesk::follow_table() {
  if (shoe.is_live()) shoe.watch(game_.play().view());
  simulator.set_rules(simulator_rules());
}

void OddsDesk::refill() {
  shoe.edit(shoe.rules(), {});
  ++seed_;
}

void OddsDesk::show_simulator(bool shown) {
  simulating_ = shown;
  follow_table();
  if (shown && !std::exchange(has_run_, true)) simulator.run();
}

void OddsDesk::set_simulator_rules(const Rules& rules) {
  own_rules_ = rules;
  simulator.set_rules(rules);
}

bool OddsDesk::has_current_results() const {
  return simulator.latest() && simulator.latest()->plan == simulator.plan();
}

void OddsDesk::run_simulator() {
  if (has_current_results()) simulator.set_seed(short_seed());
  simulator.run();
}

// Short enough to type into `baccarat simulate --seed`.
std::uint64_t OddsDesk::short_seed() { return game_.fresh_seed() % 1'000'000'000; }

}  // namespace baccarat
