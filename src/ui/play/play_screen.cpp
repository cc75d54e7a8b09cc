#include "app/play/calls.hpp"
#include "app/play/live_figures.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/model_screen.hpp"
#include "ui/panels/felt.hpp"
#include "ui/panels/hands.hpp"
#include "ui/panels/roads.hpp"
#include "ui/panels/why.hpp"
#include "ui/play/betting.hpp"
#include "ui/play/big_table.hpp"
#include "ui/play/ceremony.hpp"
#include "ui/play/rare_win.hpp"
#include "ui/play/seats.hpp"
#include "ui/play/squeeze.hpp"
#include "ui/play/welcome.hpp"

namespace baccarat::ui {
namespace {

std::vector<WhyStep> why_steps(const View& view) {
  return explain_round(view.hands, view.finished_round.has_value(), view.seat(home_seat).settlements);
}

std::string round_and_limits(const View& view, std::string_view separator = " · ") {
  const std::size_t round = view.shoe.results.size() + (shows_results(view) ? 0 : 1);
  std::string text = tr("felt.round", round);
  append_part(text, tr("felt.limits", display(view.settings.minimum), display(view.settings.maximum)),
              separator);
  return text;
}

// A picture of what a press would bring: a pair of cards, or a few marks of a road.
void draw_swap_sign(Ui& ui, Point centre, bool brings_cards) {
  const Theme& theme = ui.theme();
  if (brings_cards) {
    for (const float across : {-6.0F, 6.0F})
      ui.paint.fill(Rect::around(centre + Point{across, 0}, 10, 15), theme.paper, 2);
    return;
  }
  ui.paint.fill(Rect::around(centre, 18, 18), theme.paper, 3);
  ui.paint.ring(centre + Point{-4, -4}, 2.2F, theme.solid.banker, 1.5F);
  ui.paint.ring(centre + Point{-4, 4}, 2.2F, theme.solid.banker, 1.5F);
  ui.paint.ring(centre + Point{4, -4}, 2.2F, theme.solid.player, 1.5F);
}

class PlayScreen {
public:
  PlayScreen(Context context, PlayMode& mode)
      : game_(context.game), mode_(mode), play_(mode.play()), dialogs_(context.dialogs) {}

  void start() { hands_.snap(); }

  void draw(Ui& ui, Rect area) {
    take_shortcut(ui);
    const View& view = play_.view();
    const Settings settings = play_.on_offer();
    const bool with_win_bar = game_.preferences().win_bar;
    const ScreenLayout screen = lay_out_screen(area, settings, mode_.squeezer().card().has_value());
    FeltLayout layout;
    const bool has_all = closer_.enter([&](CloserLooks&) {
      if (!screen.is_curved) return;
      layout = lay_out_curved(screen, settings, with_win_bar);
      if (layout.curve) draw_curved_felt(ui, *layout.curve, screen.is_close_up);
    });
    if (!has_all && settings.kind == TableKind::big) return draw_waiting(ui, area, game_.second_download());
    if (!screen.is_curved) layout = lay_out_felt(draw_felt(ui, screen.felt), screen, settings, with_win_bar);
    flights_.launch(play_.take_events(), view, layout);

    ui.begin_group(Role::group, "table", tr(key_of("table-kind.", name(view.settings.kind))), area);
    draw_dealer(ui, layout);
    closer_.enter([&](CloserLooks&) {
      const bool was_pressed = layout.curve ? draw_guests(ui, *layout.curve, layout.seats, play_)
                                            : layout.seats.h > 0 && draw_seats(ui, layout.seats, play_);
      if (was_pressed) dialogs_.open(Sheet::guests);
    });
    draw_stage(ui, layout);
    closer_.enter([&](CloserLooks& looks) { looks.squeeze.draw(ui, mode_, layout); });
    if (!has_all && layout.close_up.h > 0)
      draw_waiting(ui, panel(ui, layout.close_up), game_.second_download());
    betting_.draw(ui, mode_, layout, flights_);
    ui.end_group();
    flights_.draw(ui, layout);

    if (screen.why.h > 0) draw_why_panel(ui, screen.why);
    if (screen.roads.h > 0) roads_.draw(ui, screen.roads, view.shoe.results);
    if (why_open_) draw_why_dialog(ui);
    if (roads_.is_open() || betting_.has_dialog()) draw_later_dialog(ui);
  }

private:
  // A first hand needs none of these, nor the big table, nor the dialogs of the roads and the side bets.
  struct CloserLooks {
    explicit CloserLooks(Game& /*game*/) {}
    Squeeze squeeze;
    RareWin rare_win;
  };

  void draw_later_dialog(Ui& ui) {
    const bool is_drawn = closer_.enter([&](CloserLooks&) {
      roads_.draw_dialog(ui, play_.view().shoe.results, {play_.session().shoe_rounds(), true});
      if (betting_.has_dialog()) betting_.draw_dialog(ui, mode_);
    });
    if (is_drawn || !draw_waiting_dialog(ui, game_.second_download())) return;
    roads_.close();
    betting_.close_dialog();
  }

