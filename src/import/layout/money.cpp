#include "import/layout/money.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "import/cells/bet_text.hpp"
#include "import/cells/words.hpp"
#include "import/rounds/row_cells.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

// What the name of a column says of money.
struct MoneyName {
  // From the surest.
  enum class Says : std::uint8_t { net, returned, paid, result, stake, bet, pick, nothing };
  Says says = Says::nothing;
  std::optional<Bet> bet;  // "bet_banker"
  int place = 0;           // "bets[0].stake", from 1
  bool is_extra = false;   // "stake2" or "side stake", which mean nothing without "bet2" or "side bet"

  Role role(Field field) const { return {.field = field, .place = place, .bet = bet}; }
};
using Says = MoneyName::Says;

std::optional<Says> says_of(Meaning meaning) {
  switch (meaning) {
    case Meaning::net: return Says::net;
    case Meaning::returned: return Says::returned;
    case Meaning::paid: return Says::paid;
    case Meaning::wins:
    case Meaning::lost:
    case Meaning::result: return Says::result;
    case Meaning::stake: return Says::stake;
    case Meaning::bet: return Says::bet;
    case Meaning::guess: return Says::pick;
    case Meaning::own:
    case Meaning::total:
    case Meaning::cents:
    case Meaning::filler: return Says::nothing;
    default: return std::nullopt;
  }
}

MoneyName money_name(std::string_view name) {
  MoneyName money;
  if (const std::size_t close = name.find("]."); close != std::string_view::npos) {
    const std::size_t open = name.rfind('[', close);
    const auto place = parse_int(name.substr(open + 1, close - open - 1), 0, most_bets_in_row - 1);
    if (!place || !means_only(name.substr(0, open), Meaning::bet)) return {};
    money.place = *place + 1;
    name.remove_prefix(close + 2);
  }
  name = trim(name.substr(0, name.find_first_of("([$")));
  static constexpr auto signs = std::to_array<std::string_view>({"p/l", "p&l", "+/-"});
  if (index_of(name, signs)) return {Says::net, {}, money.place};
  if (equals_ignoring_case(name, "w/l")) return {Says::result, {}, money.place};
  std::string which_bet;
  const std::string folded = fold(spaced_at_capitals(name));
  for (const Word& word : words_apart(folded)) {
    if (const auto says = says_of(word.meaning)) {
      money.says = std::min(money.says, *says);
    } else if (word.text != "type") {
      append_part(which_bet, word.text);
    }
  }
  if (money.says == Says::nothing && folded.ends_with("side")) money.says = Says::pick;
  const auto place =
      folded.starts_with("side") && which_bet.empty() ? 2 : parse_int(which_bet, 1, most_bets_in_row);
  if (place && money.says < Says::pick && money.place == 0) return {money.says, {}, *place, true};
  if (!which_bet.empty()) money.bet = read_bet(which_bet);
  return which_bet.empty() || money.bet ? money : MoneyName{};
}

bool is_money(Field field) {
  return field == Field::stake || field == Field::net || field == Field::returned || field == Field::winnings;
}

bool is_free(const Column& column) { return column.role() == Role{} && !column.hint.is_chosen; }

class MoneyFinder {
public:
  MoneyFinder(Layout& layout, const Sample& sample)
      : layout_(layout),
        rows_(sample.rows().subspan(layout.header_rows)),
        profiles_(sample.profiles(layout.header_rows)) {
    for (const Column& column : layout.columns) names_.push_back(money_name(column.name));
    // With no other bet beside it, "Side bet" is the side that was bet on.
    const auto names_bet = [](MoneyName name) {
      return (name.says == Says::bet || name.says == Says::pick) && !name.bet;
    };
    if (std::ranges::count_if(names_, names_bet) > 1) return;
    for (MoneyName& name : names_) {
      if (name.is_extra && name.says == Says::bet) name = {Says::bet};
    }
  }

