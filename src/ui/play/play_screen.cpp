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

class PlayScreen {
public:
  PlayScreen(Context context, PlayMode& mode)
      : game_(context.game), mode_(mode), play_(mode.play()), dialogs_(context.dialogs) {}

  void start() { hands_.snap(); }

  void draw(Ui& ui, Rect area) {
    take_shortcut(ui);
    const View& view = play_.view();
    const Settings settings = play_.on_offer();
    const ScreenLayout screen = lay_out_screen(area, settings, mode_.squeezer().card().has_value());
    const Rect cloth = screen.is_curved ? screen.felt : draw_felt(ui, screen.felt);
    const FeltLayout layout = lay_out_felt(cloth, screen, settings, game_.preferences().win_bar);
    if (layout.curve) draw_curved_felt(ui, *layout.curve, screen.is_close_up);
    flights_.launch(play_.take_events(), view, layout);

    ui.begin_group(Role::group, "table", tr(key_of("table-kind.", name(view.settings.kind))), area);
    draw_dealer(ui, layout);
    if (layout.curve) draw_guests(ui, *layout.curve, layout.seats, view);
    draw_hands(ui, layout);
    if (!layout.curve && layout.seats.h > 0) draw_seats(ui, layout.seats, view);
    const bool can_squeeze =
        closer_.enter([&](CloserLooks& looks) { looks.squeeze.draw(ui, mode_, layout); });
    if (!can_squeeze && layout.close_up.h > 0)
      draw_waiting(ui, panel(ui, layout.close_up), game_.second_download());
    betting_.draw(ui, mode_, layout, flights_);
    ui.end_group();
    flights_.draw(ui, layout);

    if (screen.why.h > 0) draw_why_panel(ui, screen.why, screen.roads.h == 0);
    if (screen.roads.h > 0) roads_.draw(ui, screen.roads, view.shoe.results);
    if (screen.tally.h > 0) roads_.draw_heading(ui, screen.tally);
    if (why_open_) draw_why_dialog(ui, screen.roads.h == 0);
    if (roads_.is_open()) draw_roads_dialog(ui);
    betting_.draw_dialog(ui, mode_);
  }

private:
  // A first hand needs neither the squeeze nor the roads' dialog.
  struct CloserLooks {
    explicit CloserLooks(Game& /*game*/) {}
    Squeeze squeeze;
  };

  void draw_roads_dialog(Ui& ui) {
    const bool is_drawn = closer_.enter([&](CloserLooks&) {
      roads_.draw_dialog(ui, play_.view().shoe.results, {play_.session().shoe_rounds(), true});
    });
    if (!is_drawn && draw_waiting_dialog(ui, game_.second_download())) roads_.close();
  }

  void take_shortcut(Ui& ui) {
    Preferences preferences = game_.preferences();
    if (!preferences.letter_keys) return;
    preferences.sound ^= ui.take_key("m");
    game_.set_preferences(preferences);
    const std::string key(ui.pending_key());
    bool is_taken = false;
    closer_.enter([&](CloserLooks& looks) { is_taken = looks.squeeze.press_key(mode_, key); });
    if (is_taken || mode_.controls().press_key(key)) ui.take_key(key);
  }

  // The call is a button, so that the glossary is one press from every word in it.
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
    draw_call(ui, layout.call, call, layout.call_has_tip ? tip : "", play_.declined());
    ui.note(Role::text, layout.call, words, "call");
    const Press press = ui.control(
        {.role = Role::button, .id = "call.glossary", .name = tr("felt.glossary"), .rect = layout.call});
    if (press.hovered) ui.paint.outline(layout.call, ui.theme().felt_line, 22);
    if (press.clicked) dialogs_.open_glossary(words);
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
    if (layout.lesson.h > 0) draw_lesson(ui, layout);
  }

  // With no panel beside the felt, the most useful sentence goes on it.
  void draw_lesson(Ui& ui, const FeltLayout& layout) {
    const View& view = play_.view();
    const std::vector<WhyStep> steps = why_steps(view);
    std::string text = layout.call_has_tip ? "" : play_.tip();
    const bool round_is_news = view.dealing || !total(view.seat(home_seat).bets);
    if (text.empty() && round_is_news && !steps.empty()) {
      text = view.finished_round ? "" : steps.back().text;
      append_part(text, steps.back().detail);
    }
    if (text.empty() && layout.facts.h == 0) text = round_and_limits(view);
    ui.paint.fitted_lines(layout.lesson.inset(gap, 0), text,
                          {13, ui.theme().felt_muted, false, Align::centre});
  }

  void draw_hands(Ui& ui, const FeltLayout& layout) {
    const View& view = play_.view();
    if (play_.ceremony() != Ceremony::none) return draw_ceremony(ui, layout.hands, play_);
    if (greets_newcomer(game_)) return draw_welcome(ui, layout.hands, game_);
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
    if (layout.win_bar.h > 0) {
      if (const auto& chances = figures_.chances(view))
        draw_win_bar(ui, layout.win_bar, *chances, !view.dealing);
    }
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

  void draw_roads_link(Ui& ui, Rect& flow) {
    if (!button(ui, flow.cut_top(touch_size, gap), {"why.roads", tr("roads.show")})) return;
    why_open_ = false;
    roads_.open();
  }

  void draw_why_panel(Ui& ui, Rect rect, bool links_to_roads) {
    if (std::exchange(why_open_, false)) ui.wake_in(0);
    Rect inside = panel(ui, rect);
    inside.h += 12;
    Rect flow = ui.begin_scroll("why", tr("felt.why-name"), inside);
    if (links_to_roads) draw_roads_link(ui, flow);
    heading(ui, flow, tr("felt.why-name"));
    draw_why(ui, flow);
    ui.end_scroll(flow);
  }

  void draw_why_dialog(Ui& ui, bool links_to_roads) {
    Dialog dialog(ui, "why.dialog", tr("felt.why-name"), 420);
    if (links_to_roads) draw_roads_link(ui, dialog.flow);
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
