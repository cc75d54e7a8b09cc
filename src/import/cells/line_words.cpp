#include "import/cells/line_words.hpp"

#include <algorithm>

#include "import/cells/bet_text.hpp"
#include "import/cells/card_text.hpp"
#include "import/cells/cell_text.hpp"

namespace baccarat::history {
namespace {

constexpr std::size_t absent = std::string_view::npos;

constexpr int of_stake = 's';  // as the Word::number of an amount, which is otherwise its sign

bool is_winner(Meaning meaning) { return meaning <= Meaning::tie; }
bool is_figure(Meaning meaning) { return meaning == Meaning::number || meaning == Meaning::money; }
bool is_ascii_word_part(char c) { return is_digit(c) || c == '-' || (c >= 'a' && c <= 'z'); }

bool is_label_of_money(Meaning meaning) {
  return meaning == Meaning::bet || meaning == Meaning::stake ||
         (meaning >= Meaning::net && meaning <= Meaning::lost);
}

}  // namespace

bool is_part_of_card(std::string_view word) {
  return word.size() < 9 && (read_cards(word) || read_cards("a" + std::string(word)));
}

LineWords::LineWords(std::string_view line, const BetLeads& leads) : text(line), words(words_apart(line)) {
  join_digits();
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (meaning(i) == Meaning::number) mark_amount(i);
  }
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (is_winner(meaning(i))) mark_name(i, leads);
  }
}

std::string_view LineWords::gap_before(std::size_t index) const {
  return index == 0 || index > words.size() ? "" : text.substr(end(index - 1), start(index) - end(index - 1));
}

// A colon joins "Bet" or "Result" to what follows.
bool LineWords::starts_clause(std::size_t index) const {
  const std::string_view gap = gap_before(index);
  return index == 0 || index >= words.size() || gap.find_first_of(",;|.!()[>") != absent ||
         gap.find("- ") != absent || (gap.starts_with("  ") && meaning(index - 1) != Meaning::own);
}

bool LineWords::is_announced(std::size_t index) const {
  return purpose_of(index, -1) <= Meaning::wins || purpose_of(index, 1) == Meaning::wins ||
         (word(index - 2) == "was" && word(index - 1) == "a" && word(index) == "tie");
}

// "1,000" and "47.50" are one word each.
void LineWords::join_digits() {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool goes_on = kept > 0 && meaning(i) == Meaning::number && meaning(kept - 1) == Meaning::number &&
                         end(kept - 1) + 1 == start(i);
    const char mark = goes_on ? text[end(kept - 1)] : ' ';
    const bool is_before_currency = text.substr(end(i), 2).find('$') != absent;
    if (mark == '.' || (mark == ',' && (word(i).size() == 3 || is_before_currency))) {
      words[kept - 1] = {{word(kept - 1).data(), text.data() + end(i)}, Meaning::number, -1};
    } else {
      words[kept++] = words[i];
    }
  }
  words.resize(kept);
}

// The next word one way or the other in its clause, past those that only join.
std::size_t LineWords::beside(std::size_t index, int step) const {
  for (std::size_t at = index + step; !starts_clause(step > 0 ? at : at + 1); at += step) {
    const bool joins = (meaning(at) == Meaning::filler && (step < 0 || word(at) != "a")) ||
                       is_currency_word(word(at)) || word(at) == "for" || is_emoji(words[at]);
    if (!joins) return at;
  }
  return absent - 2;
}

// The word that says what an amount is, as in "a gain of $5" or "$5 was returned".
Meaning LineWords::label_of(std::size_t index) const {
  const std::size_t before = beside(index, -1);
  if (meaning(before) == Meaning::lost && gap_before(before) == "/") return Meaning::net;  // "Win/Loss"
  if (is_label_of_money(meaning(before)) || meaning(before) == Meaning::wins) return meaning(before);
  // In "20 net 19" the label is the next amount's.
  const std::size_t after = beside(index, 1);
  return is_label_of_money(meaning(after)) && !is_figure(meaning(beside(after, 1))) &&
                 meaning(after) != Meaning::lost
             ? meaning(after)
             : Meaning::unknown;
}

// Not so a part of a time, a date, a score or a name, nor the number of a round.
bool LineWords::may_be_amount(std::size_t index) const {
  if (meaning(index) != Meaning::number) return meaning(index) == Meaning::money;
  const auto is_joined = [this](std::size_t at) {
    const std::string_view gap = gap_before(at);
    return meaning(at - 1) == Meaning::number && meaning(at) == Meaning::number && gap.size() == 1 &&
           gap.find_first_of(":-/") == 0;
  };
  const Meaning before = meaning(beside(index, -1));
  const bool is_in_name = index > 0 && gap_before(index).empty() && meaning(index - 1) == Meaning::unknown &&
                          word(index - 1).size() > 3;
  return !is_joined(index) && !is_joined(index + 1) && !is_in_name && !gap_before(index).ends_with('#') &&
         gap_before(index + 1).find_first_of(start(index) == 0 ? "%:" : "%") != 0 &&
         meaning(index + 1) != Meaning::round &&
         ((before != Meaning::round && before != Meaning::cards) ||
          gap_before(index).find_first_of("$+") != absent);
}

