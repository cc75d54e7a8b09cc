#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/game.hpp"
#include "app/replay/moment.hpp"

namespace baccarat {

// The Replay tab without its screen. It reads a copy of whatever it is given, so the game in progress is
// never touched.
class Viewer {
public:
  enum class Status : std::uint8_t { empty, loading, ready, failed };

  explicit Viewer(Game& game) : game_(game) {}

  void start();

  void take_report(const Incoming& message);

  void open(std::string name, std::string bytes);
  void review_game();

  // Each reads the same file again. No decks means that cards are not counted.
  void set_columns(std::string columns);
  void set_decks(int decks);
  int decks() const { return decks_; }

  Status status() const { return status_; }
  bool is_reading() const { return task_ == history::Task::view; }
  const std::string& bytes() const { return bytes_; }
  const std::string& name() const { return name_; }
  const std::string& progress() const { return progress_; }
  const history::Timeline& timeline() const { return timeline_; }

  // Why the last file did not open.
  std::optional<Error> failure() const;

  // Changes with each reading, and so tells a screen to start afresh.
  int readings() const { return readings_; }

  // These need Status::ready.
  const Moment& moment() const { return moment_; }
  std::string place() const;
  bool at_start() const { return moment_.index == 0 && moment_.cards == 0; }
  bool at_end() const { return moment_.index + 1 == timeline_.rounds() && moment_.finished; }
  void step_card(int direction);
  void step_round(int direction);

  // Shows the round finished. A slider says its own value, and so needs no announcement.
  void go_to(int index, bool announces = true);

  bool playing() const { return playing_; }
  void set_playing(bool playing);
  void advance(double seconds);
  double next_move_in() const { return wait_; }

  void pick_file() { game_.outbox().post(ToHost::pick_file); }
  void ask_for_text() { game_.outbox().post(ToHost::paste_box); }
  void export_csv() { run(history::Task::csv); }
  void share_round();
  void share_shoe();

private:
  void read();
  void run(history::Task task, int first_round = 0, int last_round = 0);
  void take_timeline(history::Timeline timeline);
  void show(int index, int cards, bool announces);

  Game& game_;
  Status status_ = Status::empty;
  std::string name_;
  std::string bytes_;
  std::string columns_;
  int decks_ = 0;
  std::optional<history::Task> task_;
  std::string progress_;
  history::Timeline timeline_;
  int readings_ = 0;
  Moment moment_;
  bool opens_at_end_ = false;
  bool is_source_ = false;
  bool has_moved_ = false;
  bool playing_ = false;
  double wait_ = 0;
};

}  // namespace baccarat
