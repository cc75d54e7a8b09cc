#include "app/saves/saved_entry.hpp"

#include <algorithm>
#include <utility>

#include "app/clock.hpp"
#include "json/json_value.hpp"
#include "text/catalogue.hpp"

namespace baccarat {

Standing standing_of(const View& view) { return {view.rounds, view.seat(home_seat).worth()}; }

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
                     .origin = item["origin"].text(),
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
  return tr("games.rounds", Count(rounds), display(chips));
}

std::string date_of(const SavedEntry& entry) { return date_text({entry.saved_at, entry.utc_offset}); }

}  // namespace baccarat
