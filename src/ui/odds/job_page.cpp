#include "ui/odds/job_page.hpp"

#include "rules/casino_names.hpp"
#include "text/catalogue.hpp"

namespace baccarat::ui {
namespace {

void draw_progress(Ui& ui, Rect row, int percent) {
  label(ui, row.cut_left(130), tr("sim.progress", percent), {15, {}, true});
  Rect track = row.centred(row.w, 8);
  ui.paint.fill(track, ui.theme().line, 4);
  track.w *= static_cast<float>(percent) / 100;
  ui.paint.fill(track, ui.theme().accent_text, 4);
}

}  // namespace

std::optional<Rect> JobPage::begin_results(Ui& ui, Rect area, const Parts& parts) {
  Rect inside = padded_panel(ui, area);
  Rect top = inside.cut_top(26, 6);
  if (const auto percent = parts.job.progress()) {
    draw_progress(ui, top, *percent);
  } else if (parts.job.trouble().empty()) {
    ui.paint.text(top, parts.title, {18, ui.theme().text, true});
    ui.note(Role::heading, top, parts.title);
  } else {
    inside = {top.x, top.y, top.w, inside.bottom() - top.y};
    paragraph(ui, inside, parts.job.trouble(), {15, ui.theme().bad});
  }
  if (!parts.has_results) return std::nullopt;
  Rect flow = ui.begin_scroll(parts.id + ".results", parts.title, inside);
  if (!parts.job.progress() && !parts.is_current)
    paragraph(ui, flow, tr("sim.stale"), {14, ui.theme().accent_text});
  return flow;
}

// One button runs and cancels, so that the focus stays where it is.
bool JobPage::draw_bar(Ui& ui, Rect bar, bool wide, const Parts& parts) {
  const bool running = parts.job.progress().has_value();
  if (!wide && button(ui, bar.cut_left(bar.w * 0.45F, 6),
                      {parts.id + ".switch", tr(shows_form_ ? "sim.show-results" : "sim.show-form")})) {
    shows_form_ = !shows_form_;
  }
  const std::string text = tr(running ? "sim.cancel" : parts.is_current ? "sim.run-again" : "sim.run");
  if (!button(ui, bar, {parts.id + ".run", text, "", running ? Look::plain : Look::primary})) return false;
  if (running) parts.job.cancel();
  if (!running) shows_form_ = false;
  return !running;
}

std::optional<Bet> JobPage::choose_bet(Ui& ui, Rect& flow, const std::string& id, const Plan& plan) {
  std::optional<Bet> pressed;
  const auto choose_among = [&](std::span<const Bet> bets, const std::string& row, const std::string& title,
                                bool offers_more) {
    std::vector<std::string> labels;
    for (const Bet bet : bets) labels.push_back(with_casino_name(bet));
    if (offers_more) labels.push_back(tr("sim.more-bets"));
    const auto chosen = std::ranges::find(bets, plan.bet);
    const int index = choice(ui, flow, row, title, labels,
                             chosen == bets.end() ? -1 : static_cast<int>(chosen - bets.begin()));
    if (index == std::ssize(bets)) shows_side_bets_ = true;
    if (index >= 0 && index < std::ssize(bets)) pressed = bets[index];
  };
  std::vector first{Bet::player, Bet::banker, Bet::tie};
  if (!shows_side_bets_ && is_side_bet(plan.bet)) first.push_back(plan.bet);
  choose_among(first, id, tr("odds.bet"), !shows_side_bets_);
  if (!shows_side_bets_) return pressed;
  for (const BetGroup& group : search_.draw(ui, flow, id + ".search", plan.table.rules))
    choose_among(group.bets, id + "." + std::string(name(group.bets[0])), group.title, false);
  return pressed;
}

}  // namespace baccarat::ui
