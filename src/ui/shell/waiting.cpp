#include "ui/shell/waiting.hpp"

#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {
namespace {

void draw_words(Ui& ui, Rect& flow, SecondDownload& download) {
  const std::string failure = download.failure();
  if (failure.empty()) {
    download.ask();
    return paragraph(ui, flow, tr("rest.loading"), {15, ui.theme().muted, false, Align::centre});
  }
  paragraph(ui, flow, tr("rest.failed", failure), {15, ui.theme().bad, false, Align::centre});
  if (button(ui, flow.cut_top(touch_size).centred(160, touch_size), {"rest.retry", tr("rest.retry")}))
    download.ask();
}

}  // namespace

void draw_waiting(Ui& ui, Rect area, SecondDownload& download) {
  Rect flow = area.centred(std::min(area.w - 2 * gap, 420.0F), 140);
  draw_words(ui, flow, download);
}

bool draw_waiting_dialog(Ui& ui, SecondDownload& download) {
  Dialog dialog(ui, "rest", tr("rest.title"), 420);
  draw_words(ui, dialog.flow, download);
  return dialog.end();
}

}  // namespace baccarat::ui
