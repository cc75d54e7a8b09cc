#include "tutor/road_notes.hpp"

#include <algorithm>

#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

std::string display(Symbol symbol) {
  switch (symbol) {
    case Symbol::banker: return display(Winner::banker);
    case Symbol::player: return display(Winner::player);
    case Symbol::tie: return display(Winner::tie);
    case Symbol::red: return tr("roads.red");
    case Symbol::blue: break;
  }
  return tr("roads.blue");
}

std::string explain_derived(Road road, const Mark& mark) {
  const auto [earlier, later] = mark.compared;
  const std::string which = tr(key_of("streak-back.", std::to_string(look_back(road))));
  const bool red = mark.symbol == Symbol::red;
  if (mark.depth == 0)
    return tr(red ? "roads.opens-red" : "roads.opens-blue", mark.round + 1, later, which, earlier);
  const std::string_view key = !red              ? "roads.goes-past"
                               : earlier > later ? "roads.keeps-up"
                                                 : "roads.long-past";
  return tr(key, mark.round + 1, later + 1, which, earlier);
}

}  // namespace

std::string display(Road road) { return tr(key_of("road.", name(road))); }

std::string explain_mark(Road road, const Mark& mark) {
  if (is_derived(road)) return explain_derived(road, mark);
  std::string text =
      tr(mark.symbol == Symbol::tie ? "roads.tied" : "roads.won", mark.round + 1, display(mark.symbol));
  if (road == Road::big_road && mark.symbol != Symbol::tie) {
    append_part(text, mark.depth == 0 ? tr("roads.new-streak") : tr("roads.streak", mark.depth + 1));
    if (mark.row < mark.depth) append_part(text, tr("roads.tail"));
  }
  if (mark.ties > 0) append_part(text, tr("roads.ties", mark.ties));
  if (mark.natural) append_part(text, tr(road == Road::big_road ? "roads.natural-mark" : "roads.natural"));
  for (const Side side : both_sides) {
    if (mark.pair[side]) append_part(text, tr(key_of("pair-dot.", name(side))));
  }
  return text;
}

std::string describe_lit_mark(const Mark& mark) {
  return tr("roads.lit", mark.round + 1, display(mark.symbol));
}

std::string explain_ask(std::span<const Result> results, Side side) {
  const auto answers = ask_road(results, side);
  std::string marks;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    if (const auto& answer = answers[i]) {
      append_item(marks, tr("roads.ask-mark", display(derived_roads[i]), display(*answer)));
    }
  }
  return tr(marks.empty() ? "roads.ask-nothing" : "roads.ask-marks", display(side), marks);
}

std::string describe_road(Road road, std::span<const Mark> marks) {
  constexpr std::size_t most_spoken = 6;
  std::string latest;
  for (const Mark& mark : marks.last(std::min(marks.size(), most_spoken)))
    append_item(latest, display(mark.symbol));
  return tr(marks.empty() ? "roads.empty" : "roads.latest", display(road), latest);
}

}  // namespace baccarat
