// Every key that the source can ask for is in the catalogue. A call whose key cannot be followed fails too.

#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "app/game.hpp"
#include "app/odds/odds_desk.hpp"
#include "app/play/controls.hpp"
#include "app/play/guests.hpp"
#include "app/play/houses.hpp"
#include "roads/roads.hpp"
#include "rules/bet_file.hpp"
#include "sim/report.hpp"
#include "sim/simulation_job_json.hpp"
#include "text/catalogue.hpp"
#include "text/colours.hpp"
#include "text/strings.hpp"
#include "tournament/heat.hpp"
#include "tutor/drill_items.hpp"
#include "tutor/glossary.hpp"
#include "tutor/lesson.hpp"

namespace baccarat {
namespace {

using Names = std::vector<std::string>;
constexpr std::size_t nowhere = std::string_view::npos;

Names all(Words names) { return {names.begin(), names.end()}; }

Names numbers(int first, int last) {
  Names names;
  for (int number = first; number <= last; ++number) names.push_back(std::to_string(number));
  return names;
}

template <class Enum>
Names names_up_to(Enum last) {
  Names names;
  for (int i = 0; i <= static_cast<int>(last); ++i) names.emplace_back(name(static_cast<Enum>(i)));
  return names;
}

Names with_endings(Words names, const Names& endings) {
  Names keys;
  for (const std::string_view each : names) {
    for (const std::string& ending : endings) keys.push_back(std::string(each) + ending);
  }
  return keys;
}

// A ladder is shown as its own stakes.
Names worded_systems() {
  Names names = all(system_names);
  std::erase_if(names, [](const std::string& each) { return parse_system(each)->method == Method::ladder; });
  return names;
}

// The ties on a total share one sentence.
Names worded_bets() {
  Names names = all(bet_names);
  std::erase_if(names, [](const std::string& each) { return is_tie_on_total(*parse_bet(each)); });
  return names;
}

// As src/rules/shipped.bets names them.
Names tier_keys() {
  Names names;
  for (const Definition& bet : shipped_definitions()) {
    for (const Tier& tier : bet.tiers) {
      if (!tier.label.empty()) names.emplace_back(split_words(tier.label)[0]);
    }
  }
  return names;
}

// What may follow each prefix. A family with none is asked for through has_text(), or only makes ids.
const std::map<std::string, Names, std::less<>> families{
    {"about-table.", {"mini", "big", "macau", "las-vegas", "london"}},
    {"action.", all(intent_names)},
    {"action-name.", {}},
    {"banker-pays.", all(rule_set_names)},
    {"bet.", all(bet_names)},
    {"course.", all(lesson_names)},
    {"drill.", with_endings(drill_names, {"", ".about"})},
    {"figure.about.", names_up_to(all_roads.back())},
    {"figure.colour.", all(HostColours::names)},
    {"go-to-table.", all(table_kind_names)},
    {"heat.place.", numbers(1, seat_count)},
    {"heat.stage.", all(tournament::stage_names)},
    {"heat.won.", all(tournament::stage_names)},
    {"habit.", all(habit_names)},
    {"letter.", {"B", "P", "T"}},
    {"number.", numbers(0, 9)},
    {"count.way.", all(count_way_names)},
    {"odds.page.", all(odds_page_names)},
    {"pick.kind.", all(pick_kind_names)},
    {"pick.rule.", all(pick_kind_names)},
    {"pair-dot.", names_up_to(Side::banker)},
    {"rank.", {"0", "A", "J", "Q", "K"}},
    {"refusal.", names_up_to(Objection::needs_seed)},
    {"regular.", numbers(1, regular_count)},
    {"road.", names_up_to(all_roads.back())},
    {"roads.", names_up_to(all_roads.back())},
    {"role.", {}},
    {"rule-set.", all(rule_set_names)},
    {"sim.dial.", all(dial_names)},
    {"sim.no-interval.", all(no_interval_names)},
    {"sim.recorded.", all(ending_names)},
    {"sim.save.", all(export_names)},
    {"speed.", all(speed_names)},
    {"streak-back.", numbers(1, 3)},
    {"suit.", {"S", "H", "D", "C"}},
    {"system.", worded_systems()},
    {"system.rule.", worded_systems()},
    {"tab.", all(tab_names)},
    {"table-kind.", all(table_kind_names)},
    {"term.", with_endings(glossary_terms(), {"", ".means"})},
    {"theme.", all(theme_names)},
    {"usage.", {}},
    {"wins-when.", worded_bets()},
    {"tier.", tier_keys()},
    {"casino-name.", {}},
    {"end-shows.", numbers(0, 2)},
    {"house.", all(house_names)},
    {"score.card.", numbers(1, 3)},
    {"score.won.", all(winner_names)},
    {"side-shows.", {"0", "2", "3", "4"}},
};

// Up to the first of `ends` that is outside all brackets and strings.
std::string_view expression_at(std::string_view code, std::size_t start, std::string_view ends) {
  int depth = 0;
  std::size_t at = start;
  for (; at < code.size() && (depth > 0 || ends.find(code[at]) == nowhere); ++at) {
    if (code[at] == '"') at = std::min(code.find('"', at + 1), code.size() - 1);
    if (std::string_view("([{").find(code[at]) != nowhere) ++depth;
    if (std::string_view(")]}").find(code[at]) != nowhere) --depth;
  }
  return code.substr(start, at - start);
}

std::vector<std::string_view> literals_in(std::string_view code) {
  std::vector<std::string_view> found;
  const auto parts = split(code, '"');
  // Each stretch between two quotation marks, since an escaped one would turn strings and code inside out.
  for (std::size_t i = 1; i + 1 < parts.size(); ++i) {
    const bool is_key_like = parts[i].find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == nowhere;
    if (is_key_like && parts[i].find('.') != nowhere && parts[i].front() != '.') found.push_back(parts[i]);
  }
  return found;
}

bool is_in_name(char c) { return c == '_' || std::isalnum(static_cast<unsigned char>(c)) != 0; }

// What a variable was last set to above `before`.
std::string_view definition_of(std::string_view variable, std::string_view code, std::size_t before) {
  std::size_t latest = 0;
  for (const char* sign : {" =", "{"}) {
    const std::size_t at = code.rfind(" " + std::string(variable) + sign, before);
    if (at != nowhere) latest = std::max(latest, at);
  }
  return latest == 0 ? "" : expression_at(code, latest, ";");
}

struct Findings {
  std::set<std::string> faults;
  int calls = 0;

