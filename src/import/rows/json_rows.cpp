#include "import/rows/json_rows.hpp"

#include <algorithm>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/cells/cell_text.hpp"
#include "import/cells/words.hpp"
#include "import/layout/profile.hpp"
#include "import/limits.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

// An array with more values than this is a list of rounds, and not one round or one hand.
constexpr std::size_t most_in_row = 64;
constexpr std::size_t longest_key = 100;

bool is_results(std::string_view value) {
  const std::string text = fold(value);
  return read_winner(text) || !read_run(text).empty();
}

bool is_one_card(std::string_view value) {
  const std::string text = fold(value);
  const auto cards = read_cards(without_zero_decimals(text));
  return is_blank(text) || (cards && cards->size() == 1);
}

std::string joined(const std::vector<Member>& members) {
  std::string text;
  for (const Member& member : members) {
    if (!is_blank(fold(member.value))) append_part(text, without_zero_decimals(member.value));
  }
  return text;
}

std::string_view value_of(const std::vector<Member>& members, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    for (const Member& member : members) {
      if (equals_ignoring_case(member.path, key)) return member.value;
    }
  }
  return {};
}

// {"rank":"A","suit":"hearts"}
std::optional<std::string> card_in(const std::vector<Member>& members) {
  std::string card(value_of(members, {"rank", "r", "face", "code", "card", "name", "value"}));
  if (card.empty() || !is_one_card(card)) return std::nullopt;
  const std::string suited = card + " " + std::string(value_of(members, {"suit", "s"}));
  return is_one_card(suited) ? suited : card;
}

}  // namespace

bool is_bet_and_fate(const std::vector<Member>& members) {
  int sides = 0;
  int fates = 0;
  for (const Member& member : members) {
    const Kinds kinds = kinds_of(member.value);
    const bool names_side = is_kind(kinds, Kind::winner) && !is_kind(kinds, Kind::fate);
    const Role role = hint_of(member.path).role;
    if (role.field == Field::winner ? names_side : role.tells_result()) return false;
    // {"side":"player","total":7,"result":"won"} is one hand of a round.
    if (means_only(member.path, Meaning::total)) return false;
    sides += names_side ? 1 : 0;
    fates += is_kind(kinds, Kind::fate) ? 1 : 0;
  }
  // A bet on Tie reads as a push.
  return fates > 0 && sides + fates > 1;
}

const Hint& JsonRows::hint(const std::string& path) {
  if (hints_.size() > max_columns) hints_.clear();
  const auto found = hints_.find(path);
  return found != hints_.end() ? found->second : hints_.emplace(path, hint_of(path)).first->second;
}

bool JsonRows::is_round(const std::vector<Member>& members) {
  if (is_bet_log_ && is_bet_and_fate(members)) return true;
  BySide<bool> has;
  int hands = 0;
  for (const Member& member : members) {
    const Hint named = hint(member.path);
    const Role role = named.role;
    if (role.field == Field::winner && is_results(member.value)) return true;
    if (role.has_side() && role.tells_result()) has[role.side] = true;
    if (role.has_side() || named.is_bet || member.value.size() < 3) continue;
    const Kinds kinds =
        has_object_rows_ && role.field == Field::none && !rows_are_unnamed_ ? 0 : kinds_of(member.value);
    if (role.field == Field::dealt && is_kind(kinds, Kind::dealt)) return true;
    hands += is_kind(kinds, Kind::hand) ? 1 : 0;
  }
  if (has.player && has.banker) return true;
  rows_are_unnamed_ = rows_are_unnamed_ || hands > 1;
  return hands > 1;
}

void JsonRows::open(bool is_array, std::int64_t line) {
  bool is_aside = false;
  bool lists_bets = false;
  if (!open_.empty()) {
    const Container& parent = open_.back();
    is_aside = parent.is_aside;
    // A list of bets at the top may be the history itself. Further in, it belongs to a round.
    if (!parent.is_array && !is_aside && hint(parent.key).is_bet) {
      is_aside = open_.size() > 1 || has_meaning(words_of_name(parent.key), Meaning::aside) ||
                 is_round(parent.members);
      lists_bets = means_only(parent.key, Meaning::bet);
    }
  }
  open_.push_back({.is_array = is_array, .is_aside = is_aside, .lists_bets = lists_bets, .line = line});
}

void JsonRows::key(std::string_view name) { open_.back().key = name.substr(0, longest_key); }

void JsonRows::value(std::string_view text, std::int64_t line) {
  if (open_.empty()) return give_row({{"", std::string(text)}}, line);
  add({"", std::string(text)}, line);
}

