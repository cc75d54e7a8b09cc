#include "platform/desktop/saves.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>
#include <utility>

#include "app/app.hpp"
#include "platform/desktop/files.hpp"
#include "platform/outbox_text.hpp"

using namespace baccarat;

namespace {

struct Folder {
  std::string path = (std::filesystem::temp_directory_path() / "natural nine XXXXXX").string();
  Inbox outbox;

  Folder() { REQUIRE(mkdtemp(path.data()) != nullptr); }
  ~Folder() { std::filesystem::remove_all(path); }

  bool sent(std::string_view part) { return take_as_text(outbox).find(part) != std::string::npos; }

  std::string text_of(const std::string& id) {
    outbox.take();
    Saves(path).handle({ToHost::read_saved, id}, outbox);
    return take_as_text(outbox);
  }
};

// The desktop program without its window.
struct Program {
  explicit Program(const std::string& folder) : saves(folder) {
    come_to_front();
    app.receive({ToApp::start});
    trade();
  }

  void come_to_front() {
    saves.load(inbox);
    trade();
  }

  void trade() {
    for (bool more = true; more;) {
      for (const Outgoing& message : app.take_messages()) saves.handle(message, inbox);
      const auto messages = inbox.take();
      for (const Incoming& message : messages) app.receive(message);
      more = !messages.empty();
    }
  }

  void watch(int rounds) {
    for (int round = 0; round < rounds; ++round) {
      app.game.play().act({.verb = Verb::deal});
      app.game.play().skip_ahead();
    }
    trade();
  }

  std::vector<SavedEntry> list() {
    games.open();
    trade();
    return games.entries();
  }

  void perform(void (MyGames::*deed)(const SavedEntry&), const std::string& id) {
    for (const SavedEntry& entry : games.entries()) {
      if (entry.id == id) (games.*deed)(entry);
    }
    app.game.confirmer().answer(true);
    trade();
  }

  std::int64_t rounds() const { return app.game.play().view().rounds; }

  Saves saves;
  Inbox inbox;
  App app{1};
  MyGames& games = app.game.my_games();
};

}  // namespace

TEST_CASE_FIXTURE(Folder, "A saved game is its lines and then the latest tail") {
  {
    Saves saves(path);
    saves.handle({ToHost::save_reset, "", "old\n"}, outbox);
    saves.handle({ToHost::save_reset, "", "one\n"}, outbox);
    saves.handle({ToHost::save, "step 1\n", "two\n"}, outbox);
    saves.handle({ToHost::save, "step 2\n", ""}, outbox);
    saves.handle({ToHost::store, Store::progress, "lesson 1"}, outbox);
  }
  CHECK(text_of("game-1") == "saved-text:game-1:one\ntwo\nstep 2\n;");
  Saves(path).load(outbox);
  CHECK(sent("stored:progress:lesson 1;"));
}

TEST_CASE_FIXTURE(Folder, "Version 1 stays readable, and lines that were never committed do not count") {
  replace_file(path + "/game-1.head", "natural-nine-save 1 1 4\ntail\n");
  replace_file(path + "/game-1.b", "one\nhalf a li");
  {
    Saves saves(path);
    saves.handle({ToHost::read_saved, "game-1"}, outbox);
    CHECK(sent("saved-text:game-1:one\ntail\n;"));
    saves.handle({ToHost::use_saved, Handover::automatic, "game-1"}, outbox);
    saves.handle({ToHost::save, "", "two\n"}, outbox);
  }
  CHECK(text_of("game-1") == "saved-text:game-1:one\ntwo\n;");
}

TEST_CASE_FIXTURE(Folder, "A preference that one window could not write is joined with another window's") {
  Program first(path);
  const std::string obstacle = path + "/preferences.txt";
  std::filesystem::create_directory(obstacle);
  first.app.game.set_preferences({.sound = false});
  first.trade();
  REQUIRE(first.app.game.storage_notice().failure().has_value());
  std::filesystem::remove(obstacle);

  Program second(path);
  Preferences chosen = second.app.game.preferences();
  chosen.language = 1;
  second.app.game.set_preferences(chosen);
  second.trade();
  first.come_to_front();
  const Program later(path);
  CHECK_FALSE(later.app.game.preferences().sound);
  CHECK(later.app.game.preferences().language == 1);
}

