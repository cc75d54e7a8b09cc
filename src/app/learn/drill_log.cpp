#include "app/learn/drill_log.hpp"

#include <limits>
#include <utility>

#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr std::string_view drill_log_heading = "natural-nine-drill 1";
constexpr int largest_logged = std::numeric_limits<int>::max();

std::optional<DrillLog::Entry> read_drill_entry(Words words) {
  if (words.size() != 4) return std::nullopt;
  const auto kind = parse_int(words[0], Move::choose, Move::restart);
  const auto choice = parse_int(words[1], 0, largest_logged);
  const auto amount = parse_money(words[2]);
  const auto milliseconds = parse_int(words[3], 0, largest_logged);
  if (!kind || !choice || !amount || !milliseconds) return std::nullopt;
  return DrillLog::Entry{{static_cast<Move::Kind>(*kind), *choice, *amount}, *milliseconds};
}

}  // namespace

Activity DrillLog::replay() const {
  const DrillTerms terms{table.rules, table.offered};
  Activity activity(known.empty() ? Drill::shared(kind, terms, seed) : Drill(kind, terms, seed, known));
  Progress uncounted;
  for (const auto& [move, milliseconds] : entries) {
    if (move.kind == Move::restart) {
      activity.restart();
    } else if (move.kind == Move::next) {
      activity.next(uncounted);
    } else {
      const int choice = move.kind == Move::enter ? activity.choice_for(move.amount) : move.choice;
      if (std::cmp_greater_equal(choice, activity.walk().step().choices.size())) break;
      activity.choose(choice, milliseconds, uncounted);
    }
    activity.deal_exercise();
  }
  return activity;
}

std::string to_text(const DrillLog& log) {
  std::string text = std::string(drill_log_heading) + "\n" + std::string(name(log.kind)) + "\n" +
                     to_text(log.table) + "\n" + std::to_string(log.seed) + "\n";
  for (const Tally& tally : log.known) text += std::to_string(2 * tally.asked + (tally.weak ? 1 : 0)) + " ";
  for (const auto& [move, milliseconds] : log.entries) {
    text += "\n" + std::to_string(static_cast<int>(move.kind)) + " " + std::to_string(move.choice) + " " +
            to_text(move.amount) + " " + std::to_string(milliseconds);
  }
  return text;
}

std::optional<DrillLog> read_drill_log(std::string_view text) {
  const auto lines = split(text, '\n');
  if (lines.size() < 5 || lines[0] != drill_log_heading) return std::nullopt;
  const auto kind = index_of(lines[1], drill_names);
  const auto table = with_options({}, lines[2]);
  const auto seed = parse_unsigned(lines[3]);
  if (!kind || !table || !seed) return std::nullopt;
  DrillLog log{static_cast<DrillKind>(*kind), *table, *seed};
  for (const std::string_view word : split_words(lines[4])) {
    const int number = parse_int(word, 0, largest_logged).value_or(0);
    log.known.push_back({.asked = number / 2, .weak = number % 2 == 1});
  }
  if (std::cmp_greater(log.known.size(), item_count(log.kind))) return std::nullopt;
  for (const std::string_view line : Words(lines).subspan(5)) {
    const auto entry = read_drill_entry(split_words(line));
    if (!entry) return std::nullopt;
    log.entries.push_back(*entry);
  }
  return log;
}

}  // namespace baccarat