void JsonRows::add(Member member, std::int64_t line) {
  Container& parent = open_.back();
  if (!parent.is_array) member.path = member.path.empty() ? parent.key : parent.key + "." + member.path;
  member.path.resize(std::min(member.path.size(), 2 * longest_key));
  parent.bytes += member.value.size();
  if (parent.members.size() < max_columns &&
      (parent.bytes <= 2 * max_line_bytes || member.value.size() < longest_key)) {
    parent.members.push_back(std::move(member));
    parent.lines.push_back(line);
  }
  if (parent.is_array &&
      (parent.has_rows || parent.members.size() > most_in_row || parent.bytes > max_line_bytes))
    give_each(parent);
}

void JsonRows::close() {
  Container closed = std::move(open_.back());
  open_.pop_back();
  if (closed.has_rows) {
    if (closed.is_array) sink_.end_of_list();
    if (!open_.empty()) open_.back().has_rows = true;
  } else if (closed.is_array) {
    close_array(std::move(closed));
  } else {
    close_object(std::move(closed));
  }
}

void JsonRows::close_array(Container array) {
  const auto all = [&array](auto is_wanted) {
    return std::ranges::all_of(array.members, is_wanted, &Member::value);
  };
  const bool in_object = !open_.empty() && !open_.back().is_array;
  const bool of_side = in_object && hint(open_.back().key).role.has_side();
  const bool has_paths =
      std::ranges::any_of(array.members, [](const Member& member) { return !member.path.empty(); });
  if (has_paths && !open_.empty()) {
    for (Member& member : array.members) add(std::move(member), array.line);
  } else if (!of_side && !array.is_aside && !array.members.empty() && all(is_results) &&
             !(in_object && is_round(open_.back().members))) {
    give_each(array);
    if (!array.has_rows) return;
    sink_.end_of_list();
    if (!open_.empty()) open_.back().has_rows = true;
  } else if (in_object || (!open_.empty() && all(is_one_card))) {
    add({"", joined(array.members)}, array.line);
  } else if (!array.is_aside && !array.members.empty()) {
    has_object_rows_ ? sink_.passed_over(array.line) : give_row(std::move(array.members), array.line);
  }
}

void JsonRows::close_object(Container object) {
  // Rounds may be members of an object too, under keys such as "17" or "round 17".
  const bool is_element =
      open_.empty() || open_.back().is_array ||
      (std::ranges::any_of(open_.back().key, is_digit) && !hint(open_.back().key).role.has_side());
  if (is_element && !object.is_aside && is_round(object.members)) {
    has_object_rows_ = true;
    return give_row(std::move(object.members), object.line);
  }
  if (const auto card =
          open_.empty() || object.members.size() > most_in_row / 8 ? std::nullopt : card_in(object.members);
      card && (open_.back().is_array || !value_of(object.members, {"suit", "s"}).empty())) {
    return add({"", *card}, object.line);
  }
  // {"side":"player","cards":[…]}
  const std::string side = fold(value_of(object.members, {"side", "name", "role", "type", "hand", "owner"}));
  const auto side_words = words_of(side);
  if (!open_.empty() && (!open_.back().is_array ||
                         (side_words.size() == 1 && side_words[0].names_side() && !object.is_aside))) {
    for (Member& member : object.members) {
      if (open_.back().is_array && fold(member.value) == side) continue;
      if (open_.back().is_array) member.path.insert(0, side + ".");
      add(std::move(member), object.line);
    }
  } else if (open_.empty() || open_.back().has_rows) {
    if (!object.is_aside) give_row(std::move(object.members), object.line);
  } else if (open_.back().others.size() < most_in_row) {
    const auto marks_shoe = [](const Member& member) { return is_shoe_mark(member.value); };
    if (std::ranges::none_of(object.members, marks_shoe)) open_.back().others.push_back(object.line);
  }
}

void JsonRows::give_row(std::vector<Member> members, std::int64_t line) {
  if (!open_.empty()) {
    Container& parent = open_.back();
    parent.has_rows = true;
    for (const std::int64_t other : std::exchange(parent.others, {})) sink_.passed_over(other);
    if (parent.is_array && !parent.members.empty()) give_each(parent);
  }
  sink_.row(std::move(members), line);
}

void JsonRows::give_each(Container& array) {
  const auto members = std::exchange(array.members, {});
  const auto lines = std::exchange(array.lines, {});
  array.bytes = 0;
  if (array.is_aside) return;
  // Beside whole rounds, a list of results tells the same rounds again.
  if (!array.has_rows && (has_object_rows_ || array.lists_bets || !is_results(members.front().value)))
    return sink_.passed_over(array.line);
  array.has_rows = true;
  for (std::size_t i = 0; i < members.size(); ++i) sink_.row({{"winner", members[i].value}}, lines[i]);
}

}  // namespace baccarat::history
