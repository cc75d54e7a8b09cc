#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/model.hpp"
#include "app/tournament/scoreboard.hpp"
#include "app/tournament/tournament_store.hpp"

namespace baccarat {

// A tournament without its screen: the person's bet, the pace of the rivals and the dealer, and saving.
class TournamentMode : public Model {
public:
  enum class Phase : std::uint8_t {
    welcome,
    rivals_first,  // those before the person are betting
    own_turn,
    rivals_after,
    dealing,
    result,   // of the hand, for a moment
    summary,  // of the heat
  };

  static constexpr std::array chips{Money::whole(25), Money::whole(100), Money::whole(500),
                                    Money::whole(1000), Money::whole(5000)};

  using Model::Model;

  void start();
  bool receive(const Incoming& message);
  void advance(double now, float elapsed);
  std::optional<double> next_move_in() const;
  std::string open_item() const;
  void return_to(std::string_view item);
  std::optional<Error> send(std::string_view text);
  std::optional<Error> load(std::string_view text);
  Outgoing record_reply() const;
  void write_state(JsonWriter& json) const;

  // Puts it over the Play tab, where it was left.
  void open();
  void leave();

  // "Best so far: Semi-final, 3rd.", or nothing.
  std::string best_text() const;

  // All that follows is for a tournament that has been opened.

  const tournament::Tournament& played() const { return *tournament_; }
  Phase phase() const;
  Scoreboard board() const;
  BySide<HandView> hands() const;
  bool is_challenge() const { return challenge_.has_value(); }

  // The dealer's words, and the line under them.
  std::string call() const;
  std::string tip() const;
  bool declined() const { return !refusal_.empty(); }

  // Of a heat that is done.
  std::string verdict() const;

  // Why a saved tournament did not open, if it did not.
  const std::string& damage() const { return damage_; }

  // What the main button would bet: what is laid out, or else the minimum on the side that was backed last.
  tournament::Wager coming_bet() const;
  const tournament::Wager& laid_out() const { return laid_out_; }
  bool can_bet() const { return phase() == Phase::rivals_first || phase() == Phase::own_turn; }
  bool can_undo() const { return can_bet() && laid_out_.stake; }
  bool has_secret() const;
  Money chip() const { return chip_; }

  void choose_chip(Money chip) { chip_ = chip; }

  // Adds the chip, up to the whole stack. Chips that lie on another spot move here instead.
  void press_spot(Winner on);
  void lay_out(const tournament::Wager& wager);
  void undo();
  void toggle_secret();

  // Start, bet, skip ahead or go on, as the phase has it.
  void press_main();
  bool press_key(std::string_view key);

  // To the person's turn, where that is next.
  void hurry();

  // With new shoes, unless the page has chosen them.
  void start_anew();
  void restart_challenge();
  void share_challenge();
  void save_record();

private:
  // tournament_mode.cpp
  std::string key() const;
  void take_up();
  void begin(tournament::Tournament tournament);
  void save();
  bool has_move() const;
  void make_move();
  void deal_step();
  void end_hand();
  void play_out();
  void flush();

  // tournament_betting.cpp
  std::optional<Error> check_can_bet() const;
  std::optional<Error> change_bet(const tournament::Wager& wager);
  std::optional<Error> take_back();
  std::optional<Error> place_bet(const tournament::Wager& wager);
  std::optional<Error> go_on();
  void tell(const std::optional<Error>& refusal);

  // tournament_calls.cpp
  std::string turn_call() const;
  std::string last_result() const;
  void say_turn();

  // tournament_messages.cpp
  std::optional<Error> obey(const Command& command);

  TournamentStore store_;
  std::optional<std::uint64_t> challenge_;  // the seed that the options name, while that is being played
  std::optional<tournament::Tournament> tournament_;
  bool is_welcome_ = false;
  std::optional<Scoreboard> result_;
  Round result_cards_;
  std::string damage_;

  tournament::Wager laid_out_;
  std::vector<tournament::Wager> laid_out_before_;
  Money chip_ = chips[2];
  std::string refusal_;

  float pause_ = 0;
  bool is_changed_ = false;
  std::string speech_;
  std::optional<Sound> sound_;
};

}  // namespace baccarat
