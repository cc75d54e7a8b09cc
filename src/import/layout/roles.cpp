#include "import/layout/roles.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "import/cells/words.hpp"
#include "import/limits.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

constexpr int most_dealt = 2 * Hand::max_size;

std::optional<int> place_in(const std::vector<Word>& words) {
  for (const Word& word : words) {
    if (word.meaning == Meaning::place || word.meaning == Meaning::number) return word.number;
  }
  return has_meaning(words, Meaning::draws) ? std::optional(Hand::max_size) : std::nullopt;
}

Hint hint_for_side(const std::vector<Word>& words, Side side) {
  const auto has = [&words](Meaning meaning) { return has_meaning(words, meaning); };
  const auto place = place_in(words);
  const bool says_cards = has(Meaning::cards);
  if (has(Meaning::pair)) return {{Field::pair, side}};
  if (has(Meaning::natural) || has(Meaning::stands) || has(Meaning::shoe) || has(Meaning::table) ||
      has(Meaning::fresh))
    return {};
  if (place) {
    const auto is_place = [](const Word& word) {
      return word.meaning == Meaning::place || word.meaning == Meaning::number;
    };
    // "first two cards"
    if (std::ranges::count_if(words, is_place) > 1)
      return has(Meaning::total) ? Hint{} : Hint{{Field::hand, side}, says_cards};
    if (*place < 0 || *place > Hand::max_size) return {};
    return {.role = {has(Meaning::suit) ? Field::suit : Field::card, side, *place},
            .says_cards = says_cards && !has(Meaning::total),
            .is_weak = has(Meaning::total),
            .is_zero_based = *place == 0};
  }
  if (has(Meaning::suit)) return {};
  if (has(Meaning::total) || has(Meaning::tie)) return {.role = {Field::total, side}, .is_weak = says_cards};
  if (has(Meaning::wins) && !says_cards) return {{Field::won, side}};
  return {{Field::hand, side}, says_cards};
}

Hint hint_without_side(const std::vector<Word>& words) {
  const auto has = [&words](Meaning meaning) { return has_meaning(words, meaning); };
  if (has(Meaning::pair) || has(Meaning::total) || has(Meaning::natural) || has(Meaning::suit) ||
      std::ranges::count(words, Meaning::number, &Word::meaning) > 1)
    return {};
  if (has(Meaning::table) && !has(Meaning::round) && !has(Meaning::result)) return {{Field::table}};
  if (has(Meaning::tie)) return {{Field::tied}};
  if (const auto result = std::ranges::find(words, Meaning::result, &Word::meaning); result != words.end())
    return {.role = {Field::winner}, .is_weak = result->number != 0};

  if (has(Meaning::wins) && !has(Meaning::number)) return {.role = {Field::winner}, .is_weak = true};
  if (has(Meaning::shuffle) || (has(Meaning::shoe) && has(Meaning::fresh))) return {{Field::new_shoe}};
  if (has(Meaning::shoe) && !has(Meaning::round) && !has(Meaning::cards) && !has(Meaning::number))
    return {{Field::shoe}};
  const auto place = place_in(words);
  if (has(Meaning::cards) && place && *place >= 1 && *place <= most_dealt)
    return {{Field::dealt, Side::player, *place}};
  if (has(Meaning::cards) && !place) return {{Field::dealt}};
  const auto round = std::ranges::find(words, Meaning::round, &Word::meaning);
  return round != words.end() && !place ? Hint{.role = {Field::round}, .is_weak = round->number != 0}
                                        : Hint{};
}

Hint hint_for(const std::vector<Word>& words) {
  const bool player = has_meaning(words, Meaning::player);
  const bool banker = has_meaning(words, Meaning::banker);
  const auto says_something_else = [](const Word& word) {
    return word.meaning == Meaning::unknown || word.meaning == Meaning::statistic ||
           (word.meaning >= Meaning::net && word.meaning <= Meaning::bonus) || word.meaning == Meaning::time;
  };
  const bool is_key_to_scores = player && banker && words.size() == 4 && words[0].meaning == Meaning::total;
  if (std::ranges::any_of(words, says_something_else) && !is_key_to_scores) return {};
  // "Winner (P/B/T)", or "Score (P-B)"
  if (player && banker) {
    if (has_meaning(words, Meaning::result) || has_meaning(words, Meaning::tie)) return {{Field::winner}};
    const auto first = static_cast<Side>(std::ranges::find_if(words, &Word::names_side)->meaning);
    return has_meaning(words, Meaning::total) || words.size() == 2 ? Hint{{Field::score, first}} : Hint{};
  }
  Hint hint = player || banker ? hint_for_side(words, player ? Side::player : Side::banker)
                               : hint_without_side(words);
  hint.is_stated = has_meaning(words, Meaning::stated);
  return hint;
}

constexpr std::array fields_of_bet{Field::backed,   Field::fate,     Field::stake, Field::net,
                                   Field::returned, Field::winnings, Field::loss};

