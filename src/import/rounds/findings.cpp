#include "import/rounds/findings.hpp"

#include <functional>
#include <utility>

#include "import/cells/card_text.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {

void Findings::round(LoggedRound& round, Clues clues, Words unused) {
  clues.follows_mark = std::exchange(has_mark_, false);
  clues.starts_batch = std::exchange(has_batch_ended_, false);
  clues.block = block_;
  has_hands_ = round.has(Side::player);
  // Further rows of one round count once.
  const std::pair place{clues.id, round.noted};
  if (std::exchange(latest_, place) != place || !(clues.id || round.noted.has_cards()))
    balance_.add(round.noted);
  if (const auto owed = unused.empty() ? std::nullopt : balance_.owed_in(unused, round.line)) {
    round.flaws.push_back({Fault::unreadable, tr("history.in-no-round", cited(trim(*owed)))});
    ++ledger_.owed;
  }
  bets_.take(round, clues);
}

void Findings::run(std::span<const RunEntry> results, const LoggedRound& common, Clues clues, Words unused) {
  // What places a run among the others would turn the results inside it round too.
  clues.id = clues.number = std::nullopt;
  clues.time.reset();
  end_of_batch();
  for (const RunEntry& result : results) {
    LoggedRound logged = common;
    logged.noted.stated_winner = result.winner;
    if (!result.winner) logged.set_bad_winner(result.text);
    round(logged, clues, &result == &results.back() ? unused : Words{});
    clues.starts_shoe = false;
  }
  end_of_batch();
}

void Findings::leave(const Row& row) {
  if (census_.holds_play(row))
    return unreadable(tr("history.bad-row", cited(trim(row.text))), row.line, trim(row.text));
  const auto words = words_of_name(row.text.substr(0, row.text.find_first_of("0123456789")));
  const bool is_of_sums = has_meaning(words, Meaning::total) || has_meaning(words, Meaning::aside);
  ledger_.pass_over(row.line, is_of_sums ? Aside::sums : Aside::no_result);
}

void Findings::unreadable(std::string message, std::int64_t line, std::string_view text) {
  constexpr std::size_t longest_kept = 2000;
  LoggedRound logged{.line = line, .flaws = {{Fault::unreadable, std::move(message)}}};
  logged.slips.row = text.empty() ? "?" : text.substr(0, longest_kept);
  round(logged);
}

void Findings::shoe_mark() {
  has_mark_ = true;
  balance_.draw_line();
}

void Findings::new_block() {
  ++block_;
  balance_.draw_line();
}

void name_shoe(Clues& clues, std::string_view name) {
  const std::string folded = fold(name);
  clues.shoe = parse_unsigned(without_zero_decimals(folded));
  clues.shoe_is_numbered = clues.shoe.has_value();
  if (!clues.shoe) clues.shoe = std::hash<std::string>()(folded);
}

}  // namespace baccarat::history
