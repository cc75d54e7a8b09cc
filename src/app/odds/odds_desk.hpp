#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "app/model.hpp"
#include "app/odds/bet_workshop.hpp"
#include "app/odds/card_counter.hpp"
#include "app/odds/shoe_odds.hpp"
#include "app/odds/simulator.hpp"
#include "app/score/scorecard.hpp"

namespace baccarat {

enum class OddsPage : std::uint8_t { shoe, simulator, count };
inline constexpr auto odds_page_names = std::to_array<std::string_view>({"shoe", "simulator", "count"});

// The Odds tab without its screen: a shoe, the simulator and the counter, and how each follows the table.
class OddsDesk : public Model {
public:
  using Model::Model;

  // Opens what the options ask for, or makes the game fail with the attribute at fault.
  void start();
  bool receive(const Incoming& message);
  void advance(double /*now*/, float /*elapsed*/) { follow_table(); }

  // As `baccarat odds --json` gives them.
  void write_state(JsonWriter& json) const;

  // Brings the live shoe and the other pages' rules up to date. Quick when nothing has changed.
  void follow_table();

  // These ask first if an edited copy would be lost.
  void follow_live_shoe(bool of_scorecard = false);
  void set_rules(const Rules& rules);

  bool follows_scorecard() const { return follows_scorecard_ && shoe.is_live(); }

  // The one bet that a page has asked to show alone.
  std::optional<Bet> lone_bet() const { return lone_bet_; }

  std::string open_item() const { return workshop.is_open() ? "bets" : ""; }
  void return_to(std::string_view item) { item == "bets" ? workshop.open() : workshop.close(); }

  // After each change that the person makes: speaks the shoe, and keeps it through a reload.
  void report_shoe();

  void deal_rounds(int rounds) { shoe.deal_rounds(rounds, seed_); }

  // The next rounds dealt are other rounds.
  void refill();

  // The simulator and the counter run their usual plans when they are first shown.
  OddsPage page() const { return page_; }
  void show(OddsPage page);

  ShoeOdds shoe;
  Bet charted = Bet::banker;
  const Scorecard* scorecard = nullptr;  // the one that Score has open, which the screen hands over
  BetWorkshop workshop{game_};
  Simulator simulator{game_.outbox()};
  CardCounter counter{game_.outbox()};

private:
  void restore_shoe(std::string_view note);

  std::string note_;  // from before a reload, until the first start
  std::uint64_t seed_ = 0;
  bool follows_scorecard_ = false;
  std::optional<Bet> lone_bet_;
  OddsPage page_ = OddsPage::shoe;
  std::array<bool, odds_page_names.size()> was_shown_{};
};

}  // namespace baccarat