// By its currency, its sign or its label. It then takes in its sign.
void LineWords::mark_amount(std::size_t index) {
  const bool follows_word = is_currency_word(word(index - 1)) && gap_before(index).size() < 2;
  std::string_view before = text.substr(0, start(follows_word ? index - 1 : index));
  const bool follows_mark = before.ends_with('$') || before.ends_with("$ ");
  if (follows_mark) before = before.substr(0, before.rfind('$'));

  const bool has_sign = (before.ends_with('+') || before.ends_with('-')) &&
                        (before.size() == 1 || !is_ascii_word_part(before[before.size() - 2]));
  const std::string_view after = gap_before(index + 1);
  const bool has_currency = follows_mark || (follows_word && word(index).size() > 1) ||
                            ((after.starts_with('$') || after.starts_with(" $")) &&
                             !(after.ends_with('$') && is_figure(meaning(index + 1)))) ||
                            (after.size() < 2 && is_currency_word(word(index + 1)));
  // "Banker wins 8" gives a total, and "A 10 bet" a card.
  const Meaning label = label_of(index);
  const bool is_of_hand = word(index).size() == 1 || word(index) == "10";
  const bool is_labelled =
      label != Meaning::unknown &&
      (!is_of_hand || (meaning(beside(index, -1)) == label &&
                       (word(index) == "10" || (label != Meaning::wins && label != Meaning::lost))));
  if (!may_be_amount(index) || !(has_currency || has_sign || (is_labelled && !after.starts_with(':'))))
    return;
  words[index].meaning = Meaning::money;
  words[index].number = has_sign ? before.back() : 0;
}

// Of the words next to a winner's name, as far as its clause goes, the first that says what it is there for.
Meaning LineWords::purpose_of(std::size_t index, int step) const {
  std::size_t at = beside(index, step);
  for (int distance = 0; at < words.size(); at = beside(at, step), ++distance) {
    const Meaning next = meaning(at);
    const bool is_near = distance == 0 || (distance == 1 && meaning(at - step) != Meaning::number);
    if (is_winner(next) || next == Meaning::backed) break;
    if (next == Meaning::wins && is_near && (step > 0 || !is_winner(meaning(at - 1)))) return next;
    if (next == Meaning::result && (step < 0 || is_near)) return next;
    // What follows a name may be its hand: "tied on 6".
    if (step > 0 && next != Meaning::pair && !(next == Meaning::own && word(at) == "my") && !may_be_stake(at))
      return next >= Meaning::bet && next <= Meaning::guess ? Meaning::bet : Meaning::unknown;
    if (step < 0 && words[at].speaks_of_bets() && (next < Meaning::own || is_near)) return Meaning::bet;
  }
  return Meaning::unknown;
}

// As no card or total can.
bool LineWords::may_be_stake(std::size_t index) const {
  return may_be_amount(index) && !is_signed(index) &&
         (meaning(index) == Meaning::money ||
          (word(index).size() > 1 && !(word(index) == "10" && starts_hand(index))));
}

bool LineWords::is_signed(std::size_t index) const {
  return meaning(index) == Meaning::money && (words[index].number == '+' || words[index].number == '-');
}

// "ties", "60 hands, 4 tied", "new player", "dealer change", "table B", "marco_b" or "14T21:05".
bool LineWords::is_other_name(std::size_t index) const {
  const std::string_view gap = gap_before(index);
  const Meaning before = meaning(index - 1);
  if (word(index) == "tied")
    return index > 1 && before == Meaning::number && gap == " " && starts_clause(index - 1);
  // "Tie, push"
  if (word(index) == "push")
    return std::ranges::any_of(
               words, [](const Word& each) { return each.meaning == Meaning::tie && each.text != "push"; }) ||
           (has_meaning(words, Meaning::player) && has_meaning(words, Meaning::banker));
  // "Bet on (Player/Banker/Tie)"
  const std::string_view earlier =
      gap == "/" || gap_before(index + 1) == "/" ? text.substr(0, start(index)) : "";
  if (earlier.rfind('(') + 1 > earlier.rfind(')') + 1 && !is_figure(before) && !starts_hand(index))
    return true;
  if (word(index).size() == 1)
    return (word(index) == "t" && index > 0 && gap.empty() && gap_before(index + 2) == ":") ||
           (gap == "_" && before == Meaning::unknown) ||
           (gap == " " &&
            (before == Meaning::table || before == Meaning::shoe || word(index - 1) == "baccarat"));
  const bool is_of_game =
      text.substr(start(index - (word(index) == "banco" ? 1 : 0))).starts_with("punto banco");
  return is_of_game || word(index) == "ties" || (index == 1 && word(0) == "new") ||
         (word(index) == "dealer" && !starts_hand(index) && meaning(index + 1) != Meaning::wins &&
          meaning(index + 1) != Meaning::draws && before != Meaning::result);
}

