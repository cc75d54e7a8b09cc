// Presses every kind of control on every screen, in each language, and checks the layout after each press.

#include "jobs/jobs.hpp"
#include "support/speaking.hpp"
#include "ui/fits.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

// The same code draws every language, so the slow builds that watch for faults in memory take one.
#ifdef __OPTIMIZE__
constexpr std::span spoken(languages);
constexpr std::array sizes{Point{320, 568}, Point{568, 320}, Point{390, 844}, Point{844, 390},
                           Point{1280, 800}};
// What a phone's browser leaves of its screen.
constexpr std::array phones{Point{390, 664}, Point{750, 340}, Point{360, 640}, Point{863, 360}};
#else
constexpr std::span spoken = std::span(languages).subspan(3, 1);
constexpr std::array sizes{Point{320, 568}};
constexpr std::array phones{Point{750, 340}};
#endif

using Attributes = std::map<std::string, std::string>;

class Tour {
public:
  Tour(std::string_view language, Point size, Attributes options)
      : size_(size), window_(size.x, size.y, with_defaults(std::move(options))) {
    window_.tell({ToApp::saved_list, Storage::ok, "[]"});
    tell(language_message(language));
  }

  void tell(const Incoming& message) {
    INFO("after ", message.name);
    window_.tell(message);
    serve();
    check_controls(window_, size_);
  }

  void send(std::string_view commands) {
    for (const std::string_view command : split(commands, ';'))
      tell({ToApp::request, HostRequest::send, std::string(command)});
  }

  void press(std::string_view id) {
    pressed_.insert(kind_of(id));
    tell({ToApp::activate, window_.node(id).id});
  }

  void press_if_there(std::string_view id) {
    if (window_.has(id) && !window_.node(id).disabled) press(id);
  }

  // Each kind of control whose id begins so, as they come. A dialog is closed once it has nothing new.
  void press_all(std::string_view prefix) {
    while (true) {
      const auto next = std::ranges::find_if(window_.nodes(), [&](const Node& node) {
        const bool is_pressable = node.role >= Role::button && node.role <= Role::tab && !node.disabled;
        return is_pressable && node.id.starts_with(prefix) && !pressed_.contains(kind_of(node.id));
      });
      if (next != window_.nodes().end()) {
        press(std::string(next->id));
      } else if (!close_dialog()) {
        return;
      }
    }
  }

  bool close_dialog() {
    if (window_.nodes().front().role != Role::dialog) return false;
    tell({ToApp::key, "Escape"});
    return true;
  }

  // Takes the first choice of each question, to the end.
  void step_through() {
    for (int steps = 0; steps < 90 && !window_.has("learn.summary"); ++steps) {
      if (window_.has("learn.amount")) tell({ToApp::typed, "learn.amount", "15"});
      for (const char* id : {"learn.submit", "learn.rack.25", "learn.pay", "learn.choice.0", "learn.next"}) {
        if (!window_.has("learn.summary")) press_if_there(id);
      }
    }
  }

  bool has(std::string_view id) const { return window_.has(id); }
  bool is_dealing() { return window_.app().game.play().view().dealing; }
  OddsDesk& odds() { return model<OddsDesk>(window_.app()); }
  const Viewer& viewer() { return model<ReplayMode>(window_.app()).viewer; }

private:
  static Attributes with_defaults(Attributes options) {
    options.insert({{"speed", "instant"}, {"seed", "3"}});
    return options;
  }

  // Numbered controls are alike.
  static std::string kind_of(std::string_view id) {
    return std::string(id.substr(0, id.find_last_not_of("0123456789") + 1));
  }

  void serve() {
    for (const Outgoing& message : window_.app().take_messages()) {
      if (message.topic == ToHost::fetch)
        window_.tell({ToApp::asset, message.name, std::string(embedded::asset(message.name).value_or(""))});
      if (message.topic != ToHost::job) continue;
      const auto go_on = [](std::string_view) { return true; };
      const JobResult result = run_job(*declared_as<JobKind>(message.name), message.body, go_on);
      window_.tell({result.ok ? ToApp::job_done : ToApp::job_failed, message.name, result.body});
    }
  }

  EnglishAfterwards afterwards_;
  Point size_;
  Headless window_;
  std::set<std::string> pressed_;
};

void everywhere(const Attributes& options, const std::function<void(Tour&)>& visit,
                std::span<const Point> windows = sizes) {
  for (const Language& language : spoken) {
    for (const Point size : windows) {
      INFO(std::string(language.tag), " at ", size.x, "x", size.y);
      Tour tour(language.tag, size, options);
      visit(tour);
    }
  }
}

void on_phones_too(const Attributes& options, const std::function<void(Tour&)>& visit) {
  everywhere(options, visit);
  everywhere(options, visit, phones);
}

}  // namespace

TEST_CASE("in every language, a round fits at each table") {
  for (const char* table : {"table mini", "table mini side-bets=all squeeze=on", "table big"}) {
    on_phones_too({{"cards", "9H 8C 2S 7D 4D 2H"}}, [table](Tour& tour) {
      tour.send(table);
      for (const char* id : {"play.primary", "chip.3", "spot.banker"}) tour.press(id);
      for (const Road road : all_roads) CHECK(tour.has(key_of("roads.", name(road))));
      tour.press("play.primary");
      tour.press_all("squeeze.");
      tour.send("finish");
      for (const char* key : {"f", "w", "Escape"}) tour.tell({ToApp::key, key});
      for (const char* prefix : {"roads.", "play.why", "spot.side", "seat"}) tour.press_all(prefix);
      CHECK(tour.has("play.primary"));
    });
  }
}

