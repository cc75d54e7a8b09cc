#include "app/saves/saved_entry.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "json/json_value.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

// The start of the year 3000. A later time comes from a damaged store.
constexpr std::int64_t latest_believable_time = 32'503'680'000'000;

std::string two_digits(std::int64_t number) { return (number < 10 ? "0" : "") + std::to_string(number); }

}  // namespace

Standing standing_of(const View& view) {
  const Seat& seat = view.seat(home_seat);
  return {view.rounds, seat.chips + total(seat.bets)};
}

std::vector<SavedEntry> read_entries(std::string_view json) {
  std::vector<SavedEntry> entries;
  const JsonValue list = JsonValue::parse(json).value_or(JsonValue());
  for (const JsonValue& item : list.items()) {
    const auto kind = declared_as<SavedKind>(item["kind"].text());
    if (!kind) continue;
    SavedEntry entry{.id = item["id"].text(),
                     .kind = *kind,
                     .saved_at = item["saved_at"].integer(),
                     .utc_offset = item["utc_offset"].integer(),
                     .setup = item["setup"].text(),
                     .fits = item["fits"].truth(),
                     .remembered = item["remembered"].truth(),
                     .current = item["current"].truth(),
                     .behind = item["behind"].truth(),
                     .busy = item["busy"].truth(),
                     .damaged = item["damaged"].truth()};
    const auto place = std::ranges::find_if(
        entries, [&entry](const SavedEntry& other) { return other.saved_at < entry.saved_at; });
    entries.insert(place, std::move(entry));
  }
  return entries;
}

std::string title_of(const SavedEntry& entry) {
  if (entry.damaged) return tr("games.damaged");
  if (!entry.standing) return tr("games.reading");
  const auto [rounds, chips] = *entry.standing;
  return tr(rounds == 1 ? "games.one-round" : "games.rounds",
            with_thousands(static_cast<std::uint64_t>(rounds)), display(chips));
}

std::string date_of(const SavedEntry& entry) {
  using namespace std::chrono;
  if (entry.saved_at <= 0 || entry.saved_at > latest_believable_time) return tr("games.no-date");
  const auto local = sys_time<milliseconds>(milliseconds(entry.saved_at)) + minutes(entry.utc_offset);
  const auto midnight = floor<days>(local);
  const year_month_day date(midnight);
  const auto minute = floor<minutes>(local - midnight).count();
  const std::string month_names = tr("games.months");
  return tr("games.date", static_cast<unsigned>(date.day()),
            split_words(month_names)[static_cast<unsigned>(date.month()) - 1], static_cast<int>(date.year()),
            two_digits(minute / 60), two_digits(minute % 60));
}

}  // namespace baccarat
