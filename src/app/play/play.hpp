#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/options.hpp"
#include "app/play/session.hpp"

namespace baccarat {

// The showing of a new shoe. The shoe is ready from the start, so skipping it changes nothing.
enum class Ceremony : std::uint8_t { none, shuffle, cut, burn };

enum class ShoeEnd : std::uint8_t { none, due, shown };

// A game in progress: it moves the dealer and the guests at a human pace, and says what is going on.
class Play {
public:
  Play(Outbox& outbox, const Preferences& preferences, std::uint64_t entropy);

  Session& session() { return session_; }
  const Session& session() const { return session_; }
  const View& view() const { return session_.view(); }

  // Begins a new game, as the options ask, or at a table that the person has chosen.
  void open(const GameOptions& options, const std::optional<Settings>& chosen = {});

  // These go on from a saved game, or from a record, instead. One with a fault changes nothing.
  std::optional<Error> resume(std::string_view saved);
  std::optional<Error> load(std::string_view record);

  // A command from the person or the host page. It shuffles first where that is all that stands in the way.
  std::optional<Refusal> act(const Command& command);
  void change_settings(const Settings& settings);

  // Several rounds with no bet, one after another. Anything else that the person does stops them.
  void deal_free_hands();
  bool deals_free_hands() const { return free_hands_ > 0; }

  // The round on the felt was one of them, so its cards are no news.
  bool shows_free_hand() const { return shows_free_hand_; }

  // A shuffled shoe ends with its summary, once there has been time to read its last round.
  ShoeEnd ending() const { return ending_; }
  void dismiss_summary() { ending_ = ShoeEnd::none; }

  // Which of the regulars has a guest's seat.
  int regular_in(int seat) const;

  // Says the present call again, in another language.
  void follow_language();

  // Lets time pass. next_move_in() says how much must pass for anything to happen.
  void advance(float seconds);
  std::optional<float> next_move_in() const;

  // Runs on until the table waits for the person.
  void skip_ahead();

  // Whether a shoe of these decks can win each bet, and the table's settings less the bets that it cannot.
  const ByBet<bool>& winnable() const;
  Settings on_offer() const;

  std::string call() const;
  std::string tip() const;
  bool declined() const { return declined_; }
  Ceremony ceremony() const { return ceremony_; }
  float ceremony_progress() const;

  // A card that the home seat holds and has looked at, while it is still face down.
  std::optional<Card> peeked(Side side, int index) const { return peeked_[side][index]; }

  // Looks at it, without saying what it is.
  void begin_squeeze(Side side, int index);

  // What has happened since the last call, for animation.
  std::vector<Event> take_events() { return std::exchange(events_, {}); }

private:
  void take_up();
  std::optional<Refusal> run(const Command& command);
  void decline(const Refusal& refusal);
  void react(const Event& event);
  void shuffle();
  void make_move();
  void deal_free_hand();
  void set_ceremony(Ceremony ceremony);
  void say(std::string call);
  void flush();
  void pause(float seconds) { pause_ = std::max(pause_, seconds); }
  std::optional<Command> next_move() const;
  std::optional<Command> guest_move() const;
  std::uint64_t guest_seed() const { return session_.table().last_shuffle().seed.value_or(0); }

  Outbox& outbox_;
  const Preferences& preferences_;
  std::uint64_t entropy_;
  Session session_;
  std::string call_;
  bool declined_ = false;
  Bet latest_bet_ = Bet::player;
  int free_hands_ = 0;  // still to come
  bool shows_free_hand_ = false;
  ShoeEnd ending_ = ShoeEnd::none;
  Ceremony ceremony_ = Ceremony::none;
  float pause_ = 0;  // before the next move, in seconds at normal speed
  BySide<std::array<std::optional<Card>, Hand::max_size>> peeked_;
  Money collected_;                // from the home seat's commission box, since the last deal
  bool collected_early_ = false;   // before the shoe's end, and the person has not bet since
  std::vector<Objection> voiced_;  // since the table last waited for the person
  mutable std::optional<Rules> winnable_under_;
  mutable ByBet<bool> winnable_;
  std::vector<Event> events_;
  std::string speech_;
  std::optional<Sound> sound_;
};

}  // namespace baccarat
