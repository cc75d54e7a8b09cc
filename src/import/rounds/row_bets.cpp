#include "import/rounds/row_bets.hpp"

#include <algorithm>
#include <functional>

#include "import/cells/terms.hpp"
#include "import/limits.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

std::string_view take_until(std::string_view& text, char separator) {
  const std::size_t end = std::ranges::find(text, separator) - text.begin();
  const std::string_view part = text.substr(0, end);
  text.remove_prefix(std::min(end + 1, text.size()));
  return trimmed(part);
}

std::optional<Fate> fate_in(std::string_view folded) {
  return folded == "pushed" ? Fate::pushed : read_fate(folded);
}

std::optional<LoggedBet> read_listed_bet(std::string_view name, std::string_view text, OwnBets own) {
  const auto known = own == OwnBets::none ? std::ranges::find(bet_names, name) : bet_names.end();
  LoggedBet bet{known != bet_names.end() ? all_bets[known - bet_names.begin()] : read_bet(fold(name), own)};
  while (!text.empty()) {
    const std::string_view word = take_until(text, ' ');
    if (word.empty()) continue;
    if (word[0] == '=') {
      if (bet.returned = read_amount(word.substr(1)); !bet.returned) return std::nullopt;
    } else if (const auto amount = read_amount(word)) {
      (bet.stake || word[0] == '+' || word[0] == '-' ? bet.net : bet.stake) = amount;
    } else if (bet.fate = fate_in(fold(word)); !bet.fate) {
      return std::nullopt;
    }
  }
  return bet;
}

// In a list of bets a blank ends a name, and a semicolon a bet.
std::string as_one_word(std::string_view text) {
  std::string word(text.empty() ? "?" : text);
  std::ranges::replace_if(
      word, [](char c) { return c == ' ' || c == ';'; }, '-');
  return word;
}

void add_bet(LoggedRound& round, const LoggedBet& bet, std::string_view written_name) {
  round.bets.push_back(bet);
  if (!bet.bet) append_part(round.slips.bet_names, as_one_word(written_name), ";");
}

}  // namespace

void take_winnings(LoggedBet& bet, Money winnings, const NotedRound& noted) {
  (winnings || bet.pushes_in(noted) ? bet.net : bet.returned) = winnings;
}

bool is_row_of_stake(const Row& row, std::size_t details) {
  return has_meaning(words_of_name(row.cell(details)), Meaning::bet) ||
         std::ranges::any_of(row.cells, says_staked);
}

RowBets::RowBets(const Layout& layout)
    : details_column_(layout.details_column),
      is_bet_log_(!layout.has(Field::winner) && !layout.has(Field::won) && !layout.has_hands()),
      own_bets_(layout.own_bets),
      codes_(layout.codes) {
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const Role role = layout.columns[i].role();
    if (role.field == Field::bets) list_column_ = i;
    if (role.field == Field::transaction) transaction_column_ = i;
    if (role.field == Field::terms) terms_column_ = i;
    const AmountColumn amounts{i, role.field, layout.style_of(i), layout.columns[i].hint.is_unsigned,
                               layout.columns[i].hint.is_zero_if_empty};
    if (role.field == Field::commission) {
      commission_ = amounts;
      deducts_commission_ = layout.columns[i].hint.is_deducted;
    }
    if (!role.is_of_bet() || role.field == Field::bets || role.field == Field::commission) continue;
    auto group = std::ranges::find_if(
        groups_, [role](const Group& each) { return each.bet == role.bet && each.place == role.place; });
    if (group == groups_.end()) group = groups_.insert(group, {role.bet, role.place});
    if (role.field == Field::backed) {
      group->backed = i;
    } else if (role.field == Field::fate) {
      group->fate = i;
    } else {
      group->amounts.push_back(amounts);
    }
  }
  const auto plain =
      std::ranges::find_if(groups_, [](const Group& each) { return !each.bet && each.place == 0; });
  const auto is_stake = [](const AmountColumn& amounts) { return amounts.field == Field::stake; };
  const auto has_only_stake = [&](const Group& each) {
    return !each.fate && std::ranges::all_of(each.amounts, is_stake);
  };
  if (plain != groups_.end() && details_column_) plain->backed = details_column_;
  const auto is_total = [&layout](const AmountColumn& amounts) {
    return amounts.field != Field::stake &&
           has_meaning(words_of_name(layout.columns[amounts.column].name), Meaning::total);
  };
  // "Total net", where no other bet has a payment of its own.
  if (plain != groups_.end() && plain->backed && groups_.size() > 1 &&
      std::ranges::count_if(groups_, has_only_stake) + 1 == std::ssize(groups_) &&
      std::ranges::any_of(plain->amounts, is_total)) {
    Group sums{.amounts = plain->amounts};
    std::erase_if(sums.amounts, is_stake);
    std::erase_if(plain->amounts, std::not_fn(is_stake));
    groups_.push_back(std::move(sums));
  }
  std::stable_partition(groups_.begin(), groups_.end(),
                        [](const Group& group) { return !group.is_of_sums(); });
}

