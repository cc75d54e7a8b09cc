// Which game is on the table, with a store in memory that several tabs share.

#include <map>

#include "app/visitor.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

struct Saved {
  std::string lines;
  std::string tail;
  std::int64_t saved_at = 0;
  bool fits = true;
  bool damaged = false;
  std::string origin;
};

struct Shelf {
  std::map<std::string, Saved> games;
  std::int64_t clock = 1'798'190'000'000;
  int writes = 0;
};

class OpenTab {
public:
  explicit OpenTab(Shelf& shelf, const Attributes& options = {}, std::string remembered = {})
      : shelf_(shelf), remembered_(std::move(remembered)) {
    look();
    for (const auto& [name, value] : options) app.receive({ToApp::option, name, value});
    app.receive({ToApp::start});
    trade();
  }

  // As when another tab has written.
  void look() {
    send_list();
    trade();
  }

  void send(std::string_view commands) {
    for (const std::string_view command : split(commands, ';'))
      app.receive({ToApp::request, HostRequest::send, std::string(command)});
    trade();
  }

  void watch(int rounds) {
    for (int round = 0; round < rounds; ++round) send("deal; finish");
  }

  void trade() {
    for (auto messages = app.take_messages(); !messages.empty(); messages = app.take_messages()) {
      for (const Outgoing& message : messages) obey(message);
    }
  }

  std::vector<SavedEntry> list() {
    games.open();
    trade();
    return games.entries();
  }

  void answer(bool yes) {
    REQUIRE(game.confirmer().pending().has_value());
    game.confirmer().answer(yes);
    trade();
  }

  std::int64_t rounds() const { return game.play().view().rounds; }

  App app{1};
  Game& game = app.game;
  MyGames& games = game.my_games();
  std::string download;

private:
  void send_list() {
    JsonWriter json;
    json.begin_array();
    for (const auto& [id, saved] : shelf_.games) {
      json.begin_object().field("id", id).field("kind", "game").field("saved_at", saved.saved_at);
      json.field("fits", saved.fits).field("damaged", saved.damaged).field("remembered", id == remembered_);
      json.field("current", id == current_).field("behind", id == current_ && saved.saved_at != seen_);
      json.field("origin", saved.origin).end_object();
    }
    app.receive({ToApp::saved_list, Storage::ok, json.end_array().take()});
  }

  void write(const Outgoing& message) {
    if (current_.empty()) current_ = "game-" + std::to_string(shelf_.clock);
    Saved& saved = shelf_.games[current_];
    if (message.topic == ToHost::save_reset) saved.origin = current_;
    saved.lines = (message.topic == ToHost::save ? saved.lines : "") + message.body;
    saved.tail = message.name;
    seen_ = saved.saved_at = shelf_.clock += 60'000;
    ++shelf_.writes;
  }

  void obey(const Outgoing& message) {
    const auto& [topic, name, body] = message;
    switch (topic) {
      case ToHost::save:
      case ToHost::save_reset: write(message); break;
      case ToHost::use_saved:
        current_ = body;
        seen_ = body.empty() ? 0 : shelf_.games.at(body).saved_at;
        break;
      case ToHost::mark_damaged: shelf_.games.at(name).damaged = true; break;
      case ToHost::delete_saved: shelf_.games.erase(name); break;
      case ToHost::list_saved: break;
      case ToHost::download: download = body; return;
      case ToHost::read_saved:
        if (!shelf_.games.contains(name)) return app.receive({ToApp::saved_unreadable, name});
        return app.receive(
            {ToApp::saved_text, name, shelf_.games.at(name).lines + shelf_.games.at(name).tail});
      default: return;
    }
    send_list();
  }

  Shelf& shelf_;
  std::string remembered_;
  std::string current_;
  std::int64_t seen_ = 0;
};

Shelf shelf_with(std::initializer_list<int> rounds_of_each) {
  Shelf shelf;
  for (const int rounds : rounds_of_each) {
    OpenTab tab(shelf);
    tab.games.new_game();
    tab.send("buy 1250");
    tab.watch(rounds);
  }
  return shelf;
}

}  // namespace

TEST_CASE("nothing is stored until someone plays, though the options deal a shoe and the guests bet") {
  Shelf shelf;
  OpenTab tab(shelf, {{"seed", "7"}, {"chips", "100"}, {"table", "big"}, {"speed", "instant"}});
  tab.app.advance(1, 1);
  tab.send("bet banker 999");
  CHECK(tab.game.play().session().commands() > 3);
  CHECK(shelf.writes == 0);
  tab.send("bet banker 10");
  REQUIRE(shelf.games.size() == 1);
  CHECK(OpenTab(shelf).game.play().view() == tab.game.play().view());
}

