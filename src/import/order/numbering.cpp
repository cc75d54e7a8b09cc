#include "import/order/numbering.hpp"

#include <utility>

namespace baccarat::history {

void Numbering::take(LoggedRound& round, const Clues& clues) {
  if (begins_shoe(round, clues)) ++shoe_;
  if (round.at_table) shoe_ = round.at_table->played.shoe;
  round.number = ++reading_.rounds;
  round.shoe = shoe_;
  // A record has a digest of its own.
  if (reading_.format != Format::record)
    reading_.digest.add_line(DigestLine(round.number, round.noted).text());
  // Only now are all the rows of a statement joined.
  if (clues.has_payment_rows && !round.together.returned) {
    for (LoggedBet& bet : round.bets) {
      if (!bet.net && !bet.returned) bet.returned = Money{};
    }
  }
  reading_.ledger.add(round);
  listener_.on_round(round);
}

bool Numbering::begins_shoe(const LoggedRound& round, const Clues& clues) {
  bool begins = shoe_ == 0 || clues.follows_mark || clues.starts_shoe;
  if (round.table != table_) {
    table_ = round.table;
    begins = true;
  }
  if (clues.shoe) begins = std::exchange(latest_.shoe, clues.shoe) != clues.shoe || begins;
  if (clues.number && clues.number_is_in_shoe) {
    const bool starts_again = std::exchange(latest_.number, clues.number) > 1U && clues.number <= 1U;
    begins = begins || (starts_again && !latest_.shoe);
  }
  return begins;
}

}  // namespace baccarat::history