bool LineWords::starts_hand(std::size_t index) const {
  std::size_t next = index + 1;
  while (meaning(next) == Meaning::filler && word(next) != "a") ++next;
  if (next >= words.size()) return false;
  return meaning(next) == Meaning::cards || meaning(next) == Meaning::total ||
         (meaning(next) != Meaning::money && !is_winner(meaning(next)) && is_part_of_card(word(next)));
}

// The figure beside a name, as in "$20 on Banker" or "Player pair for 5".
std::optional<std::size_t> LineWords::stake_of(std::size_t index) const {
  const auto next = [this](std::size_t at, int step) {
    do at = beside(at, step);
    while (meaning(at) == Meaning::pair || meaning(at) == Meaning::own || meaning(at) == Meaning::bet);
    return at;
  };
  // "Wager: $75 (Player)", and "Player, $75"
  const std::size_t last = index - (is_currency_word(word(index - 1)) ? 2 : 1);
  const bool follows_bet = meaning(last) == Meaning::money && label_of(last) == Meaning::bet &&
                           !has_meaning(words, Meaning::backed) && !is_announced(index) &&
                           !starts_hand(index);
  const std::size_t before = follows_bet ? last : next(index, -1);
  const std::size_t after = meaning(index + 1) == Meaning::money ? index + 1 : next(index, 1);
  const bool leads = may_be_amount(before) && !is_signed(before) && words[before].number != of_stake;
  const bool follows =
      may_be_amount(after) && !is_signed(after) && gap_before(after).find_first_of(";|.>") == absent;
  if (leads && (meaning(before) == Meaning::money || meaning(index - 1) == Meaning::own || !follows))
    return before;
  return follows && word(after).find_first_not_of("0.,") != absent ? std::optional(after) : std::nullopt;
}

// No word speaks of a bet in "B20 / P / -20" or "150 bank, player won", but something follows from one.
bool LineWords::has_bare_stake(std::size_t index) const {
  const std::size_t stake = stake_of(index).value_or(index);
  // "10@Banker", or the odds in "Banker @ 1.95"
  if (stake != index && gap_before(std::max(stake, index)).find('@') != absent) return true;
  if (meaning(stake) == Meaning::money)
    return meaning(beside(stake, -1)) != Meaning::wins &&
           (stake == index + 1 || label_of(stake) < Meaning::net || label_of(stake) == Meaning::unknown);
  // "Bets: Banker 40, Tie 5"
  const bool is_listed = stake > index && meaning(index - 2) == Meaning::backed &&
                         std::ranges::count(words, "bets", &Word::text) > 0;
  if (!is_listed && !may_be_stake(stake)) return false;
  bool is_its_own = stake > index;  // and not the number of its round
  for (std::size_t i = std::max(stake, index) + 1; i < words.size(); ++i) {
    if (is_winner(meaning(i)) && is_announced(i)) return is_its_own || !starts_hand(index);
    is_its_own = is_its_own || (is_winner(meaning(i)) && !starts_hand(index));
    if (is_its_own &&
        (meaning(i) == Meaning::money ||
         (stake > index && (gap_before(i).ends_with("> ") ||
                            (word(i) == "0" && i + 1 == words.size() && gap_before(i).size() > 1)))))
      return true;
  }
  return stake > index && has_meaning(words, Meaning::backed);
}

std::optional<std::string_view> LineWords::lead_of(std::size_t index) const {
  const auto has_hand = [this](const Word& each) {
    return each.names_side() && starts_hand(&each - words.data());
  };
  if (is_announced(index) || starts_hand(index) || std::ranges::any_of(words, has_hand)) return std::nullopt;
  return is_figure(meaning(index - 1)) ? "" : word(index - 1);
}

