#include "app/score/scorecard.hpp"

#include <utility>

#include "import/cells/terms.hpp"
#include "record/recorder.hpp"
#include "rules/drawing.hpp"
#include "text/catalogue.hpp"

namespace baccarat {
namespace {

constexpr std::string_view scorecards_heading = "natural-nine-scorecards 1";

bool read_start(Scorecard& card, Words words) {
  const auto time = words.size() == 3 ? parse_unsigned(words[1]) : std::nullopt;
  // The offset from UTC is stored with a day added, so that it has no sign.
  const auto offset = time ? parse_int(words[2], 0, 2 * minutes_in_day) : std::nullopt;
  if (!time || !offset || !std::in_range<std::int64_t>(*time)) return false;
  card.id = words[0];
  card.begun_at = {static_cast<std::int64_t>(*time), *offset - minutes_in_day};
  return true;
}

bool read_line(Scorecard& card, std::string_view verb, Words words) {
  const std::string rest = join(words, " ");
  if (verb == "scorecard") return read_start(card, words);
  if (verb == "name") card.name = printable(rest);
  if (verb == "table") {
    const auto settings = with_options({}, rest);
    if (settings) card.rules = settings->rules;
    return static_cast<bool>(settings);
  }
  if (verb == "dealing") return !assign(card.dealing, parse_cards(rest)) && !play_round(card.dealing);
  if (verb != "noted") return verb == "name";
  const auto round = parse_noted_round(words);
  if (!round || !round->winner() || card.rounds.size() == most_scored_rounds) return false;
  card.rounds.push_back(*round);
  return true;
}

Scorecard read_card(Words lines, std::size_t place) {
  Scorecard card;
  bool is_sound = true;
  for (const std::string_view line : lines) {
    const auto words = split_words(line);
    is_sound = (words.empty() || read_line(card, words[0], Words(words).subspan(1))) && is_sound;
  }
  if (is_sound && !card.id.empty()) return card;
  return {.id = "damaged-" + std::to_string(place),
          .begun_at = card.begun_at,
          .damaged = join(lines, "\n") + "\n"};
}

std::string noted_lines(const Scorecard& card) {
  std::string text;
  for (const NotedRound& round : card.rounds) text += "noted" + to_text(round) + "\n";
  return text;
}

}  // namespace

std::vector<Result> Scorecard::results() const {
  std::vector<Result> all;
  all.reserve(rounds.size());
  for (const NotedRound& round : rounds) all.push_back(round.result().value_or(Result{}));
  return all;
}

std::string title_of(const Scorecard& card) {
  if (!card.damaged.empty()) return tr("score.damaged");
  if (!card.name.empty()) return card.name;
  return card.is_blank() || card.id.empty() ? tr("score.untitled") : date_text(card.begun_at);
}

std::string record_of(const Scorecard& card) {
  if (!card.damaged.empty()) return card.damaged;
  std::string text = std::string(record_magic) + " " + std::to_string(record_version) + "\n";
  if (!card.name.empty()) text += "# " + card.name + "\n";
  if (card.rules != Rules{}) text += "table " + history::terms_text(card.rules) + "\n";
  Digest digest;
  std::int64_t number = 0;
  for (const NotedRound& round : card.rounds) digest.add_line(digest_line(++number, round));
  return text + "noted shoe\n" + noted_lines(card) + end_line_of(number, digest);
}

std::string to_text(const std::vector<Scorecard>& cards) {
  std::string text = std::string(scorecards_heading) + "\n";
  for (const Scorecard& card : cards) {
    text += card.damaged;
    if (!card.damaged.empty()) continue;
    text += "scorecard " + card.id + " " + std::to_string(card.begun_at.milliseconds) + " " +
            std::to_string(card.begun_at.utc_offset + minutes_in_day) + "\n";
    if (!card.name.empty()) text += "name " + card.name + "\n";
    text += "table " + history::terms_text(card.rules) + "\n" + noted_lines(card);
    if (!card.dealing.empty()) text += "dealing " + to_text(card.dealing) + "\n";
  }
  return text;
}

std::optional<std::vector<Scorecard>> read_scorecards(std::string_view text) {
  std::vector<Scorecard> cards;
  if (trim(text).empty()) return cards;
  const auto lines = split(trim(text), '\n');
  if (trim(lines[0]) != scorecards_heading) return std::nullopt;
  for (std::size_t first = 1, end = 2; first < lines.size(); first = end++) {
    while (end < lines.size() && !lines[end].starts_with("scorecard")) ++end;
    cards.push_back(read_card(Words(lines).subspan(first, end - first), cards.size()));
  }
  return cards;
}

std::vector<Card> cards_of(const Scorecard& card) {
  std::vector<Card> cards;
  for (const NotedRound& round : card.rounds) {
    for (const Side side : both_sides)
      cards.insert(cards.end(), round.cards[side].cards().begin(), round.cards[side].cards().end());
  }
  return cards;
}

}  // namespace baccarat