  // "1.000" beside "9,50", or beside "950", is a thousand.
  void find_decimal_mark() {
    bool has_whole = false;
    bool has_thousands = false;
    bool has_decimal_point = false;
    for (std::size_t i = 0; i < names_.size(); ++i) {
      if (names_[i].says == Says::nothing && !is_money(layout_.columns[i].role().field)) continue;
      for (const Row& row : rows_) {
        const std::string_view cell = row.cell(i);
        if (shows_decimal_comma(cell)) layout_.has_decimal_comma = true;
        if (!read_amount(cell)) continue;
        const bool has_point = cell.find('.') != std::string_view::npos;
        const bool may_be_thousands = has_point && read_amount(cell, {.has_decimal_comma = true});
        has_whole = has_whole || !has_point;
        has_thousands = has_thousands || (may_be_thousands && cell.ends_with('0'));
        has_decimal_point = has_decimal_point || (has_point && !may_be_thousands);
      }
    }
    layout_.has_decimal_comma =
        !has_decimal_point && (layout_.has_decimal_comma || (has_thousands && has_whole));
  }

  void find_roles() {
    give(Field::bets, Kind::bet_list,
         [](MoneyName name) { return name.says == Says::bet && !name.bet && !name.is_extra; });
    const auto is_stake = [](MoneyName name) { return name.says == Says::stake || name.says == Says::bet; };
    const Layout without = layout_;
    give(Field::backed, Kind::bet, [](MoneyName name) { return name.says == Says::bet && !name.bet; });
    give(Field::backed, Kind::bet, [](MoneyName name) { return name.says == Says::pick && !name.bet; });
    for (MoneyName& name : names_) {
      if (name.is_extra && !layout_.has(name.role(Field::backed))) name = {};
    }
    const bool names_its_bet = layout_.has(Role{Field::backed});
    give(Field::stake, Kind::amount, [&](MoneyName name) {
      return is_stake(name) && name.bet && (!names_its_bet || is_side_bet(*name.bet));
    });
    const bool knows_bets =
        layout_.has(Field::backed) || layout_.has(Field::bets) || layout_.has(Field::stake);
    if (!knows_bets) return;
    give(Field::stake, Kind::amount, [&](MoneyName name) { return is_stake(name) && !name.bet; });
    give(Field::fate, Kind::fate, [](MoneyName name) { return name.says == Says::result && !name.bet; });
    if (!layout_.has(Field::stake) && !layout_.has(Field::bets)) {
      // A bet alone, with nothing staked or paid, is a remark.
      if (!layout_.has(Field::fate)) layout_ = without;
      return;
    }
    for (const Says says : {Says::net, Says::returned, Says::paid, Says::result}) {
      for (std::size_t i = 0; i < names_.size(); ++i) {
        if (names_[i].says == says && is_free(layout_.columns[i]) && profiles_[i].allows(Kind::amount))
          find_paid(i);
      }
    }
  }

private:
  template <class IsWanted>
  void give(Field field, Kind kind, IsWanted is_wanted) {
    for (std::size_t i = 0; i < names_.size(); ++i) {
      const Role role = names_[i].role(field);
      // A bet that is seldom made may have no stake in the whole sample.
      const bool fits =
          names_[i].bet || names_[i].is_extra ? profiles_[i].allows(kind) : profiles_[i].mostly(kind);
      if (is_free(layout_.columns[i]) && is_wanted(names_[i]) && fits && !layout_.has(role))
        layout_.columns[i].hint = {.role = role, .is_bet = true};
    }
  }

  struct Fit {
    int bets = 0;
    int plausible = 0;
    int wins = 0;
    int plausible_wins = 0;
  };

