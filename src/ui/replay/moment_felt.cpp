#include "ui/replay/moment_felt.hpp"

#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/bet_spot.hpp"
#include "ui/panels/felt.hpp"
#include "ui/replay/moment_layout.hpp"

namespace baccarat::ui {
namespace {

void draw_facts(Ui& ui, Rect row, const Playback& playback, bool has_lines) {
  const Moment& moment = playback.moment();
  const Theme& theme = ui.theme();
  const bool has_chips = moment.chips && (*moment.chips || !moment.bets.empty());
  const std::string text = has_chips   ? tr("viewer.chips", display(*moment.chips))
                           : has_lines ? tr("viewer.line", Count(moment.round.line))
                                       : "";
  const TextStyle style{13, has_chips ? theme.felt_text : theme.felt_muted, has_chips, Align::right};
  const Rect right = row.cut_right(std::min(ui.paint.width_of(text, style), row.w * 0.6F), gap);
  label(ui, row, tr("viewer.facts", playback.place(), moment.round.shoe), {13, theme.felt_muted});
  label(ui, right, text, style);
}

// Player, Tie and Banker always, then whichever side bets were made.
void draw_spots(Ui& ui, Rect area, const Moment& moment, int most_side_bets) {
  ByBet<SpotContent> spots;
  std::vector<Bet> shown{Bet::player, Bet::tie, Bet::banker};
  int side_bets = 0;
  for (const Settlement& bet : moment.bets) {
    spots[bet.bet] =
        moment.finished ? SpotContent{{}, bet, bet.verdict == Verdict::win} : SpotContent{bet.stake};
    if (!is_side_bet(bet.bet)) continue;
    shown.push_back(bet.bet);
    ++side_bets;
  }
  if (const auto winner = moment.round.noted.winner(); winner && moment.finished)
    spots[bet_on(*winner)].lit = true;
  const std::vector<Rect> places = spot_places(area, side_bets, most_side_bets);
  for (std::size_t i = 0; i < shown.size(); ++i)
    draw_bet_spot(ui, places[i], shown[i], moment.rules, spots[shown[i]]);
}

void draw_bets(Ui& ui, const MomentLayout& layout, const Moment& moment, int most_side_bets) {
  std::vector<std::string> lines;
  for (const Settlement& bet : moment.bets) lines.push_back(describe_bet(bet, moment.finished));
  if (lines.empty()) lines.push_back(tr("viewer.no-bets"));
  std::string words;
  for (const std::string& line : lines) append_part(words, line);
  ui.note(Role::image, layout.bets, words, "viewer.bets");
  if (!layout.lists_bets) return draw_spots(ui, layout.bets, moment, most_side_bets);
  const std::vector<Rect> places = line_places(layout.bets, static_cast<int>(lines.size()));
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool won = moment.finished && !moment.bets.empty() && moment.bets[i].verdict == Verdict::win;
    ui.paint.text(places[i], lines[i],
                  {std::min(13.0F, std::floor(places[i].h) - 2), ui.theme().felt_text, won, Align::centre});
  }
}

// The round's problems, or else the latest step of its explanation.
void draw_words(Ui& ui, Rect rect, const Moment& moment, bool explains) {
  if (!moment.problems.empty()) {
    ui.paint.fill(rect, rgb(0x7A1C1C), 10);
    ui.paint.fitted_lines(rect.inset(gap, 2), moment.problems, {14, white, false, Align::centre});
    ui.note(Role::text, rect, moment.problems, "viewer.problem");
  } else if (explains && !moment.steps.empty()) {
    // The call has said who won, so a finished round shows the last decision.
    const WhyStep& step = moment.steps[moment.steps.size() - (moment.finished ? 2 : 1)];
    const std::string text = in_turn(step.text, step.detail);
    ui.paint.fitted_lines(rect.inset(gap, 0), text, {13, ui.theme().felt_muted, false, Align::centre});
    ui.note(Role::text, rect, text, "viewer.lesson");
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
  const Moment& moment = viewer.playback.moment();
  const Composition full = full_shoe(moment.rules.decks);
  Composition shoe = full;
  bool fits = true;
  for (int i = moment.first_of_shoe; i < moment.index && fits; ++i) {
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
  const Moment& moment = viewer.playback.moment();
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
  const Moment& moment = viewer.playback.moment();
  const auto side_bets = viewer.timeline().report().most_side_bets;
  const MomentLayout layout = lay_out_moment(
      draw_felt(ui, rect), {side_bets, explains || viewer.timeline().problems() > 0, with_win_bar});
  draw_facts(ui, layout.facts, viewer.playback, viewer.timeline().report().has_lines);
  draw_call(ui, layout.call, moment.call);
  ui.note(Role::text, layout.call, moment.call, "viewer.call");
  if (moment.round.noted.has_cards()) {
    const Rect bar = layout.win_bar;
    if (with_win_bar && chances_) draw_win_bar(ui, bar.centred(std::min(bar.w, 500.0F), bar.h), *chances_);
    hands_.draw(ui, layout.hands, moment.hands, {.finished = moment.finished});
  } else {
    draw_result_alone(ui, layout.hands, moment.round.noted);
  }
  draw_words(ui, layout.words, moment, explains);
  if (side_bets) draw_bets(ui, layout, moment, *side_bets);
}

}  // namespace baccarat::ui
