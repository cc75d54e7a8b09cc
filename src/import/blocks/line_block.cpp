#include "import/blocks/line_block.hpp"

#include <algorithm>
#include <utility>

#include "import/cells/card_text.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

// Results that stand in rows and columns are read along the lines, unless something speaks for the columns.
void doubt_direction(Layout& layout, const Header& header, std::span<const Row> body, Shape shape,
                     Census& census) {
  std::vector<int> widths;
  int with_holes = 0;
  int with_results = 0;
  for (const Row& row : body) {
    const std::string text = fold(row.text);
    const Run run = read_run(text, census.codes());
    const bool is_one_word = run.results.size() > 1 &&
                             run.results[0].text.end() >= run.results[1].text.begin();  // "BP", or "B x2"
    const int cells = census.count(row, Kind::winner);
    const auto width = std::ranges::count_if(
        run.results, [](const RunEntry& each) { return each.winner || !is_letter(each.text[0]); });
    const bool is_in_cells = !is_one_word && width <= std::max(cells, 2) + 1;
    with_results += width > 0 ? 1 : 0;
    if (width == 0 || speaks_of_bets(words_of(run.label)) ||
        !(is_in_cells || (header.is_of_road && !run.is_in_words)))
      continue;
    widths.push_back(static_cast<int>(run.results.size() > 2 ? std::ssize(run.results) : width));
    const auto is_result = [&census](std::string_view cell) { return census.of(cell).is(Kind::winner); };
    const auto last = std::find_if(row.cells.rbegin(), row.cells.rend(), is_result).base();
    const auto first = std::find_if(row.cells.begin(), last, is_result);
    const bool is_parted_by_dashes = cells > 2 && std::count(first, last, "-") == cells - 1;
    with_holes += run.rest.empty() && !is_parted_by_dashes && std::any_of(first, last, is_blank) ? 1 : 0;
  }
  if (widths.size() < 2 || std::ranges::max(widths) < 2) return;
  layout.guesses = {tr("layout.by-lines")};
  const int widest = std::ranges::max(widths);
  const auto names = std::ranges::count_if(header.names, [&census](const std::string& name) {
    return census.of(name).is_prose() || census.of(name).is(Kind::moment);
  });
  const bool has_names = shape != Shape::spaced && names >= widest && names <= widest + 2;
  // A bead plate's last column is short, and a big road has holes.
  const bool is_called_road =
      header.is_of_road && widths.size() > 2 &&
      (widths.size() <= rows_of_road || ((widths.size() % rows_of_road == 0 || widths[0] > 2 * widths[2]) &&
                                         std::cmp_greater(widest, rows_of_road)));
  const bool is_road =
      is_called_road ||
      (widths.size() <= rows_of_road &&
       (with_holes > 0 || (widths.size() == rows_of_road && widths[4] == widest - 1 &&
                           widths[5] == widths[4] && std::ranges::is_sorted(widths, std::greater()))));
  // Two results to a line may be a bet and the winner.
  const bool is_two_columns =
      widest == 2 && std::ranges::count(widths, 2) > 1 && std::ranges::count(widths, 2) * 2 > with_results;
  if (!has_names && !is_road && with_holes < 2 && !is_two_columns) return;
  auto ways = std::to_array({Arrangement::along_rows, Arrangement::down_columns, Arrangement::bead_plate});
  std::rotate(ways.begin(),
              ways.begin() + (is_road && (!has_names || is_called_road) ? 2
                              : has_names || with_holes > 0             ? 1
                                                                        : 0),
              ways.end());
  layout.doubt = {tr("layout.rows-or-columns")};
  for (const Arrangement way : ways) {
    if (way != Arrangement::bead_plate || is_road) layout.doubt->remedies.emplace_back(name(way));
  }
}

// "round,side,card"
bool heads_card_by_card(std::string_view text) {
  const auto words = words_of(text);
  return words.size() > 2 && std::ranges::none_of(words, &Word::names_side) &&
         !has_meaning(words, Meaning::number) &&
         std::ranges::count(words, Meaning::unknown, &Word::meaning) < 2 &&
         std::ranges::any_of(words,
                             [](const Word& word) { return word.text == "card" || word.text == "rank"; }) &&
         text.find_first_of(",;") != std::string_view::npos;
}

// As a web page is pasted. The sides take turns, and their numbers do not count the rounds.
bool has_hands_below(std::span<const Row> body) {
  std::string latest;
  int latest_total = 0;
  int turns = 0;
  for (std::size_t i = 1; i < body.size(); ++i) {
    const std::string side = fold(body[i - 1].text);
    if (!is_bare_side(side) || !is_bare_hand(fold(body[i].text))) continue;
    const int total = read_total(fold(body[i].text)).value_or(-1);
    turns += std::exchange(latest, side) == side               ? -4
             : std::exchange(latest_total, total) == total - 1 ? -1
                                                               : 1;
  }
  return turns > 3;
}

