#include "text/catalogue.hpp"
#include "ui/kit/labels.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/model_screen.hpp"
#include "ui/odds/trial_page.hpp"
#include "ui/panels/roads.hpp"
#include "ui/replay/details.hpp"
#include "ui/replay/moment_felt.hpp"
#include "ui/replay/parts.hpp"
#include "ui/replay/progress.hpp"
#include "ui/replay/reading_dialog.hpp"
#include "ui/replay/transport.hpp"

namespace baccarat::ui {
namespace {

class ReplayScreen {
public:
  ReplayScreen(Context context, ReplayMode& mode)
      : game_(context.game), viewer_(mode.viewer), trial_(context.game, mode.trial) {}

  void draw(Ui& ui, Rect area) {
    if (std::exchange(readings_, viewer_.readings()) != readings_) greet_file(ui);
    if (viewer_.is_reading()) reading_.close();
    if (trial_.is_open()) {
      trial_.draw(ui, area);
    } else if (viewer_.status() == Viewer::Status::ready) {
      take_transport_keys(ui, viewer_);
      draw_viewer(ui, area == ui.window() ? area.inset(6) : area);
    } else {
      draw_welcome(ui, area);
      if (reading_.is_open()) reading_.draw(ui, viewer_);
    }
  }

private:
  enum class Sheet : std::uint8_t { none, open, share, details };

  void greet_file(Ui& ui) {
    const bool has_file = viewer_.status() == Viewer::Status::ready;
    reading_.close();
    sheet_ = Sheet::none;
    if (viewer_.failure()) {
      if (has_file || viewer_.report_in_question().is_question) reading_.open(viewer_);
    } else if (has_file) {
      details_.start(viewer_);
      // Even where the details have no room beside the felt.
      if (needs_attention(viewer_.timeline().report())) sheet_ = Sheet::details;
      ui.scroll_to("viewer.page", 0);
    }
    ui.scroll_to("viewer.chooser.body", 0);
    ui.focus(has_file ? "viewer.play" : "viewer.pick");
  }

  void draw_ways_to_open(Ui& ui, Rect& flow) {
    const auto offers = [&](const Labelled& way, Look look = Look::plain, bool enabled = true) {
      const bool pressed = button(ui, flow.cut_top(touch_size, gap), {way.id, way.label, {}, look, enabled});
      if (pressed) sheet_ = Sheet::none;
      return pressed;
    };
    if (offers(labelled("viewer.pick"), Look::primary)) viewer_.pick_file();
    if (offers(labelled("viewer.paste"))) viewer_.ask_for_text();
    if (!game_.options().embedded &&
        offers(labelled("viewer.review"), Look::plain, game_.play().view().rounds > 0))
      viewer_.review_game();
    if (offers(labelled("viewer.example"))) {
      std::string example = tr("viewer.example-file");
      std::ranges::replace(example, '|', '\n');
      viewer_.open(tr("viewer.example-name"), example);
    }
    paragraph(ui, flow, tr("viewer.privacy"), {13, ui.theme().muted});
  }

  void draw_welcome(Ui& ui, Rect area) {
    const Theme& theme = ui.theme();
    const float height = std::min(area.h - 12, ui.content_height("viewer.welcome") + 36);
    Rect flow = ui.begin_scroll("viewer.welcome", tr("viewer.title"),
                                panel(ui, area.centred(std::min(area.w - 12, 460.0F), height), 18));
    if (viewer_.status() == Viewer::Status::loading) {
      const Viewer::Attempt& attempt = *viewer_.attempt();
      heading(ui, flow, tr("viewer.reading", attempt.file.name), 19);
      if (attempt.percent > 0) paragraph(ui, flow, tr("viewer.progress", attempt.percent), {15, theme.muted});
    } else if (viewer_.status() == Viewer::Status::failed) {
      draw_failure_words(ui, flow, viewer_);
      if (reading_button(ui, flow, viewer_.report_in_question())) reading_.open(viewer_);
    } else {
      heading(ui, flow, tr("viewer.title"), 19);
      if (!viewer_.lost_file().empty())
        paragraph(ui, flow, tr("viewer.not-kept", viewer_.lost_file()), {15, theme.accent_text});
      paragraph(ui, flow, tr("viewer.welcome"), {15, theme.muted}, 16);
    }
    draw_ways_to_open(ui, flow);
    ui.end_scroll(flow);
  }