TEST_CASE("My play counts once what two parted games share, and all of it when one is deleted") {
  Shelf shelf;
  const auto bet_on_banker = [](OpenTab& tab, int rounds, const std::string& stake) {
    for (int round = 0; round < rounds; ++round) tab.send("bet banker " + stake + "; deal; finish");
  };
  const auto staked = [](OpenTab& tab) {
    tab.games.open_totals();
    tab.trade();
    return tab.games.totals().accounts[Bet::banker].staked;
  };
  OpenTab tab(shelf);
  tab.send("buy 1000");
  bet_on_banker(tab, 3, "10");
  Saved parted = shelf.games.begin()->second;
  parted.lines += "bet banker 7\ndeal\nfinish\n";
  shelf.games["parted"] = parted;
  bet_on_banker(tab, 2, "20");
  CHECK(staked(tab) == Money::whole(30 + 40 + 7));
  CHECK(tab.games.totals().games == 2);

  shelf.games.erase(shelf.games.begin());
  OpenTab later(shelf);
  CHECK(staked(later) == Money::whole(30 + 7));
}

TEST_CASE("My play counts both of two games from one seeded link, though they are bet alike") {
  Shelf shelf;
  OpenTab tab(shelf, {{"seed", "7"}, {"chips", "100"}});
  tab.send("bet banker 10; deal; finish");
  tab.games.new_game();
  tab.send("bet banker 10; deal; finish");
  tab.games.open_totals();
  tab.trade();
  CHECK(tab.games.totals().accounts[Bet::banker].staked == Money::whole(20));
}

TEST_CASE("New game keeps the table that was chosen, through a reload too") {
  Shelf shelf;
  OpenTab tab(shelf);
  tab.send("table big decks=6 cut=26 side-bets=banker-six pays=banker-six=14,23; deal; finish");
  const Settings chosen = tab.game.play().view().settings;
  REQUIRE(chosen.kind == TableKind::big);
  tab.games.new_game();
  CHECK(tab.rounds() == 0);
  CHECK(tab.game.play().view().settings == chosen);
  const OpenTab reloaded(shelf, {}, tab.list().at(0).id);
  CHECK(reloaded.rounds() == 0);
  CHECK(reloaded.game.play().view().settings == chosen);
}

TEST_CASE("commission that is owed is not listed as chips") {
  Shelf shelf;
  OpenTab tab(shelf, {{"table", "big"}, {"chips", "1000"}, {"cards", "2H 9C 3S KD 5H 5C 5S 5D 4H 4C"}});
  tab.send("bet banker 100; deal; finish");
  REQUIRE(tab.game.play().view().seat(home_seat).owed == Money::whole(5));
  CHECK(title_of(tab.list().at(0)) == "1 round, 1,095 in chips");
}

TEST_CASE("one game is found again without a question or a write") {
  Shelf shelf = shelf_with({3});
  const int writes = shelf.writes;
  const OpenTab tab(shelf);
  CHECK(tab.rounds() == 3);
  CHECK_FALSE(tab.games.is_open());
  CHECK(tab.game.notice().empty());
  CHECK(shelf.writes == writes);
}

TEST_CASE("between two games the person chooses, unless this tab had one of them") {
  Shelf shelf = shelf_with({53, 1});
  OpenTab tab(shelf);
  CHECK(tab.games.is_open());
  CHECK(tab.rounds() == 0);
  const auto entries = tab.games.entries();
  REQUIRE(entries.size() == 2);
  CHECK(title_of(entries[0]) == "1 round, 1,250 in chips");
  CHECK(title_of(entries[1]) == "53 rounds, 1,250 in chips");
  tab.games.resume(entries[1]);
  tab.trade();
  CHECK(tab.rounds() == 53);
  CHECK_FALSE(tab.games.is_open());

  const OpenTab reloaded(shelf, {}, entries[1].id);
  CHECK(reloaded.rounds() == 53);
  CHECK_FALSE(reloaded.games.is_open());
}

