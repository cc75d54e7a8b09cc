#include "app/tournament/tournament_store.hpp"

#include <algorithm>
#include <tuple>

#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr std::string_view tournaments_heading = "natural-nine-tournaments 1";
constexpr std::string_view best_start = "best result ";
constexpr std::string_view game_word = "game ";

// The whole text is written at each card, so it must stay small.
constexpr int most_challenges = 3;

std::string start_of_game(std::string_view key) { return std::string(game_word).append(key) + " "; }

bool is_challenge(const std::string& line) {
  return line.starts_with(game_word) && !line.starts_with(start_of_game(TournamentStore::own_key));
}

std::string with_line_ends(std::string_view text, char old_end, char new_end) {
  std::string changed(text);
  std::ranges::replace(changed, old_end, new_end);
  return changed;
}

tournament::Wager read_wager(Words words) {
  if (words.size() < 2) return {};
  const auto on = index_of(words[0], winner_names);
  const auto stake = parse_money(words[1]);
  if (!on || !stake) return {};
  return {static_cast<Winner>(*on), *stake, words.size() > 2};
}

}  // namespace

void TournamentStore::read(std::string_view text) {
  const auto lines = split(trim(text), '\n');
  is_foreign_ = !trim(text).empty() && trim(lines[0]) != tournaments_heading;
  lines_.clear();
  if (!is_foreign_ && !lines.empty()) lines_.assign(lines.begin() + 1, lines.end());
}

std::optional<std::string> TournamentStore::text() const {
  if (is_foreign_) return std::nullopt;
  std::string text = std::string(tournaments_heading) + "\n";
  for (const std::string& line : lines_) text.append(line) += '\n';
  return text;
}

std::optional<SavedTournament> TournamentStore::game(std::string_view key) const {
  const std::string_view line = rest_of_line(start_of_game(key));
  if (line.empty()) return std::nullopt;
  const std::size_t end_of_wager = line.find(';');
  return SavedTournament{with_line_ends(line.substr(end_of_wager + 1), ';', '\n'),
                         read_wager(split_words(line.substr(0, end_of_wager)))};
}

void TournamentStore::keep(std::string_view key, const SavedTournament& game) {
  std::string rest(name(game.laid_out.on));
  append_part(rest, to_text(game.laid_out.stake));
  if (game.laid_out.is_secret) append_part(rest, "secret");
  put_last(start_of_game(key), rest + ";" + with_line_ends(game.record, '\n', ';'));
  if (std::ranges::count_if(lines_, is_challenge) > most_challenges)
    lines_.erase(std::ranges::find_if(lines_, is_challenge));
}

void TournamentStore::set_aside(std::string_view key) {
  for (std::string& line : lines_) {
    if (line.starts_with(start_of_game(key))) line.replace(0, game_word.size(), "damaged ");
  }
}

std::optional<HeatResult> TournamentStore::best() const {
  const auto words = split_words(rest_of_line(best_start));
  if (words.size() < 3) return std::nullopt;
  const auto stage = index_of(words[0], tournament::stage_names);
  const auto place = parse_int(words[1], 1, seat_count);
  const auto chips = parse_money(words[2]);
  if (!stage || !place || !chips) return std::nullopt;
  return HeatResult{static_cast<tournament::Stage>(*stage), *place, *chips};
}

void TournamentStore::note(const HeatResult& result) {
  const auto merit = [](const HeatResult& each) { return std::tuple(each.stage, -each.place, each.chips); };
  if (const auto before = best(); before && merit(*before) >= merit(result)) return;
  put_last(std::string(best_start), std::string(name(result.stage)) + " " + std::to_string(result.place) +
                                        " " + to_text(result.chips));
}

std::string_view TournamentStore::rest_of_line(std::string_view start) const {
  const auto line =
      std::ranges::find_if(lines_, [start](const std::string& each) { return each.starts_with(start); });
  return line == lines_.end() ? std::string_view() : std::string_view(*line).substr(start.size());
}

void TournamentStore::put_last(const std::string& start, std::string_view rest) {
  std::erase_if(lines_, [&start](const std::string& line) { return line.starts_with(start); });
  lines_.push_back(start + std::string(rest));
}

}  // namespace baccarat