// But for those that name a bet.
std::vector<Role> all_roles() {
  std::vector<Role> roles;
  for (const Field field :
       {Field::none, Field::tied, Field::winner, Field::shoe, Field::new_shoe, Field::round, Field::table,
        Field::times, Field::balance, Field::transaction, Field::terms, Field::commission, Field::bets})
    roles.push_back({field});
  for (const Field field : fields_of_bet) {
    for (int place = 0; place <= max_bets_in_round; ++place)
      roles.push_back({.field = field, .place = place});
  }
  for (int place = 0; place <= most_dealt; ++place) roles.push_back({Field::dealt, Side::player, place});
  for (const Side side : both_sides) {
    for (const Field field : {Field::hand, Field::total, Field::score, Field::won, Field::pair})
      roles.push_back({field, side});
    for (int place = 1; place <= Hand::max_size; ++place) {
      for (const Field field : {Field::card, Field::suit}) roles.push_back({field, side, place});
    }
  }
  return roles;
}

}  // namespace

std::string to_text(Role role) {
  static constexpr auto endings = std::to_array<std::string_view>(
      {"-",        "",      "",         "-suit",    "-total",     "-first-score", "-won",
       "-pair",    "tie",   "winner",   "bet",      "bet-result", "cards",        "shoe",
       "new-shoe", "round", "table",    "times",    "balance",    "transaction",  "terms",
       "stake",    "net",   "returned", "winnings", "lost",       "commission",   "bets"});
  const std::string place = role.place > 0 ? std::to_string(role.place) : "";
  if (role.field == Field::dealt && role.place > 0) return "card" + place;
  if (role.is_of_bet())
    return (role.bet ? std::string(name(*role.bet)) + "-" : "")
               .append(endings[static_cast<std::size_t>(role.field)]) +
           place;
  return (role.has_side() ? std::string(name(role.side)) + place : "")
      .append(endings[static_cast<std::size_t>(role.field)]);
}

std::optional<Role> parse_role(std::string_view text, OwnBets own) {
  if (text.empty() || text == "_" || equals_ignoring_case(text, "skip")) return Role{};
  for (const Role role : all_roles()) {
    if (equals_ignoring_case(text, to_text(role))) return role;
  }
  for (const Field field : fields_of_bet) {
    const std::string ending = "-" + to_text({field});
    if (!lower_case(text).ends_with(ending)) continue;
    const auto bet = parse_bet(text.substr(0, text.size() - ending.size()), {.own_bets = own});
    if (bet) return Role{.field = field, .bet = *bet};
  }
  const Hint hint = hint_of(text);
  return hint.role.field == Field::none || hint.is_zero_based ? std::nullopt : std::optional(hint.role);
}

bool is_name_of_bet(std::string_view name) {
  auto words = words_of_name(name);
  std::erase_if(words, [](const Word& word) { return word.meaning == Meaning::own; });
  return words.size() == 1 && words[0].meaning == Meaning::bet;
}

Hint hint_of(std::string_view name) {
  // Our own JSON keeps there what it could not read.
  if (constexpr std::string_view unread = "written."; name.starts_with(unread)) {
    name.remove_prefix(unread.size());
    Hint hint = name == "bets" ? Hint{{Field::bets}} : hint_for(words_of_name(name));
    hint.is_stated = true;
    return hint;
  }
  if (name == "terms") return {{Field::terms}};
  const auto words = words_of_name(name);
  if (words.size() == 2 && words[1].speaks_of_bets() && words[1].meaning != Meaning::stake &&
      fold(name).starts_with("winning"))
    return {{Field::winner}};
  // What is in a list inside a round, or among the other columns of our own export, does not tell of the
  // round.
  if (name.starts_with("other."))
    return {.is_bet = true, .is_chosen = !has_meaning(words, Meaning::commission)};
  if (name.find("].") != std::string_view::npos || speaks_of_bets(words) ||
      has_meaning(words, Meaning::aside))
    return {.is_bet = true};
  const Hint whole = hint_for(words);
  // "Result,Outcome" is two names that were split at the wrong character.
  if (whole.role.field == Field::winner && name.find_first_of(",;\t|") < name.find('(')) return {};
  if (whole.role.field != Field::none) return whole;
  if (words.size() == 2 && words[0].meaning == Meaning::table && fold(name).ends_with("name"))
    return {{Field::table}};
  // A remark in brackets says nothing, and neither does the outer part of a path.
  if (const std::size_t bracket = name.find_first_of("(["); bracket != std::string_view::npos) {
    return hint_for(words_of_name(name.substr(0, bracket)));
  }
  for (std::size_t dot = name.find('.'); dot != std::string_view::npos && words.size() > 1;
       dot = name.find('.')) {
    const auto outer = words_of_name(name.substr(0, dot));
    if (std::ranges::any_of(outer, &Word::names_side) || has_meaning(outer, Meaning::paid)) break;
    name.remove_prefix(dot + 1);
    if (const Hint inner = hint_for(words_of_name(name)); inner.role.tells_result()) return inner;
  }
  return {};
}

}  // namespace baccarat::history
