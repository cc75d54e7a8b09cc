// What a tab could not save, when another tab has written meanwhile.

#include "app/saves/merged_store.hpp"

#include "app/visitor.hpp"

using namespace baccarat;
using namespace baccarat::test;

namespace {

std::string merged(Store store, const std::string& base, const std::string& mine, const std::string& theirs) {
  const std::string heading = "heading 1\n";
  return merged_store(store, heading + base, heading + mine, heading + theirs)
      .value_or(heading)
      .substr(heading.size());
}

}  // namespace

TEST_CASE("a scorecard that went on in two tabs is kept as two, and each tab stays with its own") {
  const Attributes score{{"mode", "score"}};
  Visitor first(score);
  first.send("banker");
  const std::string base = first.heard(ToHost::store).back().body;
  first.send("player; player");
  Visitor second(score);
  second.app.receive({ToApp::stored, Store::scorecards, base});
  model<Scorekeeper>(second.app).start();
  second.send("tie");

  JsonWriter json;
  json.begin_object().field("base", base).field("mine", first.heard(ToHost::store).back().body);
  json.field("theirs", second.heard(ToHost::store).back().body);
  first.app.receive({ToApp::stored_apart, Store::scorecards, json.end_object().take()});
  CHECK(mentions(first.game.notice(), "Both are kept"));
  first.send("banker");
  second.app.receive({ToApp::stored, Store::scorecards, first.heard(ToHost::store).back().body});
  CHECK(to_text(model<Scorekeeper>(first.app).card().results()) == "BPPB");
  CHECK(to_text(model<Scorekeeper>(second.app).card().results()) == "BT");
  CHECK(model<Scorekeeper>(second.app).saved().size() == 2);
}

TEST_CASE("every store keeps the changes of both tabs") {
  CHECK(merged(Store::preferences, "theme dark\nsound on\n", "theme light\nsound on\n",
               "theme dark\nsound off\n") == "sound off\ntheme light\n");
  CHECK(merged(Store::bookmarks, "a 1 0\nb 1 0\n", "b 2 0\n", "a 1 0\nb 3 0\nc 1 0\n") == "c 1 0\nb 2 0\n");
  CHECK(merged(Store::progress, "drill pay 2 1 50\n",
               "lesson counting 4 2 9\ndrill pay 5 3 80\nitem pay 7 1 1 1\n",
               "lesson counting 4 3 7\ndrill pay 3 2 60\nitem pay 7 2 0 0\n") ==
        "lesson counting 4 3 7\ndrill pay 6 4 90\nitem pay 7 3 1 1\n");
  const auto sitting = [](const std::string& state, const std::string& name) {
    return state + " 1 0 natural-nine-answers 1; paper 1; name " + name + "; attempt 1; seconds 5\n";
  };
  CHECK(merged(Store::tests, sitting("open", "Ana"), sitting("done", "Ana"),
               sitting("open", "Ana") + sitting("done", "Ben")) ==
        sitting("done", "Ben") + sitting("done", "Ana"));
}

TEST_CASE("a deletion gives way to a change, and a newer store is left alone") {
  const std::string card = "scorecard 5 1 1440\nnoted winner tie\n";
  const std::string longer = card + "noted winner banker\n";
  CHECK(merged(Store::scorecards, card, "", longer) == longer);
  CHECK(merged(Store::scorecards, card, longer, "") == longer);
  CHECK(merged(Store::scorecards, card, "", card).empty());
  CHECK_FALSE(
      merged_store(Store::progress, "", "baccarat-progress 1\n", "baccarat-progress 2\n").has_value());
}