// A hand is worth 4 or more six times in ten, and a streak is seldom so long.
bool are_streaks(const Trial& trial) {
  const auto is_long = [](const NotedRound& noted) {
    return noted.stated_total.player.value_or(1) > 3 || noted.stated_total.banker.value_or(1) > 3;
  };
  const auto is_no_streak = [](const NotedRound& noted) {
    return noted.stated_total.player == 0 || noted.stated_total.banker == 0 || noted.has_cards() ||
           noted.stated_winner.value_or(Winner::tie) != Winner::tie;
  };
  return trial.with_hands > 4 && std::ranges::none_of(trial.rounds, is_no_streak) &&
         std::ranges::count_if(trial.rounds, is_long) * 2 < trial.with_hands;
}

TriedBlock with_or_without_talk(TriedBlock plain, const Talk& talk, std::span<const Row> body,
                                Census& census) {
  const Trial& trial = plain.trial;
  const std::int64_t spoilt = trial.unreadable + trial.ledger.owed;
  if ((trial.with_cards > 2 && (trial.faults + spoilt) * 5 <= trial.results + spoilt) ||
      (trial.with_hands > 2 && trial.unreadable + trial.faults == 0) || talk.takes_turns())
    return plain;
  Block block{.reader = Reader::lines, .style = plain.block.style};
  block.style.talk = talk;
  TriedBlock other = tried(std::move(block), body, census);
  const auto sound = [](const Trial& each) {
    return std::pair(each.results - each.faults - each.unreadable - each.ledger.owed, each.facts);
  };
  return sound(other.trial) > sound(trial) && other.trial.unreadable * 4 <= other.trial.results ? other
                                                                                                : plain;
}

// The bets are read only in a way that the winners bear out.
void try_bets(TriedBlock& lines, std::span<const Row> body, Census& census) {
  if (lines.trial.ledger.first_bet_in_words == 0 || !lines.has_rounds()) return;
  for (const bool all_comes_first : {false, true}) {
    for (const Field paid : {Field::net, Field::returned, Field::balance}) {
      Block block = lines.block;
      block.style.bets = {paid, all_comes_first};
      TriedBlock other = tried(std::move(block), body, census);
      const PayFit& fit = other.trial.pay;
      const auto proof = [](const PayFit& each) { return 2 * each.plausible - each.bets; };
      if (fit.is_close() && fit.plausible_wins * 2 >= fit.wins && proof(fit) > proof(lines.trial.pay))
        lines = std::move(other);
    }
  }
}

}  // namespace

TriedBlock read_lines(const Header& header, std::span<const Row> body, const RowSource& source,
                      Census& census) {
  Block lines{Reader::lines};
  lines.style.has_shoe_to_line = source.is_json();
  lines.style.is_card_by_card = heads_card_by_card(
      fold(join(std::vector<std::string_view>(header.names.begin(), header.names.end()), ",")));
  lines.style.has_hands_below = has_hands_below(body);
  lines.style.has_fates = std::ranges::count_if(body, [&census](const Row& row) {
                            return census.of(row.text).is(Kind::won_or_lost);
                          }) > 1;
  Talk talk;
  for (const Row& row : body) {
    if (fold(row.text) == "banco punto") lines.style.has_runs_of_punto = true;
    const auto sentences = sentences_of(row.text);
    for (const std::string_view text : sentences.empty() ? std::vector{row.text} : sentences)
      talk.learn(without_remark(fold(text)));
  }
  lines.style.has_bets_in_line = talk.has_bets();
  TriedBlock plain = tried(lines, body, census);
  if (are_streaks(plain.trial))
    plain.block.layout.doubt = {tr("layout.maybe-streaks"),
                                {"winner=1,times=2", std::string(name(Arrangement::along_rows))}};

  TriedBlock best = with_or_without_talk(std::move(plain), talk, body, census);
  // Some of its lines may name the side that was backed, or say the winner again.
  const auto is_suspect = [](const Trial& trial) {
    return trial.has_strays() || trial.faults * 4 > trial.results;
  };
  if (!talk.has_bets()) lines.style.bet_leads = talk.usual_leads();
  for (const bool has_echoes : {false, true}) {
    if (!is_suspect(best.trial) || (!has_echoes && lines.style.bet_leads.empty())) continue;
    lines.style.has_echoes = has_echoes;
    TriedBlock other = with_or_without_talk(tried(lines, body, census), talk, body, census);

    if (other.has_rounds() && other.trial.results > 5 && !is_suspect(other.trial) &&
        other.trial.with_hands >= best.trial.with_hands)
      best = std::move(other);
  }
  try_bets(best, body, census);
  if (best.trial.with_hands == 0 && !best.block.style.talk && !source.is_json())
    doubt_direction(best.block.layout, header, body, source.shape, census);
  return best;
}

}  // namespace baccarat::history
