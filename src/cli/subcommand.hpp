#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/cli.hpp"
#include "rules/rule_set.hpp"

// What a command of the program is made of. Only cli.cpp sees the argument parser.
namespace baccarat::cli {

// Ends the command with Exit::unusable and this message on standard error.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

Exit report_failure(const Failure& failure, Console& console);

// The value, or a Failure that starts with `place`, such as "--decks".
template <class T>
T or_fail(Parsed<T> parsed, std::string_view place = {}) {
  if (!parsed) throw Failure(std::string(place) + (place.empty() ? "" : ": ") + parsed.error().message);
  return std::move(*parsed);
}

struct Option {
  std::string name;   // "--seed", or a positional argument: "FILE", or "[FILE]" if it may be left out
  std::string value;  // the value's name in the help; an option with none is a flag
  std::string help;
  bool repeats = false;
  std::string letter;  // "-o"
};

enum class Decks : std::uint8_t { of_a_shoe, or_infinite };

class Arguments {
public:
  void add(const std::string& name, std::vector<std::string> values) { given_[name] = std::move(values); }

  bool has(const std::string& name) const { return given_.contains(name); }
  std::optional<std::string> value(const std::string& name) const;
  std::vector<std::string> values(const std::string& name) const;

  // Fails unless the value is a whole number in the range. 1,000 and 1_000 are both a thousand.
  std::optional<std::uint64_t> number(const std::string& name, std::uint64_t lowest,
                                      std::uint64_t highest) const;

  bool json() const { return has("--json"); }

  // The default rules, changed by whichever of the options below were given.
  Rules rules(Decks decks = Decks::of_a_shoe) const;

  OwnBets own_bets = OwnBets::none;  // from the file that --bets names

private:
  std::map<std::string, std::vector<std::string>> given_;
};

Option json_option();
Option rules_option();
Option decks_option(Decks decks = Decks::of_a_shoe);
Option bets_option();

// Adds all that Arguments::rules() reads.
std::vector<Option> with_terms(std::vector<Option> options, Option rules = rules_option(),
                               Option decks = decks_option());

struct Subcommand {
  std::string name;  // "deal", or "lesson check" for one inside a group
  std::string summary;
  std::string footer;  // examples, for the end of its help
  std::vector<Option> options;
  Exit (*run)(const Arguments& arguments, Console& console) = nullptr;
};

}  // namespace baccarat::cli