void RowBets::read(const Row& row, LoggedRound& round) {
  if (terms_column_ && row.cell(*terms_column_) != terms_) {
    own_bets_ = read_terms(terms_ = row.cell(*terms_column_)).value_or(Rules{}).own_bets;
    bets_ = {};
  }
  if (list_column_) take_bets_text(round, row.cell(*list_column_), own_bets_);
  auto commission =
      commission_ ? read_amount(row.cell(commission_->column), commission_->style) : std::nullopt;
  if (commission) commission = std::max(*commission, -*commission);
  if (!deducts_commission_) round.commission = commission;
  for (const Group& group : groups_) {
    LoggedBet bet = read_group(group, row, round);
    if (deducts_commission_ && commission && (bet.bet == Bet::banker || group.is_of_sums())) {
      if (bet.net) *bet.net -= *commission;
      if (bet.returned) *bet.returned -= *commission;
    }
    if (group.is_of_sums() && !round.bets.empty()) {
      take_sums(round, bet);
      continue;
    }
    const bool names_no_bet =
        details_column_ ? !bet.bet : transaction_column_ && row.cell(group.backed.value_or(0)).empty();
    if (names_no_bet && !bet.stake && bet.returned) {
      round.bets.push_back(bet);  // for all the bets of its round
      continue;
    }
    if (is_bet_log_ && group.fate) take_winner(group, row, bet, round);
    const bool is_paid = bet.net.value_or(Money{}) || bet.returned.value_or(Money{});
    const bool is_placed = bet.stake ? static_cast<bool>(*bet.stake) : !group.bet && (bet.bet || bet.fate);
    if (is_placed || is_paid) add_bet(round, bet, group.backed ? row.cell(*group.backed) : "");
  }
}

LoggedBet RowBets::read_group(const Group& group, const Row& row, LoggedRound& round) {
  LoggedBet bet{group.bet};
  std::optional<Money> loss;
  const bool is_payment = transaction_column_ ? !says_staked(row.cell(*transaction_column_))
                                              : details_column_ && !takes_winners_cell(row);
  if (const std::string_view cell = group.backed ? row.cell(*group.backed) : "";
      !cell.empty() && !(details_column_ && is_payment))
    bet.bet = bets_(cell, [this](std::string_view text) {
      const auto winner = coded(text, codes_);
      return winner ? bet_on(*winner) : read_bet(text, own_bets_);
    });
  if (const std::string_view cell = group.fate ? row.cell(*group.fate) : ""; !cell.empty())
    bet.fate = fates_(cell, fate_in);
  const bool is_settled = bet.bet && round.noted.winner();
  const bool is_push = bet.pushes_in(round.noted);
  for (const auto& [column, field, style, is_unsigned, is_zero_if_empty] : group.amounts) {
    const std::string_view cell = row.cell(column);
    auto amount = read_amount(cell, style);
    if (!amount && field == Field::net && !cell.empty() && fates_(cell, fate_in) == Fate::pushed)
      amount = Money{};

    if (cell.empty() && is_settled && (is_push ? field == Field::loss : is_zero_if_empty)) amount = Money{};
    if (!amount) {
      if (cell.empty() || is_blank(fold(cell)) || (round.noted == NotedRound{} && !bet.bet)) continue;
      round.flaws.push_back({Fault::payout, tr("history.bad-amount", cited(cell))});
      // The question mark keeps it unreadable where amounts are written in another style.
      append_part(round.slips.bets, as_one_word(bet.bet ? name(*bet.bet) : "") + " ?" + as_one_word(cell),
                  "; ");
    } else if (field == Field::stake && is_payment) {
      const bool is_commission =
          transaction_column_ && means_only(row.cell(*transaction_column_), Meaning::commission);
      bet.returned = is_commission ? std::min(*amount, -*amount) : *amount;
    } else if (field == Field::stake) {
      bet.stake = std::max(*amount, -*amount);  // a statement shows it as money paid out
    } else if (field == Field::loss) {
      loss = std::max(*amount, -*amount);
    } else if (field == Field::winnings) {
      take_winnings(bet, *amount, round.noted);
    } else {
      (field == Field::net ? bet.net : bet.returned) =
          is_unsigned && bet.fate == Fate::lost ? std::min(*amount, -*amount) : *amount;
    }
  }
  if (loss && (*loss || is_push || bet.returned))
    bet = {bet.bet, bet.stake, bet.net.value_or(Money{}) - *loss, {}, bet.fate};
  // Beside a bet on Tie, "tie" is no push.
  if (!is_bet_log_ && bet.bet == Bet::tie && bet.fate == Fate::pushed) bet.fate.reset();
  return bet;
}

