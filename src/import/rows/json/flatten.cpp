#include "import/rows/json/flatten.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/cells/cell_text.hpp"
#include "import/cells/words.hpp"
#include "import/limits.hpp"

namespace baccarat::history {
namespace {

using Node = Tape::Node;
using Type = Tape::Type;

constexpr std::size_t longest_key = 100;
// A longer list inside a round has a row source of its own.
constexpr std::size_t most_items_apart = 16;

std::string plain_path(std::string_view path) {
  std::string plain;
  std::string folded = fold(path.starts_with('$') ? path.substr(1) : path);
  for (std::size_t at = 0; (at = folded.find("[*]")) != std::string::npos;) folded.erase(at, 3);
  std::ranges::replace_if(
      folded, [](char c) { return c == '[' || c == ']'; }, '.');
  for (const std::string_view step : split(folded, '.')) append_part(plain, step, ".");
  return "." + plain;
}

std::optional<Node> member(const Tape& tape, Node object, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    for (Node node = object + 1; node < tape.after(object); node = tape.after(node)) {
      const std::string_view own = tape.key_of(node);
      if (own.size() == key.size() && equals_ignoring_case(own, key) && !tape.text(node).empty()) return node;
    }
  }
  return std::nullopt;
}

bool is_one_card(std::string_view text) {
  if (plain_card(text)) return true;
  const auto cards = read_cards(fold(text));
  return cards && cards->size() == 1;
}

// {"rank":"A","suit":"hearts"}
bool append_card(std::string& text, const Tape& tape, Node object) {
  auto rank = member(tape, object, {"rank", "r", "face", "code", "card", "name"});
  // A rank with its suit is a card under any key.
  for (Node node = object + 1; !rank && node < tape.after(object); node = tape.after(node)) {
    if (plain_card(tape.text(node)).value_or(Card{}).suit != Suit::unknown) rank = node;
  }
  if (!rank) rank = member(tape, object, {"value", "cardname", "card_name", "cardvalue", "card_value"});
  const std::string_view card = rank ? without_zero_decimals(tape.text(*rank)) : "";
  if (!is_one_card(card)) return false;
  text += card;
  const auto suit = member(tape, object, {"suit", "s"});
  if (suit && is_one_card(std::string(card).append(tape.text(*suit).substr(0, longest_key)))) {
    // A suit that is a number is somebody's code, and would read as part of the rank.
    if (!is_digit(tape.text(*suit)[0])) text += tape.text(*suit);
  }
  return true;
}

// {"side":"player","cards":[…]}
std::optional<Node> side_label(const Tape& tape, Node object) {
  const auto label = member(tape, object, {"side", "name", "role", "type", "hand", "owner"});
  const std::string text = label ? fold(tape.text(*label)) : "";
  const auto words = words_of(text);
  return words.size() == 1 && words[0].names_side() ? label : std::nullopt;
}

}  // namespace

bool is_path_to(std::string_view path, std::string_view wanted) {
  return plain_path(path).ends_with(plain_path(wanted));
}

Flattener::Flattener(RowSink& sink, std::vector<std::string> wanted)
    : sink_(sink), wanted_(std::move(wanted)), paths_(1) {}

void Flattener::begin(const Tape& tape, std::int64_t line) {
  tape_ = &tape;
  row_.line = line;
  row_.cells.assign(columns_, {});
  joined_.clear();
  // So that the cells in it stay in place.
  if (joined_.capacity() < tape.bytes()) joined_.reserve(tape.bytes());
}

void Flattener::give_row() {
  sink_.row(row_);
  row_.starts_list = false;
}

void Flattener::add_member(Node node, std::string_view key) { add(child(paths_.front(), key), node); }

void Flattener::add_key(std::string_view key) {
  if (Path* const path = child(paths_.front(), "#")) put(*path, key);
}

void Flattener::add_cell(Node node) {
  if (row_.cells.size() == max_columns) return;
  row_.cells.push_back(tape_->type(node) == Type::scalar ? trim(tape_->text(node))
                                                         : joined(node).value_or("…"));
}

