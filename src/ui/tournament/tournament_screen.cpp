#include "app/app.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/model_screen.hpp"
#include "ui/panels/felt.hpp"
#include "ui/tournament/heat_betting.hpp"
#include "ui/tournament/heat_pages.hpp"

namespace baccarat::ui {
namespace {

class TournamentScreen {
public:
  TournamentScreen(Context context, TournamentMode& mode)
      : game_(context.game), mode_(mode), pages_(context, mode) {}

  void start() {
    hands_.snap();
    pages_.close_dialogs();
  }

  void draw(Ui& ui, Rect area) {
    take_shortcut(ui);
    const bool has_header = area.w < ui.window().w;
    if (!has_header) area = area.inset(area.w < 300 ? 0 : 4, 4);
    if (mode_.phase() == Phase::welcome) {
      pages_.draw_welcome(ui, area);
    } else if (mode_.phase() == Phase::summary) {
      pages_.draw_summary(ui, area);
    } else {
      if (!has_header) draw_heat_title(ui, area.cut_top(40, 2).inset(gap, 0), mode_.board(), Align::left);
      draw_table(ui, area);
    }
    pages_.draw_dialogs(ui);
  }

private:
  using Phase = TournamentMode::Phase;

  void take_shortcut(Ui& ui) {
    if (!game_.preferences().letter_keys) return;
    if (ui.take_key("m")) game_.toggle_sound();
    const std::string key(ui.pending_key());
    if (equals_ignoring_case(key, "a")) pages_.open_advice();
    if (equals_ignoring_case(key, "a") || mode_.press_key(key)) ui.take_key(key);
  }

  void draw_table(Ui& ui, Rect area) {
    const Rect buttons = cut_heat_buttons(area);
    const HeatLayout layout = lay_out_heat(draw_felt(ui, area), buttons);
    const Scoreboard board = mode_.board();
    const bool has_cards = mode_.phase() == Phase::dealing || mode_.phase() == Phase::result;

    std::string words = mode_.call();
    draw_call(ui, layout.call, words, mode_.tip(), mode_.declined());
    append_part(words, mode_.tip());
    ui.note(Role::text, layout.call, words, "call");
    if (button(ui, layout.about, {"heat.about", "?", tr("heat.about")})) pages_.open_about();
    standings_.draw(ui, layout.standings, board);
    if (has_cards || !layout.cards_cover_bets) {
      hands_.draw(ui, layout.cards, mode_.hands(), {.finished = board.result.has_value()});
    } else {
      // It must forget the last cards, or the next would lie there already.
      hands_ = {};
    }
    if (!has_cards || !layout.cards_cover_bets) draw_heat_bets(ui, layout, mode_, board);
    if (draw_heat_buttons(ui, layout.buttons, mode_)) pages_.open_advice();
  }

  Game& game_;
  TournamentMode& mode_;
  HeatPages pages_;
  StandingsPanel standings_;
  HandsPanel hands_;
};

}  // namespace

std::unique_ptr<Screen> make_tournament_screen(Context context) {
  return make_screen<TournamentScreen, TournamentMode>(context);
}

}  // namespace baccarat::ui