void LineWords::mark_name(std::size_t index, const BetLeads& leads) {
  const bool has_other_name = std::ranges::any_of(std::span(words).subspan(index + 1), &Word::names_winner);
  if (word(index) == "bank" && !has_other_name && purpose_of(index, -1) == Meaning::unknown &&
      (word(index + 1) == "roll" || (stake_of(index) == index + 1 && word(index + 1).size() > 2))) {
    words[index].meaning = Meaning::balance;
    if (meaning(index + 1) == Meaning::number) mark_amount(index + 1);
    return;
  }
  if (is_other_name(index)) {
    words[index].meaning = word(index) == "push" ? Meaning::bonus : Meaning::aside;
    return;
  }
  const Meaning led_by = purpose_of(index, -1);
  const Meaning followed_by = purpose_of(index, 1);
  const bool is_led = led_by == Meaning::bet && (words[index - 1].speaks_of_bets() || !starts_hand(index) ||
                                                 word(index + 1).size() > 1);
  const auto lead = leads.empty() ? std::nullopt : lead_of(index);
  // "side=banker amount=20". A tie is announced by its name alone.
  const bool answers_prompt = gap_before(index).find('?') != absent &&
                              std::ranges::any_of(std::span(words).first(index), &Word::speaks_of_bets);
  const bool is_picked =
      answers_prompt ||
      (index == 0 && !has_other_name && meaning(1) == Meaning::bet && meaning(2) == Meaning::money) ||
      (word(index - 1) == "side" && meaning(index + 1) == Meaning::stake) ||
      (lead && leads.contains(*lead) && (!lead->empty() || meaning(index) != Meaning::tie));
  // "Player pair lost", "Banker: lose $5" or "Tie - stake $5"
  const std::size_t next = index + (meaning(index + 1) == Meaning::pair ? 2 : 1);
  const bool has_fate = meaning(next) == Meaning::lost || meaning(next) == Meaning::wins ||
                        meaning(next) == Meaning::stake || word(next) == "push";
  const bool is_settled =
      has_fate && (next > index + 1 || ((meaning(next + 1) == Meaning::money ||
                                         (word(next) == "push" && meaning(index) != Meaning::tie)) &&
                                        gap_before(next).find_first_of(":-") != absent));
  if (led_by <= Meaning::wins || word(index) == "push" ||
      !(is_led || is_picked || is_settled || followed_by == Meaning::bet ||
        ((followed_by != Meaning::wins || may_be_stake(index + 1) || meaning(index + 1) == Meaning::pair) &&
         has_bare_stake(index))))
    return;
  if (const auto stake = stake_of(index);
      stake && !(gap_before(*stake).ends_with("@ ") && meaning(*stake) == Meaning::number))
    words[*stake] = {word(*stake), Meaning::money, of_stake};

  words[index] = {word(index), Meaning::backed, static_cast<int>(meaning(index))};
}

bool LineWords::has_stake_and_winner() const {
  return has_meaning(words, Meaning::backed) && has_meaning(words, Meaning::money) &&
         std::ranges::any_of(words, &Word::names_winner);
}

std::vector<MoneyWord> LineWords::money() const {
  using Is = MoneyWord::Is;
  std::vector<MoneyWord> parts;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (meaning(i) == Meaning::backed) {
      const bool is_pair = meaning(i + 1) == Meaning::pair;
      parts.push_back({Is::bet, {}, read_bet(text.substr(start(i), end(is_pair ? i + 1 : i) - start(i)))});
    } else if ((meaning(i) == Meaning::lost || word(i).starts_with("push")) &&
               meaning(beside(i, 1)) != Meaning::money) {
      parts.push_back({Is::fate});
    }
    // A bankroll ends its line, after words of any kind.
    const bool ends_line = i + 1 == words.size() && meaning(i) == Meaning::number &&
                           meaning(i - 1) == Meaning::unknown && i > 0 && word(i).size() > 2 &&
                           may_be_amount(i);
    const bool follows_arrow = (meaning(i - 1) == Meaning::money || meaning(i - 1) == Meaning::backed) &&
                               gap_before(i).ends_with("> ") && may_be_amount(i);
    if (meaning(i) != Meaning::money && !ends_line && !follows_arrow) continue;
    const auto amount = read_amount(word(i), {.has_decimal_comma = shows_decimal_comma(word(i))});
    const Meaning label = label_of(i);
    if (!amount || label == Meaning::commission) continue;
    const bool is_of_result = meaning(beside(i, -1)) == Meaning::wins || label == Meaning::lost;
    const Is is =
        label == Meaning::balance ? Is::balance
        : label == Meaning::bet || label == Meaning::stake || (words[i].number == of_stake && !is_of_result)
            ? Is::stake
        : is_signed(i) || label == Meaning::lost || label == Meaning::net ? Is::gain
        : label == Meaning::unknown                                       ? Is::other
                                                                          : Is::paid;
    parts.push_back(
        {is, (is_signed(i) ? words[i].number == '-' : label == Meaning::lost) ? -*amount : *amount});
  }
  return parts;
}

}  // namespace baccarat::history