  // Loose enough for any table's pays, and for a win that was paid short.
  Fit fit_of(std::size_t column, Field field) const {
    Layout trial = layout_;
    for (Column& other : trial.columns) {
      if (is_money(other.role().field) && other.role().field != Field::stake) other.hint = {};
    }
    trial.columns[column].hint = {names_[column].role(field)};
    RowCells cells(trial);
    Fit fit;
    for (const Row& row : rows_) {
      const LoggedRound round = cells.read(row);
      for (const LoggedBet& bet : round.bets) {
        const auto winner = round.noted.winner();
        if (!winner || !bet.bet || is_side_bet(*bet.bet) || !bet.stake || !(bet.net || bet.returned))
          continue;
        const Money net = bet.net ? *bet.net : *bet.returned - *bet.stake;
        const bool won = bet.bet == bet_on(*winner);
        const bool pushed = !won && winner == Winner::tie;
        const Money evens = bet.bet == Bet::tie ? *bet.stake * 9 : *bet.stake;
        const bool is_plausible =
            won ? net * 2 >= evens && net <= evens : net == (pushed ? Money{} : -*bet.stake);
        ++fit.bets;
        fit.plausible += is_plausible ? 1 : 0;
        fit.wins += won ? 1 : 0;
        fit.plausible_wins += won && is_plausible ? 1 : 0;
      }
    }
    return fit;
  }

  // "Payout" may be the gain or loss, what came back, or the gain alone, and "Profit" may be a running total.
  void find_paid(std::size_t column) {
    constexpr int enough_to_overrule_name = 6;
    const Says says = names_[column].says;
    Field best = says == Says::returned ? Field::returned : Field::net;
    Fit best_fit = fit_of(column, best);
    const bool name_settles = says <= Says::returned && best_fit.bets < enough_to_overrule_name;
    const bool is_too_short =
        says == Says::paid && best_fit.bets > 0 && best_fit.bets < enough_to_overrule_name;
    for (const Field field : {Field::net, Field::returned, Field::winnings}) {
      const Fit fit = fit_of(column, field);
      if (name_settles || fit.plausible <= best_fit.plausible) continue;
      best = field;
      best_fit = fit;
    }
    const bool fits =
        best_fit.plausible * 2 > best_fit.bets &&
        (says != Says::result || (best_fit.wins > 0 && best_fit.plausible_wins * 2 > best_fit.wins));
    const Role role = names_[column].role(best);
    if (!(name_settles || is_too_short || fits) || layout_.has(role)) return;
    layout_.columns[column].hint = {.role = role, .is_bet = true};
    const bool is_as_named =
        (says == Says::net && best == Field::net) || (says == Says::returned && best == Field::returned);
    if (is_as_named || role.place > 1) return;
    const std::string label = layout_.label(column);
    layout_.guesses.push_back(best == Field::net        ? tr("layout.paid-net", label)
                              : best == Field::returned ? tr("layout.paid-returned", label)
                                                        : tr("layout.paid-winnings", label));
  }

  Layout& layout_;
  std::span<const Row> rows_;
  std::vector<Profile> profiles_;
  std::vector<MoneyName> names_;
};

}  // namespace

void find_money(Layout& layout, const Sample& sample, bool may_guess) {
  if (!layout.tells_result()) return;
  MoneyFinder finder(layout, sample);
  finder.find_decimal_mark();
  if (may_guess) finder.find_roles();
}

Hint late_money_hint(std::string_view name, const Layout& layout) {
  const MoneyName money = money_name(name);
  if ((money.place == 0 && !money.bet) || money.is_extra) return {};
  // As the same key is read for another bet.
  for (const Column& column : layout.columns) {
    const MoneyName other = money_name(column.name);
    if (column.role() != Role{} && other.says == money.says && (other.place > 0 || other.bet))
      return {.role = money.role(column.role().field), .is_bet = true};
  }
  const auto field = money.says == Says::net        ? Field::net
                     : money.says == Says::stake    ? Field::stake
                     : money.says == Says::returned ? Field::returned
                                                    : Field::backed;
  const bool is_sure = field != Field::backed || (money.says == Says::bet && !money.bet);
  return is_sure && !layout.has(money.role(field)) ? Hint{.role = money.role(field), .is_bet = true} : Hint{};
}

bool is_in_cents(std::string_view name) { return has_meaning(words_of_name(name), Meaning::cents); }

}  // namespace baccarat::history
