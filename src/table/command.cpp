#include "table/command.hpp"

#include <array>

#include "table/settings.hpp"
#include "table/shuffle.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr auto verb_names = std::to_array<std::string_view>(
    {"buy", "offer", "bet", "remove", "undo", "clear", "double", "repeat", "look", "turn", "pass", "leave",
     "deal", "next", "finish", "shuffle", "stack", "table"});

std::string_view name(Verb verb) { return verb_names[static_cast<std::size_t>(verb)]; }

Error usage(const Command& command) {
  const std::string key = key_of("usage.", name(command.verb));
  return {has_text(key) ? tr(key) : tr("usage.alone", name(command.verb))};
}

// Reads the bet, the amount or both.
Parsed<Command> with_stake(Command command, Words words, const Rules& rules) {
  const bool has_bet = command.verb == Verb::bet || command.verb == Verb::remove;
  const bool has_amount = command.verb != Verb::remove;
  if (words.size() < (has_bet && has_amount ? 2 : 1) || (!has_bet && words.size() > 1)) return usage(command);
  if (has_bet) {
    const auto bet = parse_bet(join(words.first(words.size() - (has_amount ? 1 : 0)), " "), rules);
    if (!bet) return bet.error();
    command.bet = *bet;
  }
  if (has_amount) {
    const auto amount = parse_money(words.back());
    if (!amount) return amount.error();
    command.amount = *amount;
  }
  return command;
}

Parsed<Command> with_hand(Command command, Words words) {
  if (words.empty()) return command;
  const auto side = index_of(words[0], Words(winner_names).first(2));
  if (!side || words.size() > (command.verb == Verb::pass ? 1 : 2)) return usage(command);
  command.side = static_cast<Side>(*side);
  if (words.size() == 2) {
    const auto card = parse_int(words[1], 1, Hand::max_size);
    if (!card) return usage(command);
    command.card = *card - 1;
  }
  return command;
}

Parsed<Command> with_steps(Command command, Words words) {
  const auto steps = words.empty() ? 1 : parse_int(words[0], 1, max_dealer_steps);
  if (!steps || words.size() > 1) return usage(command);
  command.steps = *steps;
  return command;
}

Parsed<Command> with_seed(Command command, Words words) {
  for (const std::string_view word : words) {
    const auto parts = split(word, '=');
    const std::string key = lower_case(parts.front());
    const auto number = parse_unsigned(parts.back());
    if (parts.size() != 2 || !number) return usage(command);
    if (key == "seed") {
      command.seed = number;
    } else if (key == "shoe") {
      command.shoe = number;
    } else if (key != "version") {
      return usage(command);
    } else if (*number != shuffle_version) {
      return Error{tr("error.shuffle-version", cited(parts.back()), shuffle_version)};
    }
  }
  return command;
}

Parsed<Command> with_cards(Command command, Words words) {
  auto cards = parse_cards(join(words, " "));
  if (!cards) return cards.error();
  if (cards->empty()) return usage(command);
  if (cards->size() > max_scripted_cards)
    return Error{tr("error.too-many-cards", cards->size(), max_scripted_cards)};
  command.cards = std::move(*cards);
  return command;
}

Parsed<Command> with_table_options(Command command, Words words, const Rules& rules) {
  if (words.empty()) return usage(command);
  command.options = join(words, " ");
  const auto settings = with_options({.rules = rules}, command.options);
  if (!settings) return settings.error();
  return command;
}

Parsed<Command> with_arguments(const Command& command, Words words, const Rules& rules) {
  switch (command.verb) {
    case Verb::buy:
    case Verb::offer:
    case Verb::bet:
    case Verb::remove: return with_stake(command, words, rules);
    case Verb::look:
    case Verb::turn:
    case Verb::pass: return with_hand(command, words);
    case Verb::next: return with_steps(command, words);
    case Verb::shuffle: return with_seed(command, words);
    case Verb::stack: return with_cards(command, words);
    case Verb::table: return with_table_options(command, words, rules);
    default: return words.empty() ? Parsed<Command>(command) : usage(command);
  }
}

}  // namespace

std::string seat_prefix(int seat) { return seat == home_seat ? "" : "seat " + std::to_string(seat) + " "; }

std::string to_text(const Command& command) {
  const Verb verb = command.verb;
  std::string text = seat_prefix(command.seat).append(name(verb));
  if (verb == Verb::bet || verb == Verb::remove) append_part(text, name(command.bet));
  if (verb == Verb::bet || verb == Verb::buy || verb == Verb::offer)
    append_part(text, to_text(command.amount));
  if (command.side) append_part(text, name(*command.side));
  if (command.side && command.card) append_part(text, std::to_string(*command.card + 1));
  if (command.steps > 1) append_part(text, std::to_string(command.steps));
  if (command.seed) text += " seed=" + std::to_string(*command.seed);
  if (command.shoe) text += " shoe=" + std::to_string(*command.shoe);
  if (command.seed) text += " version=" + std::to_string(shuffle_version);
  append_part(text, to_text(command.cards));
  append_part(text, command.options);
  return text;
}

Parsed<Command> parse_command(std::string_view text, const Rules& rules) {
  const auto all_words = split_words(text);
  Words words = all_words;
  Command command;
  const bool names_seat = !words.empty() && equals_ignoring_case(words[0], "seat");
  if (names_seat) {
    const auto seat = words.size() > 2 ? parse_int(words[1], 1, seat_count) : std::nullopt;
    if (!seat) return Error{tr("usage.seat", seat_count)};
    command.seat = *seat;
    words = words.subspan(2);
  }
  const std::string_view first = words.empty() ? "" : words[0];
  const auto verb = index_of(first, verb_names);
  if (!verb) return Error{tr("error.command", cited(first), join(verb_names, ", "))};
  command.verb = static_cast<Verb>(*verb);
  if (names_seat && !is_by_seat(command.verb)) return Error{tr("error.not-by-seat", name(command.verb))};
  return with_arguments(command, words.subspan(1), rules);
}

}  // namespace baccarat
