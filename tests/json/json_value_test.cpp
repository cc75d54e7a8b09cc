#include "json/json_value.hpp"

#include <doctest/doctest.h>

namespace baccarat {
namespace {

TEST_CASE("a document gives its values, and nothing for what it lacks") {
  const JsonValue json =
      JsonValue::parse(R"({"a":[1,-9007199254740993,2.5,true,null],"b":{"c":"x\né"}})").value_or(JsonValue{});
  const auto list = json["a"].items();
  REQUIRE(list.size() == 5);
  CHECK(list[0].number() == 1);
  CHECK(list[1].integer() == -9007199254740993);
  CHECK(list[2].number() == 2.5);
  CHECK(list[3].truth());
  CHECK(list[4].is_null());
  CHECK(json["b"]["c"].text() == "x\né");
  CHECK(json["c"]["d"].is_null());
}

TEST_CASE("what is not one whole document of modest depth is refused") {
  for (const char* text : {"", "{", "[1,]", "1 2"}) CHECK_FALSE(JsonValue::parse(text));
  CHECK_FALSE(JsonValue::parse(std::string(100'000, '[') + std::string(100'000, ']')));
}

}  // namespace
}  // namespace baccarat
