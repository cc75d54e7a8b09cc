// What a host page is told when it asks for something that cannot be.

#include "app/visitor.hpp"

using namespace baccarat;
using namespace baccarat::test;

TEST_CASE("record() is refused by name in each mode that has no game") {
  for (const std::string mode : {"hand", "lesson", "drill", "odds", "roads", "chart", "test"}) {
    Visitor visitor(Attributes{{"embedded", "1"}, {"mode", mode}, {"cards", "9 8 K K"}, {"results", "BP"}});
    const Outgoing reply = visitor.request(HostRequest::record);
    CHECK(reply.is(Reply::error));
    CHECK(reply.body == "record() does not work in mode \"" + mode + "\".");
  }
}

TEST_CASE("an amount that is sent with a comma is refused for its comma") {
  Visitor drill(Attributes{{"mode", "drill"}, {"drill", "typed"}});
  Visitor exam(Attributes{{"mode", "test"}, {"test", "drills=typed"}});
  exam.send("start Ana");
  for (Visitor* visitor : {&drill, &exam}) {
    CHECK(mentions(visitor->request(HostRequest::send, "choose 1,306.25").body, "has a comma"));
    visitor->send("choose 1306.25");
  }
}