TEST_CASE("the choice of a game waits for the Play tab, and an embedded table says which it took") {
  Shelf shelf = shelf_with({2, 1});
  OpenTab learner(shelf, {{"mode", "drill"}});
  CHECK_FALSE(learner.games.is_open());
  learner.game.go_to(Tab::play);
  CHECK(learner.games.is_open());

  const OpenTab guest(shelf, {{"embedded", "1"}});
  CHECK(guest.rounds() == 1);
  CHECK(mentions(guest.game.notice(), "latest of your saved games"));
}

TEST_CASE("a link's game is listed, and is no rival to the usual one") {
  Shelf shelf = shelf_with({2, 1});
  shelf.games.rbegin()->second.fits = false;
  OpenTab tab(shelf);
  CHECK(tab.rounds() == 2);
  CHECK(tab.games.can_resume(tab.list().at(0)));
  OpenTab guest(shelf, {{"embedded", "1"}});
  CHECK_FALSE(guest.games.can_resume(guest.list().at(0)));
}

TEST_CASE("New game keeps the old one, which can be downloaded whole or deleted after a question") {
  Shelf shelf = shelf_with({3});
  OpenTab tab(shelf);
  const std::string record = tab.game.play().session().record();
  tab.games.new_game();
  CHECK(tab.rounds() == 0);
  CHECK(tab.list().size() == 1);
  tab.watch(1);
  const SavedEntry old = tab.list().at(1);
  tab.games.download(old);
  tab.trade();
  CHECK(tab.download == record);

  tab.games.remove(old);
  tab.answer(false);
  CHECK(shelf.games.size() == 2);
  tab.games.remove(old);
  tab.answer(true);
  CHECK(tab.rounds() == 1);
  tab.games.remove(tab.list().at(0));
  tab.answer(true);
  CHECK(shelf.games.empty());
  CHECK(tab.rounds() == 0);
}

TEST_CASE("a tab catches up with another, and its dealer waits until that one falls silent") {
  Shelf shelf = shelf_with({3});
  OpenTab first(shelf);
  OpenTab second(shelf, {{"speed", "instant"}});
  first.watch(2);
  first.send("deal");
  second.look();
  CHECK(second.game.play().view() == first.game.play().view());
  CHECK(mentions(second.game.notice(), "another tab"));
  second.app.advance(1, 1);
  CHECK(second.game.play().view().dealing);
  second.app.advance(9, static_cast<float>(second.app.next_move_in().value_or(0)));
  second.trade();
  CHECK(second.rounds() == 6);
  CHECK(shelf.games.size() == 1);
}

TEST_CASE("a full store says how to free it, and leaving an unsaved game asks first") {
  Shelf shelf = shelf_with({3});
  OpenTab tab(shelf);
  tab.app.receive({ToApp::storage, Storage::full});
  tab.app.receive({ToApp::storage, Storage::erased_in_a_week});
  CHECK(mentions(tab.game.notice(), "Delete a game in My games"));
  tab.games.new_game();
  tab.answer(false);
  CHECK(tab.rounds() == 3);
  tab.app.receive({ToApp::storage, Storage::ok});
  CHECK(mentions(tab.game.notice(), "seven days"));
}

TEST_CASE("a save that does not replay is marked, left as it is, and can be downloaded") {
  const std::string good = shelf_with({1}).games.begin()->second.lines;
  for (const std::string& text : {good + "chips 9\n", good + "next 3\n", std::string("x"), std::string()}) {
    Shelf shelf{{{"bad", {text}}}};
    OpenTab tab(shelf);
    CHECK(mentions(tab.game.notice(), "damaged"));
    tab.watch(1);
    CHECK(shelf.games.at("bad").damaged);
    CHECK(shelf.games.at("bad").lines == text);
    const SavedEntry entry = tab.list().at(1);
    CHECK_FALSE(tab.games.can_resume(entry));
    tab.download = "none";
    tab.games.download(entry);
    tab.trade();
    CHECK(tab.download == text);
    CHECK(OpenTab(shelf).rounds() == 1);
  }
}

TEST_CASE("dates are in the person's own time, and a kind that is not known is left out") {
  const auto entries = read_entries(R"([{"kind":"game","saved_at":1798760700000,"utc_offset":80},
    {"kind":"game","saved_at":9007199254740991}, {"kind":"hologram"}, {"kind":"game"}])");
  REQUIRE(entries.size() == 3);
  CHECK(date_of(entries[0]) == "Date unknown");
  CHECK(date_of(entries[1]) == "1 Jan 2027, 01:05");
  CHECK(date_of(entries[2]) == "Date unknown");
}
