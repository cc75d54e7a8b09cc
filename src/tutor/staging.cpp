#include "tutor/staging.hpp"

#include <algorithm>
#include <utility>

#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/figures.hpp"
#include "tutor/quiz.hpp"
#include "tutor/worked_hand.hpp"

namespace baccarat {
namespace {

using Failure = std::optional<Error>;

constexpr std::size_t max_results = 100;

// The words after a line's first. One that is not there reads as empty.
class Arguments {
public:
  explicit Arguments(std::string_view text) : words_(split_words(text)) {}
  std::string_view take() { return taken_ < words_.size() ? words_[taken_++] : ""; }
  Failure check_none_left() {
    const std::string_view extra = take();
    return extra.empty() ? Failure() : Error{tr("lesson.extra-word", cited(extra))};
  }

  // As many words as make a name, since "Dragon 7" has two. `spare` are left for what follows it.
  template <class Parse>
  auto take_name(const Parse& parse, std::size_t spare = 0) {
    for (std::size_t end = words_.size() - std::min(spare, words_.size()); end > taken_ + 1; --end) {
      auto named = parse(join(Words(words_).subspan(taken_, end - taken_), " "));
      if (!named) continue;
      taken_ = end;
      return named;
    }
    return parse(take());
  }

  Parsed<Bet> take_bet(const Scene& scene, std::size_t spare = 0) {
    return take_name([&scene](std::string_view text) { return parse_bet(text, scene.rules); }, spare);
  }

private:
  std::vector<std::string_view> words_;
  std::size_t taken_ = 0;
};

Error needs_deal() { return {tr("lesson.needs-deal")}; }

Failure set_rules(Scene& scene, Arguments& arguments) {
  const auto set = arguments.take_name(parse_rule_set);
  if (!set) return set.error();
  Settings settings{.rules = {.own_bets = scene.rules.own_bets}};
  settings.rules.set = *set;
  for (std::string_view option = arguments.take(); !option.empty(); option = arguments.take()) {
    static constexpr std::array<std::string_view, 3> options{"decks", "tie", "commission"};
    const auto known = parse_word(option.substr(0, option.find('=')), options);
    if (!known) return known.error();
    const auto changed = with_options(settings, option);
    if (!changed) return changed.error();
    settings = *changed;
  }
  scene.rules = settings.rules;
  return {};
}

Failure deal(Scene& scene, std::string_view text) {
  constexpr std::string_view hidden = "face-down";
  const bool face_down = equals_ignoring_case(text.substr(0, hidden.size()), hidden);
  const auto cards = parse_cards(text.substr(face_down ? hidden.size() : 0));
  const auto round = cards ? round_from(*cards, scene.rules) : Parsed<Round>(cards.error());
  // Some round stands in for a bad one, so that the lines after it are not blamed too.
  const std::array<Card, 6> stand_in{};
  scene.deal(round ? *round : play_round(stand_in).value_or(Round{}));
  scene.face_down = {face_down, face_down};
  if (!round) return round.error();
  const std::span spare = std::span(*cards).subspan(cards_used(*round));
  return spare.empty() ? Failure()
                       : Error{tr("lesson.spare-cards", cards_used(*round), cited(to_text(spare)))};
}

Failure turn(Scene& scene, Arguments& arguments) {
  const auto side = parse_side(arguments.take());
  if (!side) return side.error();
  if (!scene.face_down[*side]) return Error{tr("refusal.nothing-to-turn", display(*side))};
  scene.face_down[*side] = false;
  return {};
}

Failure draw(Scene& scene) {
  if (scene.dealt == 0) return needs_deal();
  if (scene.dealt == cards_used(scene.round)) return Error{tr("lesson.nobody-draws")};
  scene.face_down = {};
  ++scene.dealt;
  return {};
}

Failure place_bet(Scene& scene, Arguments& arguments) {
  const auto bet = arguments.take_bet(scene, 1);
  if (!bet) return bet.error();
  const auto stake = parse_money(arguments.take());
  if (!stake) return stake.error();
  if (*stake > max_table_amount || (*stake && *stake < Money::whole(1)))
    return Error{tr("lesson.stake", display(max_table_amount))};
  scene.bets[*bet] = *stake;
  scene.exhibit = Exhibit::bets;
  return {};
}

Failure set_results(Scene& scene, std::string_view letters) {
  auto results = parse_results(letters);
  if (!results) return results.error();
  if (results->empty() || results->size() > max_results) return Error{tr("lesson.results", max_results)};
  scene.results = std::move(*results);
  scene.exhibit = Exhibit::road;
  return {};
}

Failure show(Scene& scene, Arguments& arguments) {
  // In the order of Exhibit, then of Road.
  static constexpr auto names =
      std::to_array<std::string_view>({"nothing", "bets", "chart", "costs", "bead-plate", "big-road",
                                       "big-eye-boy", "small-road", "cockroach"});
  constexpr int first_road = static_cast<int>(Exhibit::road);
  const auto index = parse_word(arguments.take(), names);
  if (!index) return index.error();
  scene.exhibit = static_cast<Exhibit>(std::min(*index, first_road));
  if (*index >= first_road) scene.road = static_cast<Road>(*index - first_road);
  return *index >= first_road && scene.results.empty() ? Error{tr("lesson.needs-results")} : Failure();
}

Failure point_at_number(std::optional<int>& target, std::string_view text, int lowest, int highest) {
  const auto number = parse_int(text, lowest, highest);
  if (!number) return Error{tr("lesson.number", cited(text), lowest, highest)};
  target = *number - lowest;
  return {};
}

Failure point(Scene& scene, Arguments& arguments) {
  enum class Target : std::uint8_t { player, banker, bet, row, result };
  static constexpr auto names = std::to_array<std::string_view>({"player", "banker", "bet", "row", "result"});
  const auto index = parse_word(arguments.take(), names);
  if (!index) return index.error();
  switch (static_cast<Target>(*index)) {
    case Target::player:
    case Target::banker:
      scene.pointer.hand = static_cast<Side>(*index);
      return scene.dealt == 0 ? needs_deal() : Failure();
    case Target::row:
      scene.exhibit = Exhibit::chart;
      return point_at_number(scene.pointer.chart_row, arguments.take(), 0, lowest_natural - 1);
    case Target::result:
      if (scene.results.empty()) return Error{tr("lesson.needs-results")};
      scene.exhibit = Exhibit::road;
      return point_at_number(scene.pointer.result, arguments.take(), 1,
                             static_cast<int>(scene.results.size()));
    case Target::bet: break;
  }
  const auto bet = arguments.take_bet(scene);
  if (!bet) return bet.error();
  if (scene.exhibit != Exhibit::costs) scene.exhibit = Exhibit::bets;
  scene.pointer.bet = *bet;
  return {};
}

Failure direct_by_words(Scene& scene, Direction direction, Arguments& arguments) {
  switch (direction) {
    case Direction::rules: return set_rules(scene, arguments);
    case Direction::turn: return turn(scene, arguments);
    case Direction::draw: return draw(scene);
    case Direction::bet: return place_bet(scene, arguments);
    case Direction::show: return show(scene, arguments);
    case Direction::point: return point(scene, arguments);
    case Direction::finish:
      if (scene.dealt == 0) return needs_deal();
      scene.finish();
      return {};
    default: scene.rules = std::exchange(scene, {}).rules; return {};
  }
}

Parsed<Step> money_quiz(const Scene& scene, Parsed<Bet> bet, bool of_commission) {
  if (!bet) return bet.error();
  if (!scene.bets[*bet]) return Error{tr("lesson.needs-bet", name(*bet))};
  if (!of_commission) return pay_quiz(scene, *bet);
  if (!settle(*bet, scene.bets[*bet], scene.round, scene.rules).commission)
    return Error{tr("lesson.no-commission")};
  return commission_quiz(scene);
}

Parsed<Step> quiz_by_words(const Scene& scene, Arguments& arguments) {
  enum class Quiz : std::uint8_t { total, draws, natural, winner, pays, commission, cheapest };
  static constexpr auto names = std::to_array<std::string_view>(
      {"total", "draws", "natural", "winner", "pays", "commission", "cheapest"});
  const auto index = parse_word(arguments.take(), names);
  if (!index) return index.error();
  const auto quiz = static_cast<Quiz>(*index);
  if (quiz == Quiz::cheapest) return cheapest_quiz(scene);
  if (scene.dealt == 0) return needs_deal();
  switch (quiz) {
    case Quiz::natural: return natural_quiz(scene);
    case Quiz::winner: return winner_quiz(scene);
    case Quiz::pays: return money_quiz(scene, arguments.take_bet(scene), false);
    case Quiz::commission: return money_quiz(scene, Bet::banker, true);
    default: break;
  }
  const auto side = parse_side(arguments.take());
  if (!side) return side.error();
  if (quiz == Quiz::total) return total_quiz(scene, *side, false);
  if (scene.dealt > scene.cards_before_turn(*side)) return Error{tr("lesson.turn-passed", display(*side))};
  return draw_quiz(scene, *side);
}

}  // namespace

Failure direct(Scene& scene, Direction direction, std::string_view arguments) {
  if (direction == Direction::deal) return deal(scene, arguments);
  if (direction == Direction::results) return set_results(scene, arguments);
  Arguments words(arguments);
  const Failure failure = direct_by_words(scene, direction, words);
  return failure ? failure : words.check_none_left();
}

Parsed<Step> stage_quiz(const Scene& scene, std::string_view arguments) {
  Arguments words(arguments);
  auto step = quiz_by_words(scene, words);
  if (const Failure extra = words.check_none_left(); step && extra) return *extra;
  return step;
}

}  // namespace baccarat