  void ask(std::string_view literal) {
    const bool is_known = literal.ends_with('.') ? families.contains(literal) : has_text(literal);
    if (!is_known) faults.emplace(literal);
  }

  // Widgets' ids look like keys, so in a file that has them each key must be followed from its call.
  void check(std::string_view code, bool has_ids) {
    for (const std::string_view call : {"tr(", "labelled(", "labels_of("}) {
      for (std::size_t at = code.find(call); at != nowhere; at = code.find(call, at + 1)) {
        if (!is_in_name(code[at - 1])) check_call(code, at + call.size(), has_ids);
      }
    }
    if (has_ids) return;
    for (const std::string_view literal : literals_in(code)) {
      if (!literal.ends_with('.') && topics.contains(literal.substr(0, literal.find('.')))) ask(literal);
    }
  }

  void check_call(std::string_view code, std::size_t start, bool has_ids) {
    ++calls;
    const std::string_view argument = trim(expression_at(code, start, ",)"));
    auto literals = literals_in(argument);
    const auto variable =
        argument.substr(0, std::ranges::find_if_not(argument, is_in_name) - argument.begin());
    if (literals.empty()) literals = literals_in(definition_of(variable, code, start));
    if (literals.empty() && has_ids) faults.insert("cannot follow " + std::string(argument));
    for (const std::string_view literal : literals) ask(literal);
  }

  // The first part of every key.
  std::set<std::string, std::less<>> topics = [] {
    std::set<std::string, std::less<>> firsts;
    for (const std::string_view line : split(embedded::catalogue(), '\n'))
      firsts.emplace(line.substr(0, line.find('.')));
    return firsts;
  }();
};

TEST_CASE("every member of a family of keys is in the catalogue") {
  for (const auto& [prefix, names] : families) {
    for (const std::string& member : names) {
      const std::string key = prefix + member;
      CHECK_MESSAGE(has_text(key), key);
    }
  }
}

TEST_CASE("every key that the source asks for is in the catalogue") {
  const std::set<std::string> define_the_calls{"catalogue.hpp", "labels.hpp"};
  const std::set<std::string> name_other_things{"odds_desk.cpp", "simulation_job_json.hpp"};
  Findings findings;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(NATURAL_NINE_SOURCE_DIR "/src")) {
    const std::string file = entry.path().filename().string();
    if (!file.ends_with("pp") || define_the_calls.contains(file)) continue;
    std::ostringstream code;
    code << std::ifstream(entry.path()).rdbuf();
    const bool is_ui = entry.path().string().starts_with(NATURAL_NINE_SOURCE_DIR "/src/ui/");
    findings.check(code.str(), is_ui || name_other_things.contains(file));
  }
  CHECK(findings.calls > 500);
  for (const std::string& fault : findings.faults) FAIL_CHECK(fault);
}

TEST_CASE("a misspelt key is found however it is computed") {
  const auto faults = [](std::string_view code, bool has_ids) {
    Findings findings;
    findings.check(code, has_ids);
    return findings.faults;
  };
  using Faults = std::set<std::string>;
  CHECK(faults(R"( tr(f(a, b) ? "why.wins" : "why.wnis", 1);)", true) == Faults{"why.wnis"});
  CHECK(faults(R"( auto key = "why.wnis"; tr(key);)", true) == Faults{"why.wnis"});
  CHECK(faults(R"( tr(key_of("bets.", name(bet)));)", true) == Faults{"bets."});
  CHECK(faults(R"( void f(const char* key) { tr(key); })", true) == Faults{"cannot follow key"});
  CHECK(faults(R"( void f(const char* key) { tr(key); } f("why.wnis");)", false) == Faults{"why.wnis"});
}

}  // namespace
}  // namespace baccarat
