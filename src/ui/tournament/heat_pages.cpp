#include "ui/tournament/heat_pages.hpp"

#include "app/app.hpp"
#include "app/play/calls.hpp"
#include "art/chips.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/lesson.hpp"
#include "ui/kit/labels.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/tournament/heat_betting.hpp"

namespace baccarat::ui {
namespace {

// In orange chips, as many as there is room for.
void draw_prize(Ui& ui, Rect rect, Money won) {
  constexpr Money orange = Money::whole(1000);
  const std::array chips{Chips{orange, std::clamp<std::int64_t>(won.cents / orange.cents, 1, 60)}};
  draw_piles(ui.paint, cut_into_piles(chips), rect);
}

Rect felt_block(Ui& ui, Rect& flow, float height) {
  const Rect rect = flow.cut_top(height + 12, gap);
  ui.paint.fill(rect, ui.theme().felt_edge, panel_radius);
  return rect.inset(6);
}

// The main button, and perhaps another before it, under a page. Returns the one pressed, or -1.
int page_buttons(Ui& ui, Rect row, const std::optional<Button>& other, const std::string& main) {
  row = row.centred(std::min(row.w, 520.0F), row.h);
  const bool is_other = other && button(ui, row.cut_left(row.w * 0.42F, 6), *other);
  return button(ui, row, {heat_main_id, main, {}, Look::primary}) ? 1 : is_other ? 0 : -1;
}

}  // namespace

void HeatPages::draw_rules(Ui& ui, Rect& flow) {
  const std::string chips = display(tournament::starting_chips);
  paragraph(ui, flow, tr("heat.aim", chips, tournament::hands_in_heat), {16});
  paragraph(ui, flow, tr("heat.rules", display(tournament::minimum_bet)), {15, ui.theme().muted});
  if (mode_.is_challenge())
    paragraph(ui, flow, tr("heat.seeded", std::to_string(mode_.played().seed())), {15, ui.theme().muted});
  paragraph(ui, flow, mode_.best_text(), {15, ui.theme().accent_text, true});
}

void HeatPages::draw_welcome(Ui& ui, Rect area) {
  const float height = ui.content_height("heat.title") + 48 + 12 + 32;
  Rect inside = panel(ui, area.centred(std::min(area.w, 560.0F), std::min(area.h, height)));
  const Rect buttons = inside.cut_bottom(48, 12);
  Rect flow = ui.begin_scroll("heat.title", tr("heat.title"), inside);
  heading(ui, flow, tr("heat.title"), 24);
  paragraph(ui, flow, mode_.damage(), {14, ui.theme().bad});
  draw_rules(ui, flow);
  ui.end_scroll(flow);
  std::optional<Button> lesson;
  if (!context_.game.options().embedded) lesson = {"heat.lesson", tr("heat.lesson")};
  const int pressed = page_buttons(ui, buttons, lesson, tr("heat.start"));
  if (pressed == 0) open_lesson();
  if (pressed == 1) mode_.press_main();
}

void HeatPages::draw_deciding_hand(Ui& ui, Rect& flow) {
  const tournament::PlayedHand& hand = deciding_hand(mode_.played(), home_seat);
  const tournament::Position& position = hand.position;
  if (std::exchange(reviewed_, mode_.played().digest()) != mode_.played().digest())
    advised_ = advise(position.at_turn_of(home_seat), hand.chances, home_seat).wager;
  const tournament::Wager own = position.seat(home_seat).wager.value_or(tournament::Wager{});
  const tournament::Stacks after = position.stacks_if(hand.winner());
  const int clear_of_play_off = places_in(mode_.played().heat().stage()) - position.places;
  const auto place_in = [&](const tournament::Stacks& stacks) {
    return place_text(clear_of_play_off + stacks.place_of(home_seat));
  };
  const BySide<HandView> cards = hands_after(hand.played.round, cards_used(hand.played.round));

  heading(ui, flow, tr("heat.decided", hand.number));
  hands_.snap();
  hands_.draw(ui, felt_block(ui, flow, 104), cards, {.finished = true});
  std::string story = tr("heat.you-were", place_in(position.stacks()), display(own.stake), display(own.on));
  append_part(story, call_for(cards, true));
  append_part(story, tr("heat.left-you", place_in(after), display(after[home_seat])));
  const bool was_advised = own.on == advised_.on && own.stake == advised_.stake;
  append_part(story, was_advised ? tr("heat.as-advised")
                                 : tr("heat.advice-was", display(advised_.stake), display(advised_.on)));
  paragraph(ui, flow, story, {14});
}

void HeatPages::draw_summary(Ui& ui, Rect area) {
  const bool is_wide = area.w >= 640;
  const bool goes_on = mode_.played().can_go_on();
  const bool is_through = mode_.played().heat().is_through(home_seat);
  area = area.centred(std::min(area.w, is_wide ? 920.0F : 560.0F),
                      std::min(area.h, ui.content_height("heat.over") + 48 + gap));
  const Rect buttons = area.cut_bottom(48, gap);
  Rect flow = ui.begin_scroll("heat.over", tr("heat.title"), area.inset(gap, 0));
  const TextStyle style{20, is_through ? ui.theme().accent_text : ui.theme().text, true};
  ui.note(Role::heading, flow.cut_top(ui.paint.lines(flow, mode_.verdict(), style), 2), mode_.verdict());
  paragraph(ui, flow, goes_on ? tr("heat.stronger") : mode_.best_text(), {14, ui.theme().muted});
  Rect left = is_wide ? flow.cut_left(flow.w * 0.44F, 16) : flow;
  if (is_through && !goes_on) draw_prize(ui, felt_block(ui, left, 56), mode_.board().home().chips);
  standings_.draw(ui, felt_block(ui, left, StandingsPanel::height_for(23)), mode_.board());
  if (!is_wide) flow = left;
  draw_deciding_hand(ui, flow);
  draw_ways_out(ui, flow);
  flow.y = std::max(flow.y, left.y);
  ui.end_scroll(flow);

  const auto next = static_cast<tournament::Stage>(static_cast<int>(mode_.played().heat().stage()) + 1);
  const bool repeats = mode_.is_challenge() && context_.game.options().embedded;
  const std::string main = goes_on ? tr("heat.next", display(next)) : tr(repeats ? "heat.again" : "heat.new");
  std::optional<Button> challenge;
  if (!goes_on) challenge = {"heat.challenge", tr("heat.challenge")};
  const int pressed = page_buttons(ui, buttons, challenge, main);
  if (pressed == 0) mode_.share_challenge();
  if (pressed < 1) return;
  ui.scroll_to("heat.over", 0);
  mode_.press_main();
}

// True if the person has chosen one.
bool HeatPages::draw_ways_out(Ui& ui, Rect& flow) {
  const bool is_own_page = !context_.game.options().embedded;
  const bool is_over = mode_.phase() == TournamentMode::Phase::summary && !mode_.played().can_go_on();
  std::vector<Button> ways;
  const auto offer = [&ways](Labelled way) { ways.push_back({std::move(way.id), std::move(way.label)}); };
  if (is_own_page) offer(labelled("heat.lesson"));
  if (!is_over) offer(labelled("heat.challenge"));
  offer({"heat.save", tr("shell.save")});
  if (is_own_page && is_over) offer(labelled("score.replay"));
  if (is_own_page && is_over && mode_.is_challenge()) offer(labelled("heat.again"));
  if (!is_over) offer(labelled("heat.give-up"));
  const int pressed = button_rows(ui, flow, ways);
  const std::string id = pressed < 0 ? "" : ways[pressed].id;
  if (id == "heat.lesson") open_lesson();
  if (id == "heat.challenge") mode_.share_challenge();
  if (id == "heat.save") mode_.save_record();
  if (id == "heat.again") mode_.restart_challenge();
  if (id == "heat.give-up") is_giving_up_ = true;
  if (id == "score.replay")
    context_.app.models.with<ReplayMode>(
        [&](ReplayMode& replay) { replay.viewer.open(tr("heat.title"), mode_.played().record()); });
  return pressed >= 0;
}

void HeatPages::open_lesson() {
  Game& game = context_.game;
  game.go_to(Tab::learn);
  if (info_of(game.front()).shown == Shown::over_tab) game.leave_mode();
  context_.app.models.with<Learn>(
      [](Learn& learn) { learn.open_lesson(index_of(name(Mode::tournament), lesson_names).value_or(0)); });
}

void HeatPages::open_advice() {
  if (!mode_.can_bet()) return;
  mode_.hurry();
  advice_ = advise(mode_.played().heat().seen_by(home_seat), mode_.played().chances(), home_seat);
}

void HeatPages::close_dialogs() {
  advice_.reset();
  is_about_open_ = is_giving_up_ = false;
}

void HeatPages::draw_advice(Ui& ui, const tournament::Advice& advice) {
  Dialog dialog(ui, "heat.advice", tr("heat.advice"), 420);
  std::string bet = tr("say.stake", display(advice.wager.stake), display(advice.wager.on));
  if (advice.wager.is_secret) append_part(bet, tr("heat.hidden"));
  paragraph(ui, dialog.flow, bet, {20, ui.theme().accent_text, true});
  paragraph(ui, dialog.flow, advice.reason, {16});
  paragraph(ui, dialog.flow, advice.basis, {14, ui.theme().muted}, 12);
  const bool is_taken =
      button(ui, dialog.flow.cut_top(48), {"heat.take", tr("heat.take"), {}, Look::primary});
  if (is_taken) {
    mode_.lay_out(advice.wager);
    ui.focus(heat_main_id);
  }
  if (dialog.end() || is_taken) advice_.reset();
}

void HeatPages::draw_about(Ui& ui) {
  Dialog dialog(ui, "heat.about", tr("heat.title"));
  draw_rules(ui, dialog.flow);
  const bool has_chosen = draw_ways_out(ui, dialog.flow);
  if (context_.game.preferences().letter_keys)
    paragraph(ui, dialog.flow, tr("heat.keys"), {13, ui.theme().muted});
  if (dialog.end() || has_chosen) is_about_open_ = false;
}

void HeatPages::draw_dialogs(Ui& ui) {
  // Another tab may have played the hand.
  if (mode_.phase() != TournamentMode::Phase::own_turn) advice_.reset();
  if (advice_) return draw_advice(ui, tournament::Advice(*advice_));
  if (is_about_open_) return draw_about(ui);
  if (!is_giving_up_) return;
  Dialog dialog(ui, "heat.give-up", tr("heat.give-up"), 420);
  paragraph(ui, dialog.flow, tr("heat.sure"));
  const std::array<Button, 2> choices{
      {{"ask.stay", tr("ask.stay")}, {"heat.new", tr("heat.new"), {}, Look::primary}}};
  const int pressed = button_rows(ui, dialog.flow, choices);
  if (pressed == 1) mode_.start_anew();
  if (dialog.end() || pressed >= 0) is_giving_up_ = false;
}

}  // namespace baccarat::ui
