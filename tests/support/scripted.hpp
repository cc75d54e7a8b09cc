#pragma once

#include <doctest/doctest.h>

#include <optional>
#include <string>
#include <string_view>

#include "rules/drawing.hpp"
#include "table/table.hpp"
#include "text/strings.hpp"

namespace baccarat::test {

// The value, after a check that there is one.
template <class T>
T must(const std::optional<T>& maybe) {
  REQUIRE(maybe.has_value());
  return maybe.value_or(T{});
}

template <class T>
T must(const Parsed<T>& parsed) {
  REQUIRE_MESSAGE(static_cast<bool>(parsed), parsed.error().message);
  return *parsed;
}

// Cards in shoe order.
inline Round dealt(std::string_view cards) { return must(play_round(must(parse_cards(cards)))); }

// Commands between semicolons, all of which must be accepted. Returns the last one's events.
template <class AnyTable>
std::vector<Event> play(AnyTable& table, std::string_view commands) {
  std::vector<Event> events;
  for (const std::string_view text : split(commands, ';')) {
    const Response response = table.apply(must(parse_command(text)));
    REQUIRE_MESSAGE(!response.refusal, std::string(text), ": ",
                    describe(response.refusal.value_or(Refusal{})));
    events = response.events;
  }
  return events;
}

inline Table table_after(std::string_view commands) {
  Table table;
  play(table, commands);
  return table;
}

// The objection's name, after a check that the refusal left the table as it was.
inline std::string refused(Table& table, std::string_view command) {
  const Table before = table;
  const Response response = table.apply(must(parse_command(command)));
  CHECK(response.events.empty());
  CHECK(table == before);
  return std::string(name(must(response.refusal).objection));
}

}  // namespace baccarat::test
