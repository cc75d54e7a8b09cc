#include "app/options.hpp"

#include "table/command.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

template <class T>
Parsed<T> parse_choice(std::string_view text, Words names) {
  if (const auto index = index_of(text, names)) return static_cast<T>(*index);
  return Error{tr("option.choice", cited(text), join(names, ", "))};
}

Parsed<ThemeChoice> parse_theme(std::string_view text) {
  if (equals_ignoring_case(text, "auto")) return ThemeChoice::system;
  if (equals_ignoring_case(text, "high-contrast")) return ThemeChoice::contrast;
  return parse_choice<ThemeChoice>(text, theme_names);
}

Parsed<std::uint64_t> parse_seed(std::string_view text) {
  if (const auto seed = parse_unsigned(text)) return *seed;
  return Error{tr("option.seed", cited(text))};
}

Parsed<std::vector<Card>> parse_shoe(std::string_view text) {
  auto cards = parse_cards(text);
  if (cards && cards->size() > max_scripted_cards) {
    return Error{tr("error.too-many-cards", cards->size(), max_scripted_cards)};
  }
  return cards;
}

Parsed<std::uint32_t> parse_colour(std::string_view text) {
  const std::string digits = lower_case(text.substr(text.starts_with('#') ? 1 : 0));
  constexpr std::string_view hex = "0123456789abcdef";
  if ((digits.size() != 3 && digits.size() != 6) || digits.find_first_not_of(hex) != std::string::npos) {
    return Error{tr("option.colour", cited(text))};
  }
  std::uint32_t colour = 0;
  for (const char digit : digits) {
    const auto value = static_cast<std::uint32_t>(hex.find(digit));
    colour = digits.size() == 3 ? colour << 8U | value * 0x11 : colour << 4U | value;
  }
  return colour;
}

}  // namespace

Settings GameOptions::applied_to(Settings settings) const {
  settings.kind = table.value_or(settings.kind);
  settings.rules.set = rules.value_or(settings.rules.set);
  settings.rules.decks = decks.value_or(settings.rules.decks);
  return settings;
}

std::optional<Error> set_option(Options& options, std::string_view name, std::string_view value) {
  GameOptions& game = options.game;
  if (name == "source") game.source = value;
  value = trim(value);
  if (name == "embedded") options.embedded = value != "0";
  if (name == "lesson") game.lesson = value;
  if (name == "drill") game.drill = value;
  if (name == "src") game.src = value;
  if (value.empty()) return std::nullopt;
  if (name == "mode") return assign(game.mode, parse_choice<Mode>(value, mode_names));
  if (name == "cards") return assign(game.cards, parse_shoe(value));
  if (name == "seed") return assign(game.seed, parse_seed(value));
  if (name == "rules") return assign(game.rules, parse_rule_set(value));
  if (name == "decks") return assign(game.decks, parse_decks(value));
  if (name == "chips") return assign(game.chips, parse_money_up_to(max_table_amount, value));
  if (name == "table") return assign(game.table, parse_choice<TableKind>(value, table_kind_names));
  if (name == "theme") return assign(options.theme, parse_theme(value));
  if (name == "speed") return assign(options.speed, parse_choice<Speed>(value, speed_names));
  if (name == "felt") return assign(options.felt, parse_colour(value));
  if (name == "accent") return assign(options.accent, parse_colour(value));
  return std::nullopt;
}

}  // namespace baccarat