Flattener::Path* Flattener::child(Path& parent, std::string_view step) {
  step = step.substr(0, longest_key);
  for (std::size_t tries = parent.children.size(); tries > 0; --tries) {
    if (parent.next_child >= parent.children.size()) parent.next_child = 0;
    Path* const known = parent.children[parent.next_child++];
    if (known->step == step) return known;
  }
  std::string name =
      parent.name + (parent.name.empty() || step.starts_with('[') ? "" : ".") + std::string(step);
  // Half the room is kept for names that mean something, in case a file has keys without end.
  const bool is_crowded = paths_.size() >= max_columns / 2;
  if (paths_.size() >= max_columns || (is_crowded && has_meaning(words_of_name(name), Meaning::unknown))) {
    sink_.left_out(name);
    return nullptr;
  }
  const auto is_wanted_apart = [&name](const std::string& wanted) {
    const std::size_t last = wanted.find_last_of(".[");
    return last != std::string::npos && is_digit(wanted[last + 1]) &&
           (is_path_to(name, wanted.substr(0, last)) || is_path_to(wanted.substr(0, last), name));
  };
  Path& path = paths_.emplace_back();
  path.step = step;
  path.is_of_bets = parent.is_of_bets || speaks_of_bets(words_of_name(step));
  path.is_taken_apart = std::ranges::any_of(wanted_, is_wanted_apart);
  path.name = std::move(name);
  parent.children.push_back(&path);
  parent.next_child = parent.children.size();
  return &path;
}

void Flattener::add(Path* path, Node node) {
  if (path == nullptr) return;
  if (tape_->type(node) == Type::scalar) return put(*path, tape_->text(node));
  if (tape_->type(node) == Type::array) return add_list(*path, node);
  const std::size_t start = joined_.size();
  if (member(*tape_, node, {"suit", "s"}) && append_card(joined_, *tape_, node))
    return put(*path, std::string_view(joined_).substr(start));
  add_members(*path, node);
}

void Flattener::add_members(Path& path, Node object, std::optional<Node> left_out) {
  for (Node node = object + 1; node < tape_->after(object); node = tape_->after(node)) {
    if (node != left_out) add(child(path, tape_->key_of(node)), node);
  }
}

void Flattener::add_list(Path& path, Node list) {
  const Node end = tape_->after(list);
  const bool lists_bets = path.is_of_bets && (list + 1 == end || tape_->type(list + 1) == Type::object);
  if (const auto cell = path.is_taken_apart || lists_bets ? std::nullopt : joined(list))
    return put(path, *cell);
  // One bet too many shows the reader that the limit is passed.
  const std::size_t most_items = lists_bets ? max_bets_in_round + 1 : most_items_apart;
  std::size_t index = 0;
  for (Node node = list + 1; node < end && index < most_items; node = tape_->after(node), ++index) {
    if (tape_->type(node) != Type::object) {
      add(child(path, std::to_string(index)), node);
    } else if (const auto label = path.is_of_bets ? std::nullopt : side_label(*tape_, node)) {
      if (Path* const side = child(path, fold(tape_->text(*label)))) add_members(*side, node, label);
    } else {
      add(child(path, "[" + std::to_string(index) + "]"), node);
    }
  }
}

std::optional<std::string_view> Flattener::joined(Node list) {
  const std::size_t start = joined_.size();
  if (tape_->type(list) == Type::object && append_card(joined_, *tape_, list))
    return std::string_view(joined_).substr(start);
  for (Node node = list + 1; node < tape_->after(list); node = tape_->after(node)) {
    const std::string_view text = tape_->text(node);
    const bool is_plain = plain_card(text).has_value();
    const bool is_scalar = tape_->type(node) == Type::scalar;
    if (is_scalar && !is_plain && is_blank(fold(text))) continue;
    if (joined_.size() > start) joined_ += ' ';
    if (is_scalar) {
      joined_ += is_plain ? text : without_zero_decimals(text);
    } else if (tape_->type(node) == Type::array || !append_card(joined_, *tape_, node)) {
      joined_.resize(start);
      return std::nullopt;
    }
  }
  return std::string_view(joined_).substr(start);
}

void Flattener::put(Path& path, std::string_view cell) {
  cell = trimmed(cell);
  if (!path.column) {
    path.column = columns_++;
    row_.cells.resize(columns_);
    sink_.key(path.name);
  }
  row_.cells[*path.column] = cell;
}

}  // namespace baccarat::history