  void take_shortcut(Ui& ui) {
    if (!game_.preferences().letter_keys) return;
    if (ui.take_key("m")) game_.toggle_sound();
    const std::string key(ui.pending_key());
    bool is_taken = false;
    closer_.enter([&](CloserLooks& looks) { is_taken = looks.squeeze.press_key(mode_, key); });
    if (is_taken || mode_.controls().press_key(key)) ui.take_key(key);
  }

  // The call is a button. It swaps the roads and the cards where those take turns, and otherwise the glossary
  // is one press from every word in it.
  void draw_dealer(Ui& ui, const FeltLayout& layout) {
    const View& view = play_.view();
    std::string call;
    std::string tip;
    closer_.enter([&](CloserLooks&) {
      if (play_.declined()) return;
      call = mode_.squeezer().call();
      tip = mode_.squeezer().need();
    });
    if (tip.empty() && call.empty()) tip = play_.tip();
    if (call.empty()) call = play_.call();
    std::string words = call;
    append_part(words, tip);
    Controls& controls = mode_.controls();
    const bool swaps = layout.roads.h > 0 && controls.can_swap();
    const bool shows_roads = controls.shows_roads();
    draw_call(ui, layout.call, call, layout.call_has_tip ? tip : "", play_.declined(), swaps ? 18 : 0);
    if (swaps) draw_swap_sign(ui, {layout.call.right() - 19, layout.call.centre().y}, shows_roads);
    ui.note(Role::text, layout.call, words, "call");
    const Press press = ui.control({.role = Role::button,
                                    .id = swaps ? "call.swap" : "call.glossary",
                                    .name = tr(!swaps        ? "felt.glossary"
                                               : shows_roads ? "felt.show-cards"
                                                             : "roads.show"),
                                    .rect = layout.call,
                                    .focus_fallback = swaps ? "call.glossary" : "call.swap"});
    if (press.hovered) ui.paint.outline(layout.call, ui.theme().felt_line, 22);
    if (press.clicked && swaps) controls.swap_roads_and_cards();
    if (press.clicked && !swaps) dialogs_.open_glossary(words);
    if (layout.why_button.h > 0 &&
        button(ui, layout.why_button, {"play.why", tr("felt.why"), tr("felt.why-name")}))
      why_open_ = true;
    if (layout.facts.h > 0) {
      Rect facts = layout.facts.moved(0, gap);
      const std::string text = round_and_limits(view, "\n");
      for (const std::string_view line : split(text, '\n'))
        ui.paint.text(facts.cut_top(18), line, {13, ui.theme().felt_muted});
      ui.note(Role::text, layout.facts, text);
    }
    if (layout.shoe.h > 0) draw_shoe(ui, layout.shoe, view.shoe);
  }

  // With no panel beside the felt, the most useful sentence goes on it.
  void draw_lesson(Ui& ui, const FeltLayout& layout) {
    const View& view = play_.view();
    const std::vector<WhyStep> steps = why_steps(view);
    const auto& settlements = view.seat(home_seat).settlements;
    const std::string tip = layout.call_has_tip ? "" : play_.tip();
    // A tip about commission or about several bets tells the payout itself.
    const bool has_plain_payout =
        shows_results(view) && settlements.size() == 1 && !settlements[0].commission;
    std::string text;
    if (tip.empty() && (view.dealing || shows_results(view)) && !steps.empty()) {
      text = view.finished_round ? "" : steps.back().text;
      if (settlements.size() <= 2) append_part(text, steps.back().detail);
    } else if (has_plain_payout && view.finished_round) {
      text = explain_settlement(settlements[0], *view.finished_round);
    }
    if (!view.dealing) ui.note(Role::text, layout.lesson, text, "lesson");
    append_part(text, tip);
    if (text.empty() && layout.facts.h == 0) text = round_and_limits(view);
    ui.paint.fitted_lines(layout.lesson.inset(gap, 0), text,
                          {13, ui.theme().felt_muted, false, Align::centre});
  }

  // The middle of the felt, which has one thing at a time.
  void draw_stage(Ui& ui, const FeltLayout& layout) {
    const View& view = play_.view();
    const Rect whole = layout.roads.h > 0 ? layout.roads : layout.hands;
    bool is_rare = false;
    if (play_.ceremony() != Ceremony::none) {
      draw_ceremony(ui, whole, play_);
    } else if (greets_newcomer(game_)) {
      draw_welcome(ui, whole, game_);
    } else if (layout.roads.h > 0 && mode_.controls().shows_roads()) {
      draw_roads_on_felt(ui, layout.roads);
      draw_chances(ui, layout);
    } else {
      draw_hands(ui, layout);
      draw_chances(ui, layout);
      const Rect foot = layout.lesson.h > 0 ? layout.lesson : whole.moved(0, layout.curve ? 40 : 0);
      closer_.enter([&](CloserLooks& looks) { is_rare = looks.rare_win.draw(ui, foot, game_); });
      if (layout.big_road.h > 0 && !is_rare) roads_.draw(ui, layout.big_road, view.shoe.results);
    }
    if (layout.lesson.h > 0 && !is_rare) draw_lesson(ui, layout);
  }