  void draw_viewer(Ui& ui, Rect area) {
    const bool has_side = area.w >= 860 && area.h >= 400;
    const Rect side = has_side ? area.cut_right(std::min(340.0F, area.w * 0.32F), 10) : Rect{};
    const bool is_wide = area.w >= 500;
    const float roads_height = is_wide         ? (area.h >= 660   ? 160
                                                  : area.h >= 560 ? 84
                                                                  : 0)
                               : area.h >= 640 ? 84
                                               : 0;
    const Rect roads = roads_height > 0 ? area.cut_bottom(roads_height, gap) : Rect{};
    const bool has_chart = area.h >= (is_wide ? 500 : 560);
    const float controls =
        is_wide ? touch_size + (has_chart ? 54 : 0) : 2 * touch_size + (has_chart ? 60 : 0);
    const Rect transport = area.cut_bottom(controls + 12, 6);
    felt_.draw(ui, area, viewer_, !has_side, game_.preferences().win_bar);
    draw_progress(ui, area, viewer_);
    draw_transport(ui, panel(ui, transport, 6), is_wide, has_chart, !has_side);
    if (roads.h > 0) roads_.draw(ui, roads, viewer_.playback.moment().results);
    if (has_side) draw_side(ui, panel(ui, side, 14));
    if (has_side && sheet_ == Sheet::details) sheet_ = Sheet::none;
    draw_dialog(ui, has_chart);
  }

  void draw_dialog(Ui& ui, bool has_chart) {
    if (reading_.is_open()) {
      reading_.draw(ui, viewer_);
    } else if (!viewer_.exports.failure().empty()) {
      Dialog dialog(ui, "viewer.trouble", tr("viewer.trouble"), 440);
      paragraph(ui, dialog.flow, viewer_.exports.failure(), {15, ui.theme().bad});
      if (dialog.end()) viewer_.exports.dismiss_failure();
    } else if (details_.has_dialog()) {
      details_.draw_dialog(ui, viewer_);
    } else if (sheet_ != Sheet::none) {
      draw_sheet(ui, has_chart);
    } else {
      roads_.draw_dialog(ui, viewer_.playback.moment().results,
                         {viewer_.playback.moment().past, viewer_.timeline().report().was_played});
    }
  }

  void draw_transport(Ui& ui, Rect room, bool is_wide, bool has_chart, bool has_more) {
    const Rect steps = is_wide ? room.cut_left(step_buttons_width, gap) : room.cut_bottom(touch_size, 3);
    draw_step_buttons(ui, steps.centred(std::min(steps.w, 340.0F), touch_size), viewer_);

    const bool is_unlikely = viewer_.timeline().report().is_unlikely;
    const float width = is_unlikely ? 124.0F : is_wide ? 104.0F : 96.0F;  // the verdict has a line of its own
    const Rect more = !has_more ? Rect{}
                      : is_wide ? room.cut_right(width, gap).centred(width, touch_size)
                                : Rect{room.right() - width, room.bottom() - touch_size, width, touch_size};
    if (is_wide && has_chart) room.h += 6;
    Rect scrubber = room.cut_bottom(touch_size);
    if (has_more && !is_wide) scrubber.cut_right(more.w + 4);
    draw_scrubber(ui, scrubber, viewer_);
    if (has_chart) draw_chart(ui, room, viewer_);
    const int problems = viewer_.timeline().problems();
    const bool has_news = problems > 0 || is_unlikely;
    std::string words = tr(has_news ? "viewer.problems" : "viewer.details", Count(problems));
    if (is_unlikely) append_part(words, tr("viewer.unlikely"));
    if (has_more &&
        button(ui, more, {"viewer.details", words, has_news ? tr("viewer.details-name", words) : words}))
      sheet_ = Sheet::details;
  }