void RowBets::take_winner(const Group& group, const Row& row, LoggedBet& bet, LoggedRound& round) {
  const bool is_main = bet.bet && !is_side_bet(*bet.bet);
  const std::string_view written = row.cell(group.fate.value_or(0));
  if (bet.fate == Fate::pushed) {
    round.set_result({Winner::tie});
  } else if (is_main && bet.fate == Fate::won) {
    round.set_result({static_cast<Winner>(*bet.bet)});
  } else if (bet.is_on_side() && bet.fate) {
    round.set_result({bet.bet == Bet::player ? Winner::banker : Winner::player});
  } else {
    if (is_blank(fold(written))) return;
    const std::string_view backed = group.backed ? row.cell(*group.backed) : "";
    round.flaws.push_back(
        {Fault::unreadable, tr("history.bet-tells-nothing", cited(backed), cited(written))});
    round.slips.row = std::string(backed).append(" ").append(written);
    return;
  }
  // The winner says the same now, and it would pass for a check.
  bet.fate.reset();
}

void take_bets_text(LoggedRound& round, std::string_view text, OwnBets own) {
  while (!text.empty() && round.bets.size() <= max_bets_in_round) {
    const std::string_view part = take_until(text, ';');
    if (part.empty() || part.starts_with("seat ") || part == "-") continue;
    std::string_view amounts = part;
    const std::string_view name = take_until(amounts, ' ');
    auto bet = read_listed_bet(name, amounts, own);
    if (const auto staked = bet && bet->bet && bet->stake ? std::nullopt : read_staked_bet(part, own);
        staked && !(bet && bet->net))
      bet = {staked->first, staked->second};
    if (const std::size_t comma = bet && bet->bet ? part.npos : std::min(part.find(", "), part.find("+ "));
        comma != part.npos && part.size() < 200) {
      take_bets_text(round, std::string(part).replace(comma, 1, ";"), own);
    } else if (bet) {
      add_bet(round, *bet, name);
    } else if (part.find_first_of("0123456789?") != std::string_view::npos) {  // and not "sat out"
      append_part(round.slips.bets, part, "; ");
      round.flaws.push_back({Fault::payout, tr("history.bad-bet", cited(part))});
    }
  }
}

LoggedBet sums_of(std::span<const LoggedBet> bets) {
  LoggedBet sums{.stake = Money{}, .net = Money{}};
  for (const LoggedBet& bet : bets) {
    const auto net = bet.stated_net();
    sums.stake = sums.stake && bet.stake ? std::optional(*sums.stake + *bet.stake) : std::nullopt;
    sums.net = sums.net && net ? std::optional(*sums.net + *net) : std::nullopt;
  }
  if (sums.stake && sums.net) sums.returned = *sums.stake + *sums.net;
  return sums;
}

void take_bankroll(LoggedRound& round, Money before, Money after) {
  const LoggedBet sums = sums_of(round.bets);
  if (!sums.net) return take_sums(round, {.net = after - before});
  // A larger step is a buy-in, or chips that were cashed.
  const Money stake = sums.stake.value_or(Money{});
  if (const Money over = after - before - *sums.net; over && over < stake && -over <= stake * 2)
    round.flaws.push_back(
        {Fault::payout, tr("history.wrong-bankroll", display(after), display(before + *sums.net))});
}

void take_sums(LoggedRound& round, const LoggedBet& stated) {
  if (round.bets.size() > max_bets_in_round) return;
  const LoggedBet sums = sums_of(round.bets);
  for (const auto amount : {&LoggedBet::stake, &LoggedBet::net, &LoggedBet::returned}) {
    const std::optional<Money> given = stated.*amount;
    const std::optional<Money> sum = sums.*amount;
    if (!given || given == sum) continue;
    if (sum) round.flaws.push_back({Fault::payout, tr("history.wrong-sum", display(*given), display(*sum))});
    // Named, because GCC applies .* to a copy of a conditional's result.
    LoggedBet& holder = !sum && round.bets.size() == 1 ? round.bets[0] : round.together;
    holder.*amount = given;
  }
}

}  // namespace baccarat::history