TEST_CASE_FIXTURE(Folder, "A window stores nothing until someone plays, and one game is simply found again") {
  Program(path).trade();
  CHECK(std::filesystem::is_empty(path));
  Program(path).watch(2);
  const Program again(path);
  CHECK(again.rounds() == 2);
  CHECK_FALSE(again.games.is_open());
}

TEST_CASE_FIXTURE(Folder,
                  "A second window leaves the first one's game alone, and both games are then listed") {
  {
    Program first(path);
    first.watch(3);
    Program second(path);
    REQUIRE(second.games.is_open());
    const SavedEntry theirs = second.games.entries().at(0);
    CHECK(title_of(theirs) == "3 rounds, 0 in chips");
    CHECK_FALSE(second.games.can_resume(theirs));
    second.perform(&MyGames::remove, theirs.id);
    second.games.new_game();
    second.watch(1);
    first.watch(1);
  }
  Program third(path);
  CHECK(third.games.is_open());
  CHECK(third.games.entries().size() == 2);
  third.perform(&MyGames::resume, "game-1");
  CHECK(third.rounds() == 4);
  third.perform(&MyGames::remove, "game-2");
  CHECK(third.list().size() == 1);
  CHECK_FALSE(file_exists(path + "/game-2.b"));
}

TEST_CASE_FIXTURE(Folder,
                  "A game that another window takes between reading and resuming is not overwritten") {
  Saves(path).handle({ToHost::save_reset, "", "one\n"}, outbox);
  Saves slow(path);
  Saves quick(path);
  for (Saves* saves : {&slow, &quick}) saves->handle({ToHost::read_saved, "game-1"}, outbox);
  for (Saves* saves : {&quick, &slow}) saves->handle({ToHost::use_saved, Handover::chosen, "game-1"}, outbox);
  CHECK(sent("storage:parted"));
  quick.handle({ToHost::save, "", "quick\n"}, outbox);
  slow.handle({ToHost::save, "", "slow\n"}, outbox);
  CHECK(text_of("game-1") == "saved-text:game-1:one\nquick\n;");
  CHECK(text_of("game-2") == "saved-text:game-2:one\nslow\n;");
}

TEST_CASE_FIXTURE(Folder, "Preferences changed in two windows merge") {
  Program first(path);
  Program second(path);
  first.app.game.set_preferences({.theme = ThemeChoice::light});
  first.trade();
  second.come_to_front();
  Preferences muted = second.app.game.preferences();
  muted.sound = false;
  second.app.game.set_preferences(muted);
  second.trade();
  CHECK(Program(path).app.game.preferences() == Preferences{.theme = ThemeChoice::light, .sound = false});
}

TEST_CASE_FIXTURE(Folder, "Damaged saves, old and new, are listed until they are deleted") {
  replace_file(path + "/damaged-2.bacc", "set aside before\n");
  replace_file(path + "/game-1.head", "natural-nine-save 1 0 400\n");
  replace_file(path + "/game-1.a", "cut short\n");
  Program program(path);
  CHECK(program.app.game.notice() == "A saved game was damaged, so this is a new one. The old one is kept.");
  program.watch(1);
  CHECK(read_file(path + "/damaged-1.bacc").value_or("").starts_with("cut short\n"));
  CHECK(text_of("damaged-2").ends_with("saved-unreadable:damaged-2:set aside before\n;"));
  CHECK(program.list().size() == 3);
  for (const char* id : {"damaged-1", "damaged-2"}) program.perform(&MyGames::remove, id);
  CHECK(program.list().size() == 1);
}

TEST_CASE_FIXTURE(Folder, "A save that fails is reported, and made good by the next") {
  const std::string whole = std::exchange(path, path + "/later");
  {
    Saves saves(path);
    saves.handle({ToHost::save_reset, "", "one\n"}, outbox);
    CHECK(sent("storage:blocked:;"));
    std::filesystem::create_directory(path);
    saves.handle({ToHost::save, "", "two\n"}, outbox);
    CHECK(sent("storage:ok:;"));
  }
  CHECK(text_of("game-1") == "saved-text:game-1:one\ntwo\n;");
  path = whole;
}

TEST_CASE_FIXTURE(Folder, "A download never takes the name of a file that exists") {
  replace_file(path + "/game.bacc", "");
  CHECK(unused_path(path, "game.bacc") == path + "/game-2.bacc");
}