  void draw_actions(Ui& ui, Rect row) {
    if (button(ui, row.column(0, 3, 6), {"viewer.open", tr("viewer.open"), tr("viewer.open-name")}))
      sheet_ = Sheet::open;
    if (button(ui, row.column(1, 3, 6), {"viewer.share", tr("viewer.share")})) sheet_ = Sheet::share;
    if (button(ui, row.column(2, 3, 6), {"viewer.export", tr("viewer.export")})) {
      viewer_.exports.export_csv();
      sheet_ = Sheet::none;
    }
  }

  void draw_page(Ui& ui, Rect& flow) {
    const Details::Wish wish = details_.draw_page(ui, flow, viewer_);
    if (wish != Details::Wish::none) sheet_ = Sheet::none;
    if (wish == Details::Wish::choose_reading) reading_.open(viewer_);
    if (wish == Details::Wish::try_system) trial_.open(ui);
  }

  void draw_side(Ui& ui, Rect room) {
    const Rect title = room.cut_top(22, gap);
    ui.paint.text(title, viewer_.file().name, {16, ui.theme().text, true});
    ui.note(Role::heading, title, viewer_.file().name);
    draw_actions(ui, room.cut_top(touch_size, 4));
    details_.draw_tabs(ui, room.cut_top(touch_size, 12), viewer_);
    Rect flow = ui.begin_scroll("viewer.page", tr("viewer.details"), room);
    draw_page(ui, flow);
    ui.end_scroll(flow);
  }

  void draw_sheet(Ui& ui, bool has_chart) {
    const Sheet sheet = sheet_;
    const char* key = sheet == Sheet::open    ? "viewer.open-name"
                      : sheet == Sheet::share ? "viewer.share"
                                              : "viewer.details";
    Dialog dialog(ui, key_of(key, ".dialog"), tr(key), 440);
    Rect& flow = dialog.flow;
    if (sheet == Sheet::open) {
      draw_ways_to_open(ui, flow);
    } else if (sheet == Sheet::share) {
      paragraph(ui, flow, tr("viewer.share-help"), {14, ui.theme().muted}, 12);
      const bool round =
          button(ui, flow.cut_top(touch_size, gap), {"viewer.share-round", tr("viewer.share-round")});
      const bool shoe =
          button(ui, flow.cut_top(touch_size, gap), {"viewer.share-shoe", tr("viewer.share-shoe")});
      if (round) viewer_.exports.share_round(viewer_.playback.moment());
      if (shoe) viewer_.exports.share_shoe(viewer_.playback.moment());
      if (round || shoe) sheet_ = Sheet::none;
    } else {
      paragraph(ui, flow, viewer_.file().name, {14, ui.theme().muted});
      draw_actions(ui, flow.cut_top(touch_size, 4));
      details_.draw_tabs(ui, flow.cut_top(touch_size, 12), viewer_);
      draw_page(ui, flow);
      rule(ui, flow);
      if (!has_chart) draw_chart(ui, flow.cut_top(90, gap), viewer_);
      if (button(ui, flow.cut_top(touch_size, 4), {"viewer.roads", tr("roads.title")})) {
        sheet_ = Sheet::none;
        roads_.open();
      }
    }
    if (dialog.end()) sheet_ = Sheet::none;
  }

  Game& game_;
  Viewer& viewer_;
  TrialPage trial_;
  MomentFelt felt_;
  RoadsPanel roads_;
  Details details_;
  ReadingDialog reading_;
  Sheet sheet_ = Sheet::none;
  int readings_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_replay_screen(Context context) {
  return make_screen<ReplayScreen, ReplayMode>(context);
}

}  // namespace baccarat::ui