  // The tally's colours are for the page's ground, and not for the cloth.
  void draw_roads_on_felt(Ui& ui, Rect rect) {
    ui.paint.fill(rect, ui.theme().panel, gap);
    roads_.draw(ui, rect.inset(4, 3), play_.view().shoe.results);
  }

  void draw_chances(Ui& ui, const FeltLayout& layout) {
    if (layout.win_bar.h == 0) return;
    if (const auto& chances = figures_.chances(play_.view()))
      draw_win_bar(ui, layout.win_bar, *chances, !play_.view().dealing);
  }

  void draw_hands(Ui& ui, const FeltLayout& layout) {
    const View& view = play_.view();
    HandsOptions options{.finished = shows_results(view),
                         .is_past = view.finished_round && !shows_results(view),
                         .with_captions = view.settings.hands_over_cards()};
    for (const Side side : both_sides) {
      options.captions[side] = holder_caption(view, side);
      const int holder = view.hands[side].holder;
      if (layout.curve && holder != dealer && holder != home_seat)
        options.held_at[side] =
            mix(layout.curve->chair(holder), layout.curve->place(holder, Bet::player), 0.6F);
    }
    if (layout.shoe.h > 0) options.shoe = Point{layout.shoe.right() - 38, layout.shoe.y + 18};
    options.on_face_down = [&](Side side, int index, CardPose pose) {
      bool is_drawn = false;
      closer_.enter(
          [&](CloserLooks& looks) { is_drawn = looks.squeeze.handle(ui, mode_, side, index, pose); });
      return is_drawn;
    };
    // A copy, since turning a card changes the view while it is being drawn.
    const BySide<HandView> hands = view.hands;
    hands_.draw(ui, layout.hands, hands, options);
  }

  void draw_why(Ui& ui, Rect& flow) {
    const View& view = play_.view();
    const std::vector<WhyStep> steps = why_steps(view);
    const float top = flow.y;
    draw_why_steps(ui, flow, steps);
    if (steps.empty()) paragraph(ui, flow, tr("felt.why-empty"), {14, ui.theme().muted});
    // Keeps the chart from jumping as the steps come.
    if (!why_open_) flow.y = std::max(flow.y, top + std::min(ui.window().h - 540, 270.0F));
    rule(ui, flow);
    draw_drawing_chart(ui, flow, chart_cell(view.hands));
    rule(ui, flow);
    const ByBet<double>& edges = figures_.edges(view.settings.rules);
    const Settings table = play_.on_offer();
    draw_bet_costs(ui, flow, edges, table);
    if (std::ranges::any_of(bets_of(table.rules),
                            [&](Bet bet) { return table.offered[bet] && edges[bet] < 0; }))
      paragraph(ui, flow, tr("costs.negative"), {12, ui.theme().muted}, 0);
    Rect links = flow.cut_top(touch_size);
    const std::string glossary = tr("felt.glossary-link");
    if (button(ui, links.cut_right(76), {"why.glossary", glossary, tr("shell.glossary"), Look::link})) {
      std::string words;
      for (const WhyStep& step : steps) words += step.text + " " + step.detail + " ";
      why_open_ = false;
      dialogs_.open_glossary(words);
    }
    if (!game_.options().embedded && button(ui, links, {"why.odds", tr("felt.odds-link"), {}, Look::link})) {
      why_open_ = false;
      game_.go_to(Tab::odds);
    }
  }

  void draw_why_panel(Ui& ui, Rect rect) {
    if (std::exchange(why_open_, false)) ui.wake_in(0);
    Rect inside = panel(ui, rect);
    inside.h += 12;
    Rect flow = ui.begin_scroll("why", tr("felt.why-name"), inside);
    heading(ui, flow, tr("felt.why-name"));
    draw_why(ui, flow);
    ui.end_scroll(flow);
  }

  void draw_why_dialog(Ui& ui) {
    Dialog dialog(ui, "why.dialog", tr("felt.why-name"), 420);
    paragraph(ui, dialog.flow, play_.tip(), {14, ui.theme().accent_text});
    draw_why(ui, dialog.flow);
    paragraph(ui, dialog.flow, round_and_limits(play_.view()), {13, ui.theme().muted});

    if (dialog.end()) why_open_ = false;
  }

  Game& game_;
  PlayMode& mode_;
  Play& play_;
  Dialogs& dialogs_;
  LiveFigures figures_;
  HandsPanel hands_;
  RoadsPanel roads_;
  Gate<CloserLooks> closer_{game_};
  Flights flights_;
  Betting betting_;
  bool why_open_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_play_screen(Context context) {
  return make_screen<PlayScreen, PlayMode>(context);
}

}  // namespace baccarat::ui
