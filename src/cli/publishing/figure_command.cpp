#include <algorithm>
#include <array>
#include <ostream>

#include "art/figures.hpp"
#include "art/markup.hpp"
#include "cli/commands.hpp"
#include "cli/io/input.hpp"
#include "cli/language_option.hpp"
#include "cli/rounds/bet_option.hpp"
#include "json/json_writer.hpp"
#include "rules/pays.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/worked_hand.hpp"

namespace baccarat::cli {
namespace {

using art::attribute;

enum class Kind : std::uint8_t { hand, roads, chart, bets, layout };

// Each of the first three is also a mode of the element.
constexpr auto kind_names = std::to_array<std::string_view>({"hand", "roads", "chart", "bets", "layout"});
constexpr auto theme_names = std::to_array<std::string_view>({"light", "dark", "contrast"});
constexpr std::array themes{art::light_theme, art::dark_theme, art::contrast_theme};
constexpr const char* subject_name = "[SUBJECT]";

// A figure, and the attributes that make the element show the same.
struct FigureWithTag {
  art::Figure figure;
  std::string attributes;
  bool stands_alone = false;  // the element cannot show the same
};

std::string flag_of(std::string_view name) { return std::string("--").append(name); }

int choice_of(std::string_view text, Words names, std::string_view place) {
  const auto index = index_of(trim(text), names);
  return or_fail(index ? Parsed(*index) : Error{tr("option.choice", cited(text), join(names, ", "))}, place);
}

art::Theme theme_of(const Arguments& arguments, std::string& attributes) {
  std::string chosen = lower_case(arguments.value("--theme").value_or("light"));
  if (chosen == "high-contrast") chosen = "contrast";
  // A picture cannot follow the reader's scheme, as the element does for these.
  const bool follows_reader = chosen == "auto" || chosen == "system";
  const int theme = follows_reader ? 0 : choice_of(chosen, theme_names, "--theme");
  if (arguments.has("--theme") && !follows_reader) attributes += attribute("theme", theme_names.at(theme));

  HostColours colours;
  for (const std::string_view name : HostColours::names) {
    const auto given = arguments.value(flag_of(name));
    if (!given) continue;
    const std::string colour(trim(*given));
    if (colours.set(name, colour))
      throw Failure(flag_of(name) + ": " + tr("figure.not-colour", cited(colour)));
    attributes += attribute(name, colour.starts_with('#') ? colour : "#" + colour);
  }
  return with_host_colours(themes.at(theme)(), colours);
}

std::string with_marks(std::span<const Result> results) {
  std::string letters;
  for (const Result& result : results) {
    const std::string marks = std::string(result.natural ? "n" : "") + (result.pair.player ? "p" : "") +
                              (result.pair.banker ? "b" : "");
    letters += to_text(std::span(&result, 1)) + (marks.empty() ? "" : "(" + marks + ")");
  }
  return letters;
}

FigureWithTag of_hand(std::string_view subject, const Arguments& arguments, const art::Theme& theme) {
  const auto cards = or_fail(parse_cards(subject));
  const Rules rules = arguments.rules();
  std::string attributes = attribute("cards", to_text(cards));
  if (arguments.has("--rules")) attributes += attribute("rules", name(rules.set));
  if (arguments.has("--decks")) attributes += attribute("decks", std::to_string(rules.decks));
  const auto bets = settle_all(arguments, or_fail(round_from(cards, rules)));
  // The element's worked hand has no bets or terms of its own, and would hide the figure that has.
  const bool stands_alone = !bets.empty() || arguments.has("--tie") || arguments.has("--commission");
  return {or_fail(hand_figure(cards, rules, theme, bets)), attributes, stands_alone};
}

FigureWithTag of_roads(std::string_view subject, const Arguments& arguments, const art::Theme& theme) {
  const auto results = or_fail(parse_results(subject));
  std::optional<Road> only;
  std::string attributes = attribute("results", with_marks(results));
  if (const auto road = arguments.value("--road")) {
    only = or_fail(parse_road(*road), "--road");
    attributes += attribute("road", road_option_names.at(static_cast<std::size_t>(*only)));
  }
  return {or_fail(roads_figure(results, only, theme)), attributes};
}

Decks decks_for(Kind kind) { return kind == Kind::bets ? Decks::or_infinite : Decks::of_a_shoe; }

Settings table_with(std::string_view side_bets, const Rules& rules, Kind kind) {
  Settings table = with_own_bets(Settings{}, rules.own_bets);
  table.rules = rules;
  const bool is_named = !trim(side_bets).empty();
  for (const Bet bet : bets_of(rules).subspan(winner_names.size())) {
    const bool is_usual = table.offered[bet] || pays_of(bet, rules) != pays_of(bet, {});
    table.offered[bet] = !is_named && (is_usual || (kind == Kind::bets && rules.own_bets == OwnBets::none));
  }
  if (const auto error = is_named ? set_side_bets(table, lower_case(trim(side_bets))) : std::nullopt)
    throw Failure(error->message);
  return table;
}

FigureWithTag make_figure(Kind kind, std::string_view subject, const Arguments& arguments,
                          const art::Theme& theme) {
  if (kind != Kind::hand && arguments.has("--bet")) throw Failure(tr("figure.bet-needs-hand"));
  if (kind == Kind::roads) return of_roads(subject, arguments, theme);
  if (arguments.has("--road")) throw Failure(tr("figure.road-needs-roads"));
  if (kind == Kind::hand) return of_hand(subject, arguments, theme);
  if (kind != Kind::chart) {
    const Settings table = table_with(subject, arguments.rules(decks_for(kind)), kind);
    return {kind == Kind::bets ? bets_figure(table, theme) : layout_figure(table, theme), "", true};
  }
  if (!trim(subject).empty()) throw Failure(tr("figure.chart-takes-nothing", cited(subject)));
  return {chart_figure(theme), ""};
}

std::string as_table(const art::Figure& figure) {
  std::string html = "<table cellpadding=\"6\">\n<caption>" + art::escaped(figure.title) + "</caption>\n";
  for (const auto& cells : figure.table) {
    const bool is_heading = &cells == figure.table.data();
    html += is_heading ? "<thead><tr>" : "<tr>";
    for (const std::string& cell : cells) {
      const std::string text = art::escaped(cell);
      html += is_heading              ? "<th scope=\"col\">" + text + "</th>"
              : &cell == cells.data() ? "<th scope=\"row\">" + text + "</th>"
                                      : "<td>" + text + "</td>";
    }
    html += is_heading ? "</tr></thead>\n<tbody>\n" : "</tr>\n";
  }
  return html + "</tbody>\n</table>\n";
}

// Markdown passes HTML on untouched if its first tag has a line to itself and no line is blank.
std::string as_html(const FigureWithTag& tagged) {
  std::string html = "<figure>\n";
  html += tagged.figure.table.empty() ? tagged.figure.svg(art::Sizing::fills_width) : as_table(tagged.figure);
  html += "<figcaption>\n";
  for (const std::string& paragraph : tagged.figure.explanation)
    html += "<p>" + art::escaped(paragraph) + "</p>\n";
  html += "</figcaption>\n</figure>\n";
  return tagged.stands_alone ? html
                             : "<baccarat-table" + tagged.attributes + ">\n" + html + "</baccarat-table>\n";
}

std::string as_json(const FigureWithTag& tagged) {
  const art::Figure& figure = tagged.figure;
  JsonWriter json;
  json.begin_object().field("title", figure.title).key("explanation").begin_array();
  for (const std::string& paragraph : figure.explanation) json.value(paragraph);
  json.end_array()
      .field("width", static_cast<int>(figure.size.x))
      .field("height", static_cast<int>(figure.size.y));
  return json.field("svg", figure.svg()).field("html", as_html(tagged)).end_object().take();
}

Exit figure(const Arguments& arguments, Console& console) {
  const int kind = choice_of(arguments.value("KIND").value_or(""), kind_names, "figure");
  std::string colours;
  const art::Theme theme = theme_of(arguments, colours);
  // Not every figure has rules, but a misspelt name is a mistake anywhere.
  arguments.rules(decks_for(static_cast<Kind>(kind)));
  std::vector<std::string> words = arguments.values(subject_name);
  // Each is a bet, and may have a blank in it.
  if (kind >= static_cast<int>(Kind::bets) &&
      std::ranges::any_of(words, [](const std::string& word) { return word.find(' ') != std::string::npos; }))
    words = {join(std::vector<std::string_view>(words.begin(), words.end()), ",")};
  const std::string subject = words_or_input(words, console);
  FigureWithTag tagged = make_figure(static_cast<Kind>(kind), subject, arguments, theme);
  std::optional<ScopedLanguage> speaking;
  if (arguments.has("--lang")) {
    const std::string_view tag = language_of(arguments);
    speaking.emplace(tag);
    tagged = make_figure(static_cast<Kind>(kind), subject, arguments, theme);
    tagged.attributes += attribute("lang", tag);
  }
  tagged.attributes = attribute("mode", kind_names.at(kind)) + tagged.attributes + colours;
  if (arguments.json()) {
    console.out << as_json(tagged) << '\n';
  } else {
    console.out << (arguments.has("--html") ? as_html(tagged) : tagged.figure.svg());
  }
  return Exit::fine;
}

}  // namespace

Subcommand figure_command() {
  std::vector<Option> options{{"KIND", "", tr("figure.kind")},
                              {subject_name, "", tr("figure.subject"), true},
                              {"--html", "", tr("figure.html")},
                              {"--road", "NAME", tr("figure.road", join(road_option_names, ", "))},
                              {"--bet", "BET=AMOUNT", tr("figure.bet"), true},
                              language_option(),
                              {"--theme", "NAME", tr("figure.theme", join(theme_names, ", "))}};
  for (const std::string_view name : HostColours::names)
    options.push_back({flag_of(name), "COLOUR", tr(key_of("figure.colour.", name))});
  options.push_back(json_option());
  return {"figure", tr("figure.summary"), tr("figure.footer"), with_terms(options), figure};
}

}  // namespace baccarat::cli
