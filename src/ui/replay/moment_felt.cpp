#include "ui/replay/moment_felt.hpp"

#include "text/catalogue.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/bet_spot.hpp"
#include "ui/panels/felt.hpp"

namespace baccarat::ui {
namespace {

void draw_facts(Ui& ui, Rect row, const Viewer& viewer) {
  const Moment& moment = viewer.moment();
  const Theme& theme = ui.theme();
  const Rect right = row.cut_right(row.w * 0.42F);
  label(ui, row, tr("viewer.facts", viewer.place(), moment.round.shoe), {13, theme.felt_muted});
  if (moment.chips || !moment.bets.empty()) {
    label(ui, right, tr("viewer.chips", display(moment.chips)), {13, theme.felt_text, true, Align::right});
  } else {
    label(ui, right, tr("viewer.line", with_thousands(moment.round.line)),
          {13, theme.felt_muted, false, Align::right});
  }
}

// Player, Tie and Banker always, then whichever side bets were made.
void draw_bets(Ui& ui, Rect row, const Moment& moment) {
  ByBet<SpotContent> spots;
  int count = 3;
  std::string words;
  for (const Settlement& bet : moment.bets) {
    spots[bet.bet] =
        moment.finished ? SpotContent{{}, bet, bet.verdict == Verdict::win} : SpotContent{bet.stake};
    count += is_side_bet(bet.bet) ? 1 : 0;
    append_part(words, tr("viewer.stake", display(bet.stake), display(bet.bet)));
  }
  if (const auto winner = moment.round.noted.winner(); winner && moment.finished)
    spots[bet_on(*winner)].lit = true;
  ui.note(Role::image, row, words.empty() ? tr("viewer.no-bets") : words, "viewer.bets");
  row = row.centred(std::min(row.w, 200.0F * static_cast<float>(count)), row.h);
  const int columns = std::min(count, std::max(3, static_cast<int>(row.w / 56)));
  const int rows = (count + columns - 1) / columns;
  int place = 0;
  for (Bet bet : all_bets) {
    if (bet == Bet::banker || bet == Bet::tie) bet = bet == Bet::tie ? Bet::banker : Bet::tie;
    if (is_side_bet(bet) && !spots[bet].stake && !spots[bet].settled) continue;
    draw_bet_spot(ui, row.row(place / columns, rows, 4).column(place % columns, columns, 6), bet,
                  moment.round.rules, spots[bet]);
    ++place;
  }
}

// No cards are made up for a round that has none.
void draw_result_alone(Ui& ui, Rect area, const NotedRound& noted) {
  const Theme& theme = ui.theme();
  const std::string why = tr("viewer.no-cards");
  label(ui, area.cut_bottom(24), why, {13, theme.felt_muted, false, Align::centre});
  area = area.centred(std::min(area.w, 440.0F), std::min(area.h, 130.0F));
  for (const Side side : both_sides) {
    Rect half = area.column(static_cast<int>(side), 2);
    ui.paint.text(half.cut_top(26), upper_case(display(side)),
                  {15, theme.felt_text, true, Align::centre, 1.5F});
    const float radius = std::min(half.h / 2 - 4, 40.0F);
    const auto total = noted.total(side);
    const bool won = noted.winner() == win_for(side) || noted.winner() == Winner::tie;
    ui.paint.disc(half.centre(), radius, theme.solid[side].faded(won ? 1 : 0.55F));
    if (won) ui.paint.ring(half.centre(), radius + 2, theme.accent, 3);
    const std::string mark = total                           ? std::to_string(*total)
                             : !won                          ? "–"
                             : noted.winner() == Winner::tie ? display(Winner::tie)
                                                             : tr("viewer.won");
    ui.paint.text(half.centred(radius * 1.6F, radius), mark, {22, white, true, Align::centre});
  }
}

// From the cards that the file has shown in this shoe, and a full shoe if they could not have come from one.
std::optional<Chances> chances_at(const Viewer& viewer) {
  const Moment& moment = viewer.moment();
  const Composition full =
      full_shoe(moment.round.was_played || viewer.decks() == 0 ? moment.round.rules.decks : viewer.decks());
  Composition shoe = full;
  bool fits = true;
  for (int i = moment.first_of_shoe(); i < moment.index && fits; ++i) {
    const Round round = viewer.timeline().round(i).noted.cards;
    for (const Side side : both_sides) {
      for (const Card card : round[side].cards()) fits = fits && shoe.remove(card);
    }
  }
  const auto unseen = without(fits ? shoe : full, moment.hands);
  return unseen ? win_chances(*unseen, moment.hands) : std::nullopt;
}

}  // namespace

void MomentFelt::follow(const Viewer& viewer) {
  const Moment& moment = viewer.moment();
  const bool same_round = readings_ == viewer.readings() && index_ == moment.index;
  if (same_round && cards_ == moment.cards) return;
  // Only the next card slides in. Any other move shows its cards at once.
  if (!same_round || moment.cards != cards_ + 1) hands_.snap();
  readings_ = viewer.readings();
  index_ = moment.index;
  cards_ = moment.cards;
  chances_ = chances_at(viewer);
}

void MomentFelt::draw(Ui& ui, Rect rect, const Viewer& viewer, bool explains, bool with_win_bar) {
  follow(viewer);
  const Moment& moment = viewer.moment();
  Rect room = draw_felt(ui, rect);
  const bool is_tight = room.h < 300;
  draw_facts(ui, room.cut_top(20, is_tight ? 0 : 4).inset(gap, 0), viewer);
  Rect call = room.cut_top(is_tight ? 30 : 38, is_tight ? 4 : gap);
  call = call.centred(std::min(call.w, 500.0F), call.h);
  draw_call(ui, call, moment.call);
  ui.note(Role::text, call, moment.call, "viewer.call");

  const bool has_money = !viewer.timeline()[history::Part::money].empty();
  const Rect bets = has_money && room.h > 150 ? room.cut_bottom(room.h > 320 ? 88 : 48, 6) : Rect{};
  const bool has_problems = viewer.timeline().problems() > 0;
  const Rect lesson =
      (explains || has_problems) && room.h > 150 ? room.cut_bottom(room.w < 500 ? 54 : 42, 4) : Rect{};
  if (with_win_bar) {
    const Rect bar = room.cut_bottom(20, 4);
    if (chances_ && moment.round.noted.has_cards())
      draw_win_bar(ui, bar.centred(std::min(bar.w, 500.0F), bar.h), *chances_);
  }
  if (moment.round.noted.has_cards()) {
    hands_.draw(ui, room, moment.hands, {.finished = moment.finished});
  } else {
    draw_result_alone(ui, room, moment.round.noted);
  }
  if (lesson.h > 0 && !moment.problems.empty()) {
    ui.paint.fill(lesson, rgb(0x7A1C1C), 10);
    ui.paint.fitted_lines(lesson.inset(gap, 2), moment.problems, {14, white, false, Align::centre});
    ui.note(Role::text, lesson, moment.problems, "viewer.problem");
  } else if (lesson.h > 0 && explains && !moment.steps.empty()) {
    // The call has said who won, so a finished round shows the last decision.
    const WhyStep& step = moment.steps[moment.steps.size() - (moment.finished ? 2 : 1)];
    const std::string text = step.text + " " + step.detail;
    ui.paint.fitted_lines(lesson.inset(gap, 0), text, {13, ui.theme().felt_muted, false, Align::centre});
    ui.note(Role::text, lesson, text, "viewer.lesson");
  }
  if (bets.h > 0) draw_bets(ui, bets, moment);
}

}  // namespace baccarat::ui
