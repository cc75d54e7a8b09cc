#include "app/saves/merged_store.hpp"

#include <algorithm>
#include <vector>

#include "app/exam/sittings.hpp"
#include "record/played_round.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

// What changes as one: a line, or all the lines of a scorecard.
struct StoreItem {
  std::string key;
  std::string text;
};

std::string_view heading_of_store(std::string_view text) { return trim(text.substr(0, text.find('\n'))); }

std::string key_of_item(Store store, std::string_view line) {
  if (store == Store::tests) return std::string(attempt_in(line));
  const auto words = split_words(line);
  const bool is_named_first = store == Store::preferences || store == Store::bookmarks;
  const std::size_t length = is_named_first ? 1 : words[0] == "item" ? 3 : 2;
  return join(Words(words).first(std::min(length, words.size())), " ");
}

std::vector<StoreItem> items_of_store(Store store, std::string_view text) {
  std::vector<StoreItem> items;
  const auto lines = split(text, '\n');
  for (const std::string_view line : Words(lines).subspan(1)) {
    if (trim(line).empty()) continue;
    if (store != Store::scorecards || items.empty() || line.starts_with("scorecard"))
      items.push_back({key_of_item(store, line), ""});
    items.back().text.append(line) += '\n';
  }
  return items;
}

// Both tabs have added to the same counts. An item's fourth number is no count, and follows this tab.
std::string summed_counts(const StoreItem& mine, std::string_view base, std::string_view theirs) {
  const auto own = split_words(mine.text);
  const auto number = [](std::string_view line, std::size_t place) {
    const auto words = split_words(line);
    return place < words.size() ? parse_unsigned(words[place]).value_or(0) : 0;
  };
  if (own[0] == "lesson") return number(theirs, 3) > number(mine.text, 3) ? std::string(theirs) : mine.text;
  std::string text = mine.key;
  for (std::size_t place = split_words(mine.key).size(); place < own.size(); ++place) {
    const std::uint64_t count = number(mine.text, place);
    // Progress was reset in one of them.
    if (place < 5 && std::min(count, number(theirs, place)) < number(base, place)) return mine.text;
    append_part(text,
                std::to_string(place < 5 ? count + number(theirs, place) - number(base, place) : count));
  }
  return text + "\n";
}

// What stands for an item that both have changed.
std::string reconciled(Store store, const StoreItem& mine, std::string_view base, const std::string& theirs) {
  switch (store) {
    case Store::progress: return summed_counts(mine, base, theirs);
    case Store::tests:
      return theirs.starts_with("done") && !mine.text.starts_with("done") ? theirs : mine.text;
    case Store::scorecards: {
      // Nobody can say which is the true shoe, so this tab's goes on under an id of its own.
      Digest id;
      id.add_line(mine.text);
      return theirs + "scorecard " + id.text() + mine.text.substr(mine.key.size());
    }
    default: return mine.text;
  }
}

}  // namespace

std::optional<std::string> merged_store(Store store, std::string_view base, std::string_view mine,
                                        std::string_view theirs) {
  if (!trim(theirs).empty() && heading_of_store(theirs) != heading_of_store(mine)) return std::nullopt;
  const std::vector<StoreItem> before = items_of_store(store, base);
  const std::vector<StoreItem> own = items_of_store(store, mine);
  std::vector<StoreItem> items = items_of_store(store, theirs);
  const auto has = [](const std::vector<StoreItem>& list, const StoreItem& item) {
    return std::ranges::find(list, item.text, &StoreItem::text) != list.end();
  };
  // What this tab has deleted or replaced goes, unless the other has changed it.
  std::erase_if(items, [&](const StoreItem& item) { return has(before, item) && !has(own, item); });
  for (StoreItem item : own) {
    if (has(before, item) || has(items, item)) continue;
    if (const auto rival = std::ranges::find(items, item.key, &StoreItem::key); rival != items.end()) {
      const auto old = std::ranges::find(before, item.key, &StoreItem::key);
      item.text = reconciled(store, item, old == before.end() ? "" : old->text, rival->text);
      items.erase(rival);
    }
    items.push_back(std::move(item));
  }
  std::string text = std::string(heading_of_store(mine)) + "\n";
  for (const StoreItem& item : items) text += item.text;
  return text;
}

}  // namespace baccarat