TEST_CASE("in every language, the menu, Tables and their dialogs fit") {
  on_phones_too({{"chips", "1000"}}, [](Tour& tour) {
    tour.send("bet banker 50; bet tie 5; deal; finish");
    for (const char* id : {"menu.glossary", "menu.my-play", "menu.games", "menu.buy", "menu.shuffle",
                           "menu.leave", "menu.settings"}) {
      tour.press("shell.menu");
      tour.press(id);
      tour.close_dialog();
    }
    for (const char* id : {"shell.tables", "tables.own", "settings.bets", "settings.pays.player-pair"})
      tour.press(id);
  });
}

TEST_CASE("in every language, a rare win and the end of a shoe fit") {
  on_phones_too({{"chips", "5000"}, {"table", "big"}}, [](Tour& tour) {
    tour.send("table decks=1 side-bets=three-card-seven; stack 2 K K 2 K 5 2 K K 2 K 5");
    tour.send("bet banker 125; bet three-card-seven 125; deal; finish");
    CHECK(tour.has("rare-win"));
    tour.send("shuffle; bet player 5; deal");
    while (!tour.has("ending")) tour.tell({ToApp::key, tour.is_dealing() ? "d" : "f"});
  });
}

TEST_CASE("in every language, each lesson and drill fits") {
  everywhere({{"mode", "lesson"}}, [](Tour& tour) { CHECK(tour.has("learn.list")); });
  everywhere({{"mode", "hand"}, {"cards", "9H 8C 2S 7D 4D 2H"}, {"embedded", "1"}}, [](Tour& tour) {
    for (int step = 0; step < 7; ++step) tour.press_if_there("learn.next");
  });
  const auto finish = [](Tour& tour) {
    tour.step_through();
    CHECK(tour.has("learn.summary"));
  };
  for (const std::string_view name : lesson_names)
    everywhere({{"mode", "lesson"}, {"lesson", std::string(name)}}, finish);
  for (const std::string_view name : drill_names)
    everywhere({{"mode", "drill"}, {"drill", std::string(name)}}, finish);
}

TEST_CASE("in every language, a test fits") {
  everywhere({{"mode", "test"}, {"test", "drills=total,pay,typed,mistake,chips questions=5"}},
             [](Tour& tour) {
               tour.tell({ToApp::typed, "exam.name", "Ana"});
               tour.press("exam.start");
               for (int question = 0; question < 5; ++question)
                 tour.press(!tour.has("learn.choice.1") ? "exam.next" : "learn.choice.1");
               tour.press("exam.finish-now");
               CHECK(tour.has("exam.copy"));
               tour.press_all("exam.review");
               tour.press("exam.again");
               tour.press("exam.teacher");
               CHECK(tour.has("exam.collect"));
             });
}

TEST_CASE("in every language, the scorecard, the roads and the chart fit") {
  everywhere({{"mode", "score"}}, [](Tour& tour) {
    tour.send("results BPPBTB");
    tour.press_all("score.");
    tour.press_all("roads.");
  });
  everywhere({{"mode", "roads"}, {"results", "BB(n)PPTB(pb)"}}, [](Tour& tour) { tour.press_all("roads."); });
  everywhere({{"mode", "chart"}}, [](Tour& tour) { tour.press_all("exhibit.t"); });
}

TEST_CASE("in every language, the odds and the simulator fit") {
  everywhere({{"mode", "odds"}}, [](Tour& tour) {
    for (const char* id : {"odds.own", "odds.deal-ten", "odds.bet.tie"}) tour.press_if_there(id);
    tour.close_dialog();
    for (const char* id : {"odds.page.simulator", "sim.run"}) tour.press(id);
    tour.press_all("sim.show");
    tour.press_if_there("sim.switch");
    for (const char* id : {"pick.kind.2", "pick.add.banker", "pick.then.player", "pick.add.player"})
      tour.press(id);
  });
}

TEST_CASE("in every language, a count and its settings fit") {
  everywhere({{"mode", "odds"}}, [](Tour& tour) {
    CardCounter& counter = tour.odds().counter;
    while (counter.can_change_rounds(-1)) counter.change_rounds(-1);
    counter.set_way(CountWay::perfect);
    for (const char* id : {"odds.page.count", "count.numbers"}) tour.press(id);
    tour.press_if_there("count.switch");
    for (const char* id : {"count.way.1", "count.best-trigger", "count.run"}) tour.press(id);
    CHECK(counter.has_current_results());
  });
}

TEST_CASE("in every language, Replay and its questions fit") {
  everywhere({{"mode", "replay"}}, [](Tour& tour) {
    tour.tell({ToApp::file, "codes.csv", "Result\n0\n1\n1\n2\n0\n"});
    tour.close_dialog();
    tour.tell({ToApp::file, "hands.csv", "Player,Banker,Winner\n9 2 4,8 7 2,P\n2 K 6,6 K,P\n"});
    tour.press("viewer.next-round");
    for (const char* id :
         {"viewer.details", "viewer.why", "viewer.problems", "viewer.summary", "viewer.columns"})
      tour.press_if_there(id);
    tour.close_dialog();
    tour.press_if_there("viewer.share");
    tour.tell({ToApp::file, "bets.csv", "Player,Banker,Bet,Stake,Net\n4 4,K 7,player pair,10,120\n"});
    for (const char* id : {"viewer.details", "viewer.summary"}) tour.press_if_there(id);
    tour.press("viewer.pays.player-pair");
    tour.tell({ToApp::typed, "pays.0", "12"});
    CHECK(tour.viewer().timeline().problems() == 1);
    tour.press("pays.set");
    CHECK(tour.viewer().timeline().problems() == 0);
  });
}
