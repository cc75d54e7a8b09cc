#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/saves/saved_entry.hpp"

namespace baccarat {

class Game;

// The saved games, and which of them is on the table. The host keeps their text and decides nothing.
class MyGames {
public:
  explicit MyGames(Game& game) : game_(game) {}

  void take_list(const Incoming& message);
  void take_text(const Incoming& message);

  // After a mode has begun, with a new table. The first time, it puts a saved game in that table's place.
  void start();

  // False for an embedded table without `persist`.
  bool has_store() const { return has_store_; }

  // The game on the table is given as it stands now, which a failing store may not have.
  std::vector<SavedEntry> entries() const;
  bool has_entries() const { return !entries_.empty(); }
  bool can_resume(const SavedEntry& entry) const;

  bool is_open() const;
  void open();

  // "My play": the same games, by what was bet in them.
  struct Totals {
    Accounts accounts;
    int games = 0;
    int unread = 0;
    int damaged = 0;
  };
  void open_totals();
  bool shows_totals() const { return showing_ == Showing::totals; }
  Totals totals() const;

  void close() { showing_ = Showing::nothing; }

  // What to say above the list and below it. Either may be empty.
  std::string lead() const;
  std::string caveat() const;

  // Each of these asks first where a game would be lost.
  void new_game();
  void resume(const SavedEntry& entry);
  void remove(const SavedEntry& entry);

  void download(const SavedEntry& entry);

  // While another tab plays this game, its dealer here waits, or both would write. In seconds.
  float dealer_wait() const;
  void advance(float seconds);

private:
  enum class Purpose : std::uint8_t { first, resume, follow, download, describe };
  enum class Showing : std::uint8_t { nothing, list, choice, totals };

  struct Read {
    std::string id;
    Purpose purpose = Purpose::describe;
  };

  SavedEntry* find(std::string_view id);
  const SavedEntry* likeliest() const;
  bool is_current(const SavedEntry& entry) const;
  void read(const std::string& id, Purpose purpose);
  void read_next();
  void take_up_first();
  bool take_up(const Incoming& text, Handover how);
  void follow(const Incoming& text);
  void inspect(const Incoming& text, bool downloads);
  void mark_damaged(std::string_view id);
  void leave_game(std::function<void()> leave);
  void return_to_table();
  void open_new_table(const std::optional<Settings>& chosen = {});

  Game& game_;
  bool has_store_ = false;
  bool has_started_ = false;
  std::optional<Storage> erasure_;
  std::vector<SavedEntry> entries_;
  Showing showing_ = Showing::nothing;
  std::vector<Read> reads_;  // the host is working on the first
  std::optional<Incoming> first_text_;
  float dealer_wait_ = 0;
  std::uint64_t commands_when_overtaken_ = 0;
};

}  // namespace baccarat
