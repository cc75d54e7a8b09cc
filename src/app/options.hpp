#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/modes.hpp"
#include "app/preferences.hpp"
#include "roads/roads.hpp"
#include "table/settings.hpp"
#include "text/colours.hpp"

// What an address or an element asks for.
namespace baccarat {

// The options that decide what is dealt. A change to any of them starts the mode again.
struct GameOptions {
  Mode mode = Mode::play;
  std::vector<Card> cards;
  std::optional<std::uint64_t> seed;
  std::optional<RuleSet> rules;
  std::optional<int> decks;
  std::optional<Money> chips;
  std::optional<TableKind> table;
  std::optional<HousePays> pays;
  OwnBets own_bets = OwnBets::none;
  std::string side_bets;  // may name a bet whose file is still to come
  std::string bet;
  std::vector<Result> results;
  std::optional<Road> road;
  std::optional<int> cut;
  std::string test;
  std::string lesson;
  std::string drill;
  std::string src;
  std::optional<std::string> source;  // the text of `src`, or of an inline lesson

  bool operator==(const GameOptions&) const = default;
  Settings applied_to(Settings settings) const;
};

// The element's attributes, or the page's query parameters.
struct Options {
  GameOptions game;
  bool embedded = false;
  std::optional<ThemeChoice> theme;
  std::optional<Speed> speed;
  HostColours colours;
  bool has_language = false;  // the page has named one, which comes before the person's choice
};

// Passes over names that it does not know, since links gather parameters that are not ours.  `bets-source` is
// the text of a file of bets.
std::optional<Error> set_option(Options& options, std::string_view name, std::string_view value);

struct OptionFault {
  std::string attribute;
  std::string cause;
};

// The options that have come since the last start.
struct NextOptions {
  void take(std::string_view name, std::string_view value);
  void refuse(std::string_view name, std::string_view cause) {
    fault = {std::string(name), std::string(cause)};
  }

  // Why a mode cannot begin with them.
  std::optional<OptionFault> check() const;

  Options options;
  std::optional<OptionFault> fault;
  std::string pays;  // may name a bet whose file is still to come
};

}  // namespace baccarat
