#include "import/layout/money.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

#include "import/cells/bet_text.hpp"
#include "import/cells/words.hpp"
#include "import/limits.hpp"
#include "import/rounds/pay_fit.hpp"
#include "import/rounds/row_cells.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

// What the name of a column says of money.
struct MoneyName {
  // From the surest.
  enum class Says : std::uint8_t { commission, net, returned, paid, result, stake, bet, pick, nothing };
  Says says = Says::nothing;
  std::optional<Bet> bet;  // "bet_banker"
  int place = 0;           // "bets[0].stake", from 1
  bool is_extra = false;   // "stake2" or "side stake", which mean nothing without "bet2" or "side bet"

  Role role(Field field) const { return {.field = field, .place = place, .bet = bet}; }
};
using Says = MoneyName::Says;

std::optional<Says> says_of(Meaning meaning) {
  switch (meaning) {
    case Meaning::commission: return Says::commission;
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

MoneyName money_name(std::string_view name, OwnBets own) {
  MoneyName money;
  if (const std::size_t close = name.rfind("]."); close != std::string_view::npos) {
    const std::size_t open = name.rfind('[', close);
    const auto place = parse_int(name.substr(open + 1, close - open - 1), 0, max_bets_in_round);
    const std::string_view list = name.substr(0, open);
    if (!place || !means_only(list.substr(list.rfind('.') + 1), Meaning::bet)) return {};
    money.place = *place + 1;
    name.remove_prefix(close + 2);
  }
  name = trim(name.substr(0, name.find_first_of("([$")));
  if (money.place > 0 && (name == "type" || name == "kind" || name == "name" || name == "code"))
    return {Says::pick, {}, money.place};
  if (name == "+/-") return {Says::net, {}, money.place};
  if (equals_ignoring_case(name, "money out")) return {Says::stake};
  if (equals_ignoring_case(name, "money in")) return {Says::returned};
  if (equals_ignoring_case(name, "w/l")) return {Says::result, {}, money.place};
  std::string which_bet;
  const std::string folded = fold(spaced_at_capitals(name));
  for (const Word& word : words_apart(folded)) {
    if (word.meaning == Meaning::filler && word.number > 0) return {};  // "Bet ID"
    if (const auto says = says_of(word.meaning)) {
      money.says = std::min(money.says, *says);
    } else if (word.text != "type" && word.text != "main" && word.text != "placed" && word.text != "dealer") {
      append_part(which_bet, word.text);
    }
  }
  if (money.says == Says::commission)
    return {folded.starts_with("net after") || folded.starts_with("net of") ? Says::net : Says::commission};
  if (money.says == Says::nothing && folded.ends_with("side")) money.says = Says::pick;
  const auto place =
      folded.starts_with("side") && which_bet.empty() ? 2 : parse_int(which_bet, 1, max_bets_in_round);
  if (place && money.says < Says::pick && money.place == 0) return {money.says, {}, *place, true};
  if (!which_bet.empty()) money.bet = read_bet(which_bet, own);
  return which_bet.empty() || money.bet ? money : MoneyName{};
}

bool is_money(Field field) {
  return field == Field::stake || field == Field::net || field == Field::returned ||
         field == Field::winnings || field == Field::loss || field == Field::balance;
}

bool has_part_of_cent(std::string_view cell) {
  const std::size_t last = cell.find_last_of("123456789");
  return last != cell.npos && last > 2 && cell.find('.') < last - 2 && cell.find("99") == cell.npos;
}

bool is_free(const Column& column) { return column.role() == Role{} && !column.hint.is_chosen; }

class MoneyFinder {
public:
  MoneyFinder(Layout& layout, const Sample& sample)
      : layout_(layout), rows_(sample.rows), profiles_(sample.profiles) {
    for (const Column& column : layout.columns) names_.push_back(money_name(column.name, sample.own_bets));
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
      const Field field = layout_.columns[i].role().field;
      if (!is_money(field) && (field != Field::none || !profiles_[i].mostly(Kind::amount))) continue;
      const bool is_named = names_[i].says != Says::nothing || is_money(field);
      for (const Row& row : rows_) {
        const std::string_view cell = row.cell(i);
        if (shows_decimal_comma(cell)) layout_.has_decimal_comma = true;
        if (!read_amount(cell) || !is_named) continue;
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

  // No table takes a part of a cent, so such stakes are in some other kind of money.
  void set_aside_tiny_stakes() {
    for (std::size_t i = 0; i < names_.size(); ++i) {
      const auto is_tiny = [i](const Row& row) {
        return has_part_of_cent(row.cell(i)) &&
               read_amount(row.cell(i)).value_or(Money::whole(1)) < Money::whole(1);
      };
      const bool may_be_stake = names_[i].says >= Says::stake && names_[i].says != Says::nothing;
      if (may_be_stake && layout_.columns[i].role().field == Field::none &&
          profiles_[i].mostly(Kind::amount) && std::ranges::any_of(rows_, is_tiny))
        layout_.columns[i].hint = {.is_bet = true, .is_chosen = true};
    }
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
    const bool knows_bets = layout_.has_bets() || layout_.has(Field::stake) || layout_.details_column;
    if (!knows_bets) return;
    // Beside its stake, "Player pair result" is money.
    for (std::size_t i = 0; i < names_.size(); ++i) {
      Hint& hint = layout_.columns[i].hint;
      if (hint.role.field == Field::pair && !hint.is_chosen && names_[i].says == Says::result &&
          layout_.has(names_[i].role(Field::stake)))
        hint = {};
    }
    give(Field::stake, Kind::amount, [&](MoneyName name) { return is_stake(name) && !name.bet; });
    give(Field::fate, Kind::fate, [](MoneyName name) { return name.says == Says::result && !name.bet; });
    if (layout_.has(Field::stake) && !layout_.details_column) find_transactions();
    if (layout_.has(Field::stake) || layout_.has(Field::bets)) {
      find_all_paid();
      return find_losses();
    }
    // A bet alone, with nothing staked or paid, is a remark.
    if (!layout_.has(Field::fate)) layout_ = without;
  }

  // A side, a stake and an amount that the winners bear out need no names.
  void prove_unnamed_bet() {
    constexpr std::size_t most_tried = 6;
    const bool knows_paid = has_paid();
    if (layout_.has(Field::bets) || layout_.doubt || layout_.details_column ||
        (knows_paid && layout_.has(Field::stake)))
      return;
    const auto free_for = [this](Field field, Kind kind) {
      std::vector<std::optional<std::size_t>> columns(layout_.has(field) ? 1 : 0);
      for (std::size_t i = 0; i < names_.size() && columns.size() < most_tried && !layout_.has(field); ++i) {
        if (is_free(layout_.columns[i]) && profiles_[i].mostly(kind)) columns.emplace_back(i);
      }
      return columns;
    };
    const Layout without = layout_;
    const auto stakes = free_for(Field::stake, Kind::amount);
    for (const auto backed : free_for(Field::backed, Kind::bet)) {
      for (const auto stake : stakes) {
        if (!backed && !stake) return;
        if (backed) layout_.columns[*backed].hint = {.role = {Field::backed}, .is_bet = true};
        if (stake) layout_.columns[*stake].hint = {.role = {Field::stake}, .is_bet = true};
        if (!knows_paid) find_all_paid(true);
        if (knows_paid ? fit_in(layout_).is_close() : has_paid()) return;
        layout_ = without;
      }
    }
  }

  // So do amounts under Player, Banker and Tie.
  void prove_stakes_under_bets() {
    if (layout_.has(Field::stake) || layout_.has(Field::bets) || has_paid()) return;
    const Layout without = layout_;
    give(Field::stake, Kind::amount, [](MoneyName name) { return name.bet && name.says == Says::nothing; });
    if (layout_.has(Field::stake)) find_all_paid(true);
    find_balance();
    if (!has_paid() && !layout_.has(Field::balance)) layout_ = without;
  }

  // It is a commission if it is a small part of winning bets on Banker. The amounts may be net of it or not.
  void find_commission() {
    for (std::size_t i = 0; i < names_.size(); ++i) {
      Hint& hint = layout_.columns[i].hint;
      const bool is_named = names_[i].says == Says::commission;
      const bool may_be_one = is_named || (profiles_[i].mostly(Kind::amount) && layout_.has(Field::stake));
      if (hint.role.field != Field::commission && (!may_be_one || !is_free(layout_.columns[i]))) continue;
      const bool is_chosen = hint.is_chosen;
      hint.role = {};
      int charged = 0;
      int plausible = 0;
      int usual = 0;
      int paid_in_full = 0;
      int paid_less = 0;
      RowCells cells(layout_);
      for (const Row& row : rows_) {
        const auto amount = read_amount(row.cell(i), layout_.style_of(i));
        if (!amount || !*amount) continue;
        ++charged;
        const LoggedRound round = cells.read(row);
        const auto bet = std::ranges::find(round.bets, Bet::banker, &LoggedBet::bet);
        if (bet == round.bets.end() || !bet->stake || round.noted.winner() == Winner::player) continue;
        const std::int64_t cents = std::abs(amount->cents);
        plausible += cents * 5 <= bet->stake->cents && cents * 100 >= bet->stake->cents ? 1 : 0;
        usual += cents * 20 == bet->stake->cents ? 1 : 0;
        paid_in_full += bet->stated_net() == bet->stake ? 1 : 0;
        paid_less += bet->stated_net() == *bet->stake - Money{cents} ? 1 : 0;
      }
      if (is_chosen || (plausible * 3 > charged * 2 && (is_named || usual * 4 > charged * 3) &&
                        !layout_.has(Field::commission)))
        hint = {.role = {Field::commission},
                .is_bet = true,
                .is_deducted = paid_in_full >= std::max(paid_less, 1),  // to pay short is the commoner slip
                .is_chosen = is_chosen};
    }
  }

  // A column may rise and fall by what was paid.
  void find_balance() {
    if (!(layout_.has(Field::stake) || layout_.has(Field::bets)) || layout_.details_column ||
        layout_.has(Field::transaction))
      return;
    // Amounts in some rows only may be a further bet, which moves the bankroll too. So do the buy-ins and
    // owed commission that our own exports leave out.
    for (std::size_t i = 0; i < names_.size() && has_paid(); ++i) {
      if (layout_.columns[i].name == "chips" || layout_.columns[i].name == "chips_cents") return;
      if (is_free(layout_.columns[i]) && profiles_[i].mostly(Kind::amount) &&
          profiles_[i].count(Kind::filled) * 2 < std::ssize(rows_))
        return;
    }
    RowCells cells(layout_);
    for (std::size_t i = 0; i < names_.size() && !layout_.has(Field::balance); ++i) {
      if (!is_free(layout_.columns[i]) || !profiles_[i].mostly(Kind::amount)) continue;
      PayFit fit;
      int unlike_net = 0;
      std::optional<Money> before;
      for (const Row& row : rows_) {
        const auto after = read_amount(row.cell(i), layout_.style_of(i));
        const LoggedRound round = cells.read(row);
        if (before && after && round.bets.size() == 1)
          fit.add(round.bets[0], *after - *before, round.noted.winner());
        if (const auto net = round.bets.empty() ? std::nullopt : sums_of(round.bets).net;
            net && before && after)
          unlike_net += *after - *before == net ? 0 : 1;
        before = after;
      }
      if (fit.is_close() && unlike_net * 10 <= fit.bets + 10)
        layout_.columns[i].hint = {.role = {Field::balance}, .is_bet = true};
    }
  }

private:
  bool has_paid() const {
    return layout_.has(Field::net) || layout_.has(Field::returned) || layout_.has(Field::winnings) ||
           layout_.has(Field::transaction);
  }

  // "Bet" in some rows, and "Win", "Loss" or "Payout" in the others.
  void find_transactions() {
    for (std::size_t i = 0; i < names_.size() && !has_paid(); ++i) {
      if (!is_free(layout_.columns[i])) continue;
      std::size_t staked = 0;
      std::size_t settled = 0;
      for (const Row& row : rows_) {
        const std::string text = fold(row.cell(i));
        staked += says_staked(text) ? 1 : 0;
        settled += text.find("settle") != text.npos ||
                           read_fate(text.substr(text.starts_with("bet ") ? 4 : 0)) ||
                           means_only(text, Meaning::paid) || means_only(text, Meaning::returned)
                       ? 1
                       : 0;
      }
      if (std::min(staked, 2 * settled) * 5 <= rows_.size()) continue;
      layout_.columns[i].hint = {.role = {Field::transaction}, .is_bet = true};
      give(Field::returned, Kind::amount, [](MoneyName name) { return name.says == Says::paid; });
    }
  }

  // The names that say most come first, and then any column of amounts.
  void find_all_paid(bool needs_proof = false) {
    for (const Says says :
         {Says::net, Says::returned, Says::paid, Says::result, Says::stake, Says::bet, Says::nothing}) {
      for (std::size_t i = 0; i < names_.size(); ++i) {
        const bool has_amounts =
            says < Says::stake ? profiles_[i].allows(Kind::amount) : profiles_[i].mostly(Kind::amount);
        if (names_[i].says != says || !is_free(layout_.columns[i]) || !has_amounts) continue;
        find_paid(i, needs_proof ? Says::nothing : says);
      }
    }
  }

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

  Hint hint_for(std::size_t column, Field field) const {
    const auto is_loss = [&](const Row& row) {
      return row.cell(column).find_first_of("-(") != std::string_view::npos ||
             row.cell(column).find("−") != std::string_view::npos;
    };
    return {.role = names_[column].role(field),
            .is_bet = true,
            .is_unsigned = field == Field::net && std::ranges::none_of(rows_, is_loss)};
  }

  PayFit fit_of(std::size_t column, Field field) const {
    Layout trial = layout_;
    for (Column& other : trial.columns) {
      if (is_money(other.role().field) && other.role().field != Field::stake) other.hint = {};
    }
    trial.columns[column].hint = hint_for(column, field);
    return fit_in(trial);
  }

  PayFit fit_in(const Layout& layout) const {
    RowCells cells(layout);
    PayFit fit;
    for (const Row& row : rows_) fit.add(cells.read(row));
    return fit;
  }

  // "Lost" beside the one column of gains, in which a loss is empty or 0.
  void find_losses() {
    if (layout_.has(Field::returned)) return;
    for (std::size_t i = 0; i < names_.size(); ++i) {
      Column& column = layout_.columns[i];
      const auto has_no_losses = [this](const Column& each) {
        const bool has_no_wins =
            means_only(each.name, Meaning::wins) && profiles_[&each - layout_.columns.data()].empty();
        return has_no_wins || each.role().field == Field::winnings ||
               (each.role().field == Field::net && each.hint.is_unsigned);
      };
      if (is_free(column) && means_only(column.name, Meaning::lost) &&
          std::ranges::any_of(layout_.columns, has_no_losses) && fit_of(i, Field::loss).fits_losses())
        column.hint = hint_for(i, Field::loss);
    }
  }

  // "Payout" may be the gain or loss, what came back, or the gain alone, and "Profit" may be a running total.
  void find_paid(std::size_t column, Says says) {
    constexpr int enough_to_overrule_name = 6;
    Field best = says == Says::returned ? Field::returned : Field::net;
    // The payouts of several bets mean the same.
    for (std::size_t i = 0; i < column; ++i) {
      if (names_[i].says == says && names_[i].bet != names_[column].bet &&
          layout_.columns[i].role().field == Field::returned)
        best = Field::returned;
    }
    PayFit best_fit = fit_of(column, best);
    const bool name_settles = says <= Says::returned && best_fit.bets < enough_to_overrule_name;
    const bool is_too_short =
        says == Says::paid && best_fit.bets > 0 && best_fit.bets < enough_to_overrule_name;
    for (const Field field : {Field::net, Field::returned, Field::winnings}) {
      const PayFit fit = fit_of(column, field);
      if (name_settles || fit.plausible <= best_fit.plausible) continue;
      best = field;
      best_fit = fit;
    }
    const bool may_copy_stakes = best_fit.unlike_stake == 0 && hint_for(column, Field::net).is_unsigned;
    const bool always_fits =
        best == Field::net && best_fit.plausible == best_fit.bets &&
        (best_fit.bets >= enough_to_overrule_name || (best_fit.is_close() && !may_copy_stakes));
    const bool fits =
        always_fits ||
        (best_fit.plausible * 2 > best_fit.bets &&
         (says < Says::result || (best_fit.wins > 0 && best_fit.plausible_wins * 2 > best_fit.wins)) &&
         (says <= Says::result || (!(says == Says::nothing && has_paid()) && best_fit.is_close() &&
                                   best_fit.plausible > best_fit.plausible_wins &&
                                   best_fit.plausible_wins * 4 >= best_fit.wins * 3)));
    const Role role = names_[column].role(best);
    if (!(name_settles || is_too_short || fits) || layout_.has(role)) return;
    // A bet has one gain, and a second column of them may be before the commission.
    if (best != Field::returned &&
        (layout_.has(names_[column].role(Field::net)) || layout_.has(names_[column].role(Field::winnings))))
      return;
    layout_.columns[column].hint = hint_for(column, best);
    // Where only wins are filled in, a win that is not was never paid.
    if (best_fit.losses == 0 && best_fit.wins > 2 && !layout_.has(Field::bets)) {
      Hint& hint = layout_.columns[column].hint;
      hint.role = names_[column].role(best == Field::net ? Field::winnings : best);
      hint.is_zero_if_empty = true;
      if (!fit_in(layout_).pays_most_wins()) hint = hint_for(column, best);
    }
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
  std::span<const Profile> profiles_;
  std::vector<MoneyName> names_;
};

}  // namespace

void find_money(Layout& layout, const Sample& sample, bool may_guess) {
  layout.own_bets = sample.own_bets;
  if (!layout.tells_result()) return;
  MoneyFinder finder(layout, sample);
  finder.find_decimal_mark();
  finder.set_aside_tiny_stakes();
  if (may_guess) {
    finder.find_roles();
    finder.prove_unnamed_bet();
    finder.prove_stakes_under_bets();
    finder.find_balance();
  }
  finder.find_commission();
}

}  // namespace baccarat::history
