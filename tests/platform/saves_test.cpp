#include "platform/desktop/saves.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>

#include "platform/desktop/files.hpp"
#include "platform/outbox_text.hpp"

using namespace baccarat;

namespace {

struct Folder {
  std::string path = (std::filesystem::temp_directory_path() / "natural nine XXXXXX").string();
  Inbox outbox;

  Folder() { REQUIRE(mkdtemp(path.data()) != nullptr); }
  ~Folder() { std::filesystem::remove_all(path); }

  std::string sent() { return take_as_text(outbox); }

  std::string reopened() {
    Saves(path).load(outbox);
    return sent();
  }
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
  CHECK(reopened() == "stored:progress:lesson 1;stored:game:one\ntwo\nstep 2\n;");
}

TEST_CASE_FIXTURE(Folder, "Version 1 stays readable, and lines that were never committed do not count") {
  replace_file(path + "/game-1.head", "natural-nine-save 1 1 4\ntail\n");
  replace_file(path + "/game-1.b", "one\nhalf a li");
  {
    Saves saves(path);
    saves.load(outbox);
    CHECK(sent() == "stored:game:one\ntail\n;");
    saves.handle({ToHost::save, "", "two\n"}, outbox);
  }
  CHECK(reopened() == "stored:game:one\ntwo\n;");
}

TEST_CASE_FIXTURE(Folder, "Two windows keep two games") {
  Saves first(path);
  first.handle({ToHost::save_reset, "", "first\n"}, outbox);
  Saves(path).handle({ToHost::save_reset, "", "second\n"}, outbox);
  CHECK(reopened() == "stored:game:second\n;");
  first.load(outbox);
  CHECK(sent() == "stored:game:first\n;");
}

TEST_CASE_FIXTURE(Folder, "A damaged save is kept until it is discarded") {
  replace_file(path + "/game-1.head", "natural-nine-save 1 0 400\n");
  replace_file(path + "/game-1.a", "cut short\n");
  CHECK(reopened() == "storage:damaged-kept:;");
  Saves saves(path);
  saves.handle({ToHost::save_reset, "", "new\n"}, outbox);
  REQUIRE(saves.damaged_files().size() == 1);
  CHECK(read_file(saves.damaged_files()[0]).value_or("").starts_with("cut short\n"));
  saves.handle({ToHost::discard_damaged}, outbox);
  CHECK(saves.damaged_files().empty());
}

TEST_CASE_FIXTURE(Folder, "A save that fails is reported, and made good by the next") {
  {
    Saves saves(path + "/later");
    saves.handle({ToHost::save_reset, "", "one\n"}, outbox);
    CHECK(sent() == "storage:blocked:;");
    std::filesystem::create_directory(path + "/later");
    saves.handle({ToHost::save, "", "two\n"}, outbox);
    CHECK(sent() == "storage:ok:;");
  }
  Saves(path + "/later").load(outbox);
  CHECK(sent() == "stored:game:one\ntwo\n;");
}

TEST_CASE_FIXTURE(Folder, "A download never takes the name of a file that exists") {
  replace_file(path + "/game.bacc", "");
  CHECK(unused_path(path, "game.bacc") == path + "/game-2.bacc");
}
