#include "ui/steps/stage.hpp"

#include "art/roads.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/bet_words.hpp"
#include "tutor/road_notes.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/bet_spot.hpp"
#include "ui/panels/felt.hpp"
#include "ui/panels/why.hpp"
#include "ui/steps/chart_grid.hpp"

namespace baccarat::ui {
namespace {

constexpr float least_cards_height = 128;
constexpr float least_spots_height = 52;
constexpr float exhibit_padding = 10;
constexpr float side_by_side_width = 500;
constexpr float tightest_cards_height = 120;

bool has_panel(const Scene& scene) { return scene.exhibit > Exhibit::bets; }
bool has_table(const Scene& scene) { return scene.dealt > 0 || !has_panel(scene); }

// The main bets, and any other that has a stake or is pointed at.
ByBet<bool> bets_shown(const Scene& scene) {
  ByBet<bool> shown;
  for (const Bet bet : bets_of(scene.rules))
    shown[bet] = !is_side_bet(bet) || scene.bets[bet] || scene.pointer.bet == bet;
  return shown;
}

float least_panel_height(const Scene& scene) {
  const float costs = 62 + 22 * static_cast<float>(std::ranges::count(bets_shown(scene).values, true));
  const float chart = scene.pointer.chart_row && scene.dealt > 0 ? chart_row_height : whole_chart_height;
  return 2 * exhibit_padding + (scene.exhibit == Exhibit::chart   ? chart
                                : scene.exhibit == Exhibit::costs ? costs
                                                                  : 130);
}

void draw_spots(Ui& ui, Rect rect, const Scene& scene, bool stacked) {
  std::vector<Bet> bets{Bet::player, Bet::tie, Bet::banker};
  const ByBet<bool> shown = bets_shown(scene);
  for (const Bet bet : bets_of(scene.rules)) {
    if (is_side_bet(bet) && shown[bet]) bets.push_back(bet);
  }
  constexpr float narrowest_with_side_bet = 340;
  if (!stacked && bets.size() > 3 && rect.w < narrowest_with_side_bet)
    std::erase_if(bets, [&scene](Bet bet) { return !scene.bets[bet] && scene.pointer.bet != bet; });
  const int count = static_cast<int>(bets.size());
  for (int index = 0; const Bet bet : bets) {
    const Rect spot =
        stacked ? rect.row(index++, count, 4) : rect.column(index++, count, rect.w > 400 ? gap : 4);
    SpotContent content{.stake = scene.bets[bet], .lit = scene.pointer.bet == bet};
    std::string spoken = tr("stage.spot", display(bet), pays_text(bet, scene.rules));
    if (content.stake && scene.settled) {
      content.settled = settle(bet, std::exchange(content.stake, {}), scene.round, scene.rules);
      append_part(spoken, explain_with_ground(*content.settled, scene.round));
    } else if (content.stake) {
      append_part(spoken, tr("stage.stake", display(content.stake)));
    }
    draw_bet_spot(ui, spot, bet, scene.rules, content);
    ui.note(Role::image, spot, std::move(spoken));
  }
}

void draw_road(Ui& ui, Rect rect, const Scene& scene, std::span<const Mark> marks, bool is_asking) {
  // A tie has no mark of its own on the big road, so the one before it stands for it.
  const Mark* shown = nullptr;
  for (const Mark& mark : marks) {
    if (mark.round <= scene.pointer.result.value_or(-1)) shown = &mark;
  }
  int columns = road_rows;
  for (const Mark& mark : marks) columns = std::max(columns, mark.column + 2);
  const float to_show_all = std::max(rect.w / static_cast<float>(columns), 14.0F);
  const float cell = std::floor(std::clamp(std::min((rect.h - 26) / road_rows, to_show_all), 4.0F, 44.0F));
  rect = rect.centred(std::floor(rect.w / cell) * cell, 26 + cell * road_rows);
  ui.paint.text(rect.cut_top(20, 6), display(scene.road), {14, ui.theme().text, true});
  draw_road_grid(ui.paint, ui.theme(), rect, scene.road, marks, shown);
  std::string spoken = describe_road(scene.road, marks);
  if (shown != nullptr)
    append_part(spoken, is_asking ? describe_lit_mark(*shown) : explain_mark(scene.road, *shown));
  ui.note(Role::image, rect, std::move(spoken));
}

}  // namespace

float Stage::least_height(const Scene& scene, float width) {
  const float table = has_table(scene) ? least_cards_height : 0;
  const float exhibit = has_panel(scene)                 ? least_panel_height(scene) + gap
                        : scene.exhibit == Exhibit::bets ? least_spots_height
                                                         : 0;
  return width >= side_by_side_width ? std::max({table, exhibit, 160.0F}) : table + exhibit;
}

void Stage::update(const Scene& scene) {
  if (scene_ == scene) return;
  scene_ = scene;
  const auto unseen = without(full_shoe(scene.rules.decks), scene.hands());
  chances_ = unseen && scene.dealt > 0 ? win_chances(*unseen, scene.hands()) : std::nullopt;
  if (scene.exhibit == Exhibit::costs) edges_ = house_edges(scene.rules);
  if (scene.exhibit == Exhibit::road) roads_ = build_roads(scene.results);
}

void Stage::draw(Ui& ui, Rect rect, const Scene& scene, Options options) {
  update(scene);
  ui.begin_group(Role::group, "learn.stage", tr("stage.name"), rect);
  Rect exhibit = rect;
  if (has_table(scene) && has_panel(scene)) {
    const float whole = whole_chart_height + 2 * exhibit_padding;
    const bool fits_under = rect.h >= whole + least_cards_height + 20;
    const bool beside = rect.w >= side_by_side_width && rect.h < 2.4F * whole;
    exhibit = beside ? rect.cut_right(std::max(rect.w * 0.42F, 264.0F), gap)
                     : rect.cut_bottom(fits_under ? std::max(whole, rect.h * 0.45F)
                                                  : std::min(least_panel_height(scene),
                                                             rect.h - tightest_cards_height - gap),
                                       gap);
  }
  if (has_table(scene)) draw_table(ui, rect, scene, options.with_win_bar);
  if (has_panel(scene)) draw_exhibit(ui, panel(ui, exhibit, exhibit_padding), scene, options.is_asking);
  ui.end_group();
}

void Stage::draw_table(Ui& ui, Rect rect, const Scene& scene, bool with_win_bar) {
  Rect cloth = draw_felt(ui, rect);
  const Rect bar = with_win_bar && chances_ ? cloth.cut_bottom(20, 4).inset(6, 0) : Rect{};
  const bool stacked = rect.w >= side_by_side_width && cloth.h < 250;
  Rect spots;
  if (scene.exhibit == Exhibit::bets) {
    spots = stacked ? cloth.cut_right(190, gap)
                    : cloth.cut_bottom(std::clamp(cloth.h * 0.3F, least_spots_height, 116.0F), 4);
  }
  const HandsOptions options{.finished = scene.settled,
                             .hide_total = scene.hides_total,
                             .asks_third = scene.in_question,
                             .points_at = scene.pointer.hand};
  hands_.draw(ui, cloth.inset(4), scene.hands(), options);
  if (spots.w > 0) draw_spots(ui, spots, scene, stacked);
  if (bar.w > 0 && chances_) draw_win_bar(ui, bar, *chances_);
}

void Stage::draw_exhibit(Ui& ui, Rect rect, const Scene& scene, bool is_asking) {
  if (scene.exhibit == Exhibit::road) {
    draw_road(ui, rect.centred(std::min(rect.w, 640.0F), rect.h), scene, roads_[scene.road], is_asking);
  } else if (scene.exhibit == Exhibit::chart) {
    draw_lesson_chart(ui, rect.centred(std::min(rect.w - 4, 480.0F), std::min(rect.h, 320.0F)), scene);
  } else {
    Rect flow = rect.centred(std::min(rect.w - 8, 480.0F), least_panel_height(scene) - 2 * exhibit_padding);
    draw_bet_costs(ui, flow, edges_, {.rules = scene.rules, .offered = bets_shown(scene)}, scene.pointer.bet);
  }
}

}  // namespace baccarat::ui
