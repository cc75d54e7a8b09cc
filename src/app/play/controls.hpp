#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/play/play.hpp"
#include "app/play/tray.hpp"

// What the table's buttons, chips and keys do.
namespace baccarat {

enum class Intent : std::uint8_t {
  buy,
  offer_cash,
  cancel_cash,
  deal,
  watch,
  repeat_and_deal,
  new_shoe,
  skip,
  turn,
  peek,
  pass,
  undo,
  clear,
  double_bets,
  repeat,
  summary,
};

// A button as both the canvas and the DOM show it.
inline constexpr auto intent_names = std::to_array<std::string_view>(
    {"buy", "offer-cash", "cancel-cash", "deal", "watch", "repeat-and-deal", "new-shoe", "skip", "turn",
     "peek", "pass", "undo", "clear", "double", "repeat", "summary"});

struct Action {
  Intent intent = Intent::deal;
  std::string id;
  std::string label;
  std::string name;  // for assistive technology
  bool enabled = true;
  std::string focus_fallback;  // the id that takes the focus when this button goes
  int place = 0;               // among the secondary buttons, from 0
};

// What the person can press now, and what a press does.
class Controls {
public:
  explicit Controls(Play& play) : play_(play) {}

  // The obvious next thing, and up to three others. Each of those always has the same place of the three.
  Action primary() const;
  std::vector<Action> secondary() const;
  void perform(Intent intent);

  // True while the tray holds cash instead of chips.
  bool buying() const;
  void open_cash() { wants_cash_ = true; }
  std::array<Money, 4> notes() const;
  void buy(Money amount);

  std::vector<Money> chips() const { return chips_for(play_.view().settings); }
  Money chip() const;
  void choose_chip(Money chip) { tray_.choose(chip, play_.view().settings); }
  void bet(Bet bet);

  bool holds_cards() const;
  bool is_my_turn() const;
  bool peeking() const { return peeking_at_ == play_.view().shoe.seen.size() && holds_cards(); }

  // Where the roads and the cards share one place, the last round's cards stay until the person bets. Between
  // rounds the person may ask for the other.
  bool shows_roads() const;
  bool can_swap() const { return play_.view().finished_round.has_value(); }
  void swap_roads_and_cards();

  // A keyboard shortcut. False if the key means nothing here.
  bool press_key(std::string_view key);

private:
  Action action(Intent intent, bool enabled = true) const;
  bool allows(Verb verb) const { return !play_.session().table().check({.verb = verb}); }
  std::pair<std::int64_t, Money> betting_moment() const {
    return {play_.view().rounds, total(play_.view().seat(home_seat).bets)};
  }
  Money usual_buy_in() const { return notes()[2]; }

  Play& play_;
  bool wants_cash_ = false;
  Tray tray_;
  std::optional<std::pair<std::int64_t, Money>> swapped_at_;
  std::optional<std::size_t> peeking_at_;  // cards seen, so that the peek ends when any card turns
};

}  // namespace baccarat
