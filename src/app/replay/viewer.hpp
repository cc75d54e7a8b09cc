#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/game.hpp"
#include "app/replay/exports.hpp"
#include "app/replay/playback.hpp"
#include "app/replay/viewed_file.hpp"

namespace baccarat {

// The Replay tab without its screen: it opens files. It reads a copy of whatever it is given, so the game in
// progress is never touched, and the open file stays until another has been read to its end.
class Viewer {
  Game& game_;
  ViewedFile file_;
  history::Timeline timeline_;

public:
  enum class Status : std::uint8_t { empty, loading, ready, failed };

  // Why a file is read.
  enum class Purpose : std::uint8_t {
    open,
    source,       // the page's own `src`
    review,       // the game in progress, whose last round matters most
    stray_paste,  // on another tab, where it may well be a slip of the hand
    recheck,      // the open file's rounds, under other checks
    reload,       // what was open before the page was reloaded
  };

  // A file that is being read, or that could not be.
  struct Attempt {
    ViewedFile file;
    Purpose purpose = Purpose::open;
    history::Timeline timeline;
    int percent = 0;
    bool has_failed = false;
  };

  explicit Viewer(Game& game) : game_(game) {}

  // The host's key to the `src` of the next start().
  void take_held_source(std::string key) { held_source_ = std::move(key); }
  void start();

  void open(std::string_view name, std::string bytes);
  void open_held(std::string_view name, std::string key);
  void paste(std::string_view name, std::string text);
  void review_game();

  // Gives way to a file that the address names.
  void take_up_again(std::string_view kept, int round);

  // The name of a file that was open before a reload, and could not be kept.
  const std::string& lost_file() const { return lost_file_; }

  void pick_file() { game_.outbox().post(ToHost::pick_file); }
  void ask_for_text() { game_.outbox().post(ToHost::paste_box); }

  // Reads the file in question again.
  void tell(history::Instructions told);

  // Checks the open file again, and keeps the place in it.
  void set_checks(const history::Checks& checks);
  const history::Checks& checks() const;

  // In another language. The words of a report are made as its file is read.
  void follow_language();

  void take_report(const Incoming& message);

  Status status() const;
  const std::optional<Attempt>& attempt() const { return attempt_; }
  bool is_reading() const { return attempt_ && !attempt_->has_failed; }

  // Why the last file did not open, until that is dismissed.
  std::optional<Error> failure() const;
  void dismiss_failure();

  // The file in question is the one that failed, or else the open one.
  const ViewedFile& file_in_question() const { return failure() ? attempt_->file : file_; }
  const history::FileReport& report_in_question() const {
    return (failure() ? attempt_->timeline : timeline_).report();
  }

  // Changes with each file that opens or fails to, and so tells a screen to start afresh.
  int readings() const { return readings_; }

  // These need Status::ready.
  const ViewedFile& file() const { return file_; }
  const history::Timeline& timeline() const { return timeline_; }
  Playback playback{game_, timeline_};
  Exports exports{game_, file_, timeline_};

private:
  ViewedFile new_file(std::string_view name) const;
  ViewedFile new_file(std::string_view name, std::string bytes) const;
  void read(ViewedFile file, Purpose purpose);
  void accept();
  void refuse();
  void release_files();
  void keep_for_reload();

  std::optional<Attempt> attempt_;
  std::string held_source_;
  std::string lost_file_;
  int round_before_reload_ = 0;
  int readings_ = 0;
};

}  // namespace baccarat
