#include "import/rounds/open_round.hpp"

#include <algorithm>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/order/arrange.hpp"
#include "import/rounds/row_cells.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

// A log starts each line with its time.
std::optional<Moment> moment_starting(std::string_view text) {
  std::string_view start =
      text.substr(0, std::min(text.find(']'), text.find_first_not_of("0123456789[]:/-.,t ")));
  if (is_time_of_day(start)) start = start.substr(0, start.find_first_of(" ,", start.find(':')));
  if (!is_time_of_day(start) && start.find_first_of("-/") >= start.find(' ')) return std::nullopt;
  return read_moment(
      start.substr(0, start.find_last_of("0123456789") + 1).substr(start.starts_with('[') ? 1 : 0));
}

// "3 min ago", or a time in this form. One in the first hour may be how long something took.
std::optional<Moment> moment_inside(std::string_view text, std::string_view form) {
  constexpr std::size_t longest_ago = 16;
  if (const std::size_t end = text.rfind(" ago"); end != std::string_view::npos)
    return read_moment(text.substr(0, end + 4).substr(end - std::min(end, longest_ago)));
  const auto fits = [](char c, char wanted) { return wanted == '0' ? is_digit(c) : c == wanted; };
  const std::string_view clock = text.substr(
      std::search(text.begin(), text.end(), form.begin(), form.end(), fits) - text.begin(), form.size());
  return clock.empty() || clock.starts_with("00") ? std::nullopt : read_moment(clock);
}

}  // namespace

void OpenRound::take_key(std::string_view key) {
  if (std::exchange(key_, key) != key) give();
}

void OpenRound::take_time(std::string_view text) {
  const bool is_moment = findings_.census().of(text).is(Kind::moment);
  if (is_moment && said_.mentions_both()) give();
  if (clues_.time) return;
  if (is_moment && (is_time_of_day(text) || text.ends_with("ago"))) {
    clues_.time = read_moment(text);
  } else if (!is_open() && !text.ends_with('m')) {
    clues_.time = moment_inside(text, ", 00:00");  // "Baccarat, Jun 16, 13:26"
  }
}

void OpenRound::take_clues(const Sentence& sentence, std::string_view text) {
  if (!clues_.id) clues_.id = clues_.number = sentence.number;
  is_called_round_ = is_called_round_ || sentence.starts_round || text.starts_with('#');
  if (clues_.time) return;
  clues_.time = moment_starting(text);
  if (clues_.time && !sentence.starts_round) clues_.id = clues_.number = std::nullopt;
  if (!clues_.time) clues_.time = moment_inside(text, "00:00:00");
}

void OpenRound::merge(const Sentence& sentence, std::string_view text, std::int64_t number) {
  const Statement& said = sentence.said;
  const bool whole = said.has_hand.player && said.has_hand.banker;
  bool repeats = whole || (said.winner && said_.winner);
  for (const Side side : both_sides) {
    const bool bare_total = said.total[side] && said.drawn[side].empty() && !said.has_hand[side];
    // "Player: 9H 2S", and later "Player: 9H 2S 4D" for the same hand.
    const bool goes_on =
        !said_.winner && !said_.cards[side].empty() && said.cards[side].size() > said_.cards[side].size() &&
        std::ranges::equal(said_.cards[side], std::span(said.cards[side]).first(said_.cards[side].size()));
    repeats = repeats || (said.has_hand[side] && said_.has_hand[side] && !goes_on) ||
              (bare_total && !said_.has_hand[side] &&
               (said_.total[side] || (said_.winner && said.total[other(side)])));
  }
  if (repeats && key_.empty()) give();
  if (line_ == 0) line_ = number;
  take_clues(sentence, text);
  for (const Side side : both_sides) {
    auto& cards = said_.cards[side];
    const bool adds_one = !key_.empty() && said.cards[side].size() == 1 && cards.size() <= Hand::max_size;
    if (adds_one) cards.push_back(said.cards[side][0]);
    if (said.has_hand[side] && !adds_one) cards = said.cards[side];
    if (cards.size() <= Hand::max_size)
      cards.insert(cards.end(), said.drawn[side].begin(), said.drawn[side].end());
    if (said.mentions(side)) said_.total[side] = said.total[side];
    said_.has_hand[side] = said_.has_hand[side] || said.has_hand[side] || !said.drawn[side].empty();
    if (!said.bad_cards[side].empty()) said_.bad_cards[side] = said.bad_cards[side];
    said_.pair[side] = said_.pair[side] || said.pair[side];
  }
  if (said.winner) {
    said_.winner = said.winner;
    clues_.is_announced = sentence.is_sure;
  }
  if (said_.mentions_both()) findings_.expect_hands();
  if (!said.bad_winner.empty()) said_.bad_winner = said.bad_winner;
  said_.flaws.insert(said_.flaws.end(), said.flaws.begin(), said.flaws.end());
  if (said_.flaws.size() > 2 || (key_.empty() && said_.winner && said_.mentions_both())) give();
}

void OpenRound::give(Words notes) {
  if (line_ == 0) return;
  Statement said = std::exchange(said_, {});
  LoggedRound round{.line = std::exchange(line_, 0), .table = table, .flaws = std::move(said.flaws)};
  take_statement(round, said);
  for (const Side side : both_sides) {
    if (!said.mentions(side) && (said.has_hand[other(side)] ||
                                 (!said.winner && (round.flaws.empty() || said.mentions(other(side)))))) {
      round.flaws.push_back({Fault::unreadable, tr("history.missing-hand", display(side))});
    }
  }
  if (!said.bad_winner.empty() && !said.winner) round.set_bad_winner(said.bad_winner);
  round.slips.cards = {said.bad_cards.player.empty() ? round.slips.cards.player : said.bad_cards.player,
                       said.bad_cards.banker.empty() ? round.slips.cards.banker : said.bad_cards.banker};
  // The same number again, with no cards or time to show the same round, is that of something else. So is a
  // bare one that leaps down, as a bankroll does.
  const auto above = std::exchange(last_id_, clues_.id);
  const bool leaps =
      !std::exchange(is_called_round_, false) && clues_.id > 1U && above > clues_.id.value_or(0) + 2;
  const auto time = clues_.time ? std::optional(clues_.time->day_first) : std::nullopt;
  const bool is_same_time =
      std::exchange(last_time_, time) == time && time && clues_.id > most_rounds_in_shoe;
  if (leaps || (above == clues_.id && !round.noted.has_cards() && !is_same_time))
    clues_.id = clues_.number = std::nullopt;
  findings_.round(round, std::exchange(clues_, {}), notes);
}

}  // namespace baccarat::history
