#include "import/rounds/findings.hpp"

#include <functional>
#include <utility>

#include "import/cells/card_text.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {

void Findings::round(LoggedRound& round, Clues clues) {
  clues.follows_mark = std::exchange(has_mark_, false);
  clues.starts_batch = std::exchange(has_batch_ended_, false);
  sink_.take(round, clues);
}

void Findings::run(const Run& results, const LoggedRound& common, Clues clues) {
  // What places a run among the others would turn the results inside it round too.
  clues.number = clues.serial = std::nullopt;
  clues.time.reset();
  end_of_batch();
  for (const RunEntry& result : results) {
    LoggedRound logged = common;
    logged.noted.stated_winner = result.winner;
    if (!result.winner) logged.set_bad_winner(result.text);
    round(logged, clues);
    clues.starts_shoe = false;
  }
  end_of_batch();
}

void Findings::unreadable(std::string message, std::int64_t line, std::string_view text) {
  constexpr std::size_t longest_kept = 2000;
  LoggedRound logged{.line = line, .flaws = {{Fault::unreadable, std::move(message)}}};
  logged.slips.row = text.empty() ? "?" : text.substr(0, longest_kept);
  round(logged);
}

void RoundReader::broken(std::int64_t line, std::string cause, std::string_view text) {
  findings.unreadable(std::move(cause), line, text);
}

void RoundReader::end_of_list() {
  findings.shoe_mark();
  findings.end_of_batch();
}

void name_shoe(Clues& clues, std::string_view name) {
  const std::string folded = fold(name);
  clues.shoe = parse_unsigned(without_zero_decimals(folded));
  clues.shoe_is_numbered = clues.shoe.has_value();
  if (!clues.shoe) clues.shoe = std::hash<std::string>()(folded);
}

}  // namespace baccarat::history
