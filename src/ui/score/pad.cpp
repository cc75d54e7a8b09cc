#include "ui/score/pad.hpp"

#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/past_round.hpp"

namespace baccarat::ui {
namespace {

constexpr float pad_gap = 5;
constexpr float prompt_height = 38;

int rank_columns(float width) { return width >= 7 * touch_size + 6 * 3 ? 7 : 5; }
int rank_rows(float width) { return (ranks_per_suit - 1) / rank_columns(width) + 1; }

void draw_winners(Ui& ui, Rect rect, Scorekeeper& keeper) {
  const Rect marks = rect.cut_top(touch_size, pad_gap);
  const auto mark = [&](int column, const char* id, const std::string& label, bool& is_set) {
    is_set ^= button(ui, marks.column(column, 3, pad_gap),
                     {.id = id, .label = label, .selected = is_set, .role = Role::toggle});
  };
  mark(0, "score.player-pair", display(Bet::player_pair), keeper.pairs.player);
  mark(1, "score.natural", tr("score.natural"), keeper.natural);
  mark(2, "score.banker-pair", display(Bet::banker_pair), keeper.pairs.banker);
  const float side = (rect.w - 2 * pad_gap) * 0.38F;
  const std::array places{rect.cut_left(side, pad_gap), rect.cut_right(side, pad_gap), rect};
  for (const Winner winner : {Winner::player, Winner::tie, Winner::banker}) {
    const std::string key = key_of("score.won.", name(winner));
    if (button(ui, places[static_cast<std::size_t>(winner)],
               {.id = key,
                .label = display(winner),
                .name = tr(key),
                .fill = ui.theme().solid[winner],
                .subject = keeper.prompt()}))
      keeper.enter(winner);
  }
}

void draw_ranks(Ui& ui, Rect rect, Scorekeeper& keeper) {
  const int columns = rank_columns(rect.w);
  const int rows = rank_rows(rect.w);
  constexpr float hands_height = 62;
  if (rect.h >= static_cast<float>(rows) * (touch_size + 3) + hands_height) {
    const Scorecard& card = keeper.card();
    const bool shows_last = card.dealing.empty() && !card.rounds.empty() && !keeper.correction();
    draw_small_hands(ui, rect.cut_top(hands_height, 3),
                     shows_last ? card.rounds.back().cards : keeper.cards_so_far());
  }
  for (int index = 0; index < ranks_per_suit; ++index) {
    const auto rank = static_cast<Rank>(index + 1);
    const std::string label(index_text(rank));
    if (button(ui, rect.row(index / columns, rows, 3).column(index % columns, columns, 3),
               {"score.rank." + label, label, spoken(rank)}))
      keeper.enter(rank);
  }
}

void draw_correcting(Ui& ui, Rect row, Scorekeeper& keeper, std::size_t round, bool inserts) {
  if (button(ui, row.column(0, 3, pad_gap), {"score.cancel", tr("score.cancel")})) keeper.cancel_correction();
  if (inserts) return;
  if (button(ui, row.column(1, 3, pad_gap), {"score.remove", tr("score.remove")})) keeper.remove_round();
  if (button(ui, row.column(2, 3, pad_gap), {"score.insert", tr("score.insert")}))
    keeper.correct(round, true);
}

void offer_new_shoe(Game& game, Scorekeeper& keeper) {
  const bool is_kept =
      game.my_games().has_store() && !game.storage_notice().failure() && keeper.notice().empty();
  if (is_kept) return keeper.new_shoe();
  game.confirmer().ask({"new-scorecard", tr("score.new-question"), tr("score.new-warning"),
                        tr("ask.keep-shoe"), tr("score.new-shoe"), [&keeper] { keeper.new_shoe(); }});
}

void take_keys(Ui& ui, Scorekeeper& keeper) {
  const std::string key = lower_case(ui.pending_key());
  const auto card = parse_card(key == "0" ? "t" : key == "1" ? "a" : key);
  const std::size_t winner = key.size() == 1 ? std::string_view("pbt").find(key) : std::string::npos;
  if ((key == "u" || key == "backspace") && keeper.can_undo()) {
    keeper.undo();
  } else if (keeper.takes_cards && card) {
    keeper.enter(card->rank);
  } else if (!keeper.takes_cards && winner != std::string::npos) {
    keeper.enter(static_cast<Winner>(winner));
  }
}

// With no room for pictures of the cards so far, they follow the prompt.
std::string under_prompt(const Scorekeeper& keeper) {
  // A mark is for the round to come, and the last one's news would suggest otherwise.
  const bool has_marks = keeper.pairs.player || keeper.pairs.banker || keeper.natural;
  if (has_marks && !keeper.takes_cards && !keeper.correction()) return "";
  if (keeper.dealing().empty() || !keeper.takes_cards) return keeper.news();
  std::string text;
  const Round round = keeper.cards_so_far();
  for (const Side side : both_sides) {
    std::string ranks;
    for (const Card card : round[side].cards()) append_part(ranks, index_text(card.rank));
    if (!ranks.empty()) append_part(text, tr("widget.titled", display(side), ranks), "  ·  ");
  }
  return keeper.news().empty() ? text : keeper.news();
}

}  // namespace

float pad_height(float width) {
  const float keys = std::max(static_cast<float>(rank_rows(width)) * (touch_size + 3), 2 * touch_size + 12);
  return 2 * (touch_size + pad_gap) + prompt_height + 2 + keys;
}

bool draw_pad(Ui& ui, Rect rect, Game& game, Scorekeeper& keeper) {
  const Theme& theme = ui.theme();
  if (game.preferences().letter_keys) take_keys(ui, keeper);
  const Rect modes = rect.cut_top(touch_size, pad_gap);
  ui.begin_group(Role::group, "score.entry", tr("score.entry"), modes);
  for (const bool cards : {false, true}) {
    const std::string key = cards ? "score.by-cards" : "score.by-results";
    if (button(ui, modes.column(cards ? 1 : 0, 2, pad_gap),
               {.id = key, .label = tr(key), .selected = keeper.takes_cards == cards, .role = Role::toggle}))
      keeper.takes_cards = cards;
  }
  ui.end_group();

  Rect words = rect.cut_top(prompt_height, 2);
  const std::string under = under_prompt(keeper);
  const TextStyle quiet{13, theme.muted, false, Align::centre};
  // A refusal needs the room of both.
  if (ui.paint.width_of(under, quiet) * 0.8F > words.w) {
    ui.paint.fitted_lines(words, under, {13, theme.text, false, Align::centre});
    ui.note(Role::text, words, under);
  } else {
    label(ui, words.cut_top(22), keeper.prompt(),
          {16, keeper.correction() ? theme.accent_text : theme.text, true, Align::centre});
    label(ui, words, under, quiet);
  }

  const Rect row = rect.cut_bottom(touch_size, pad_gap);
  if (keeper.takes_cards) {
    draw_ranks(ui, rect, keeper);
  } else {
    draw_winners(ui, rect, keeper);
  }
  if (const auto& correction = keeper.correction()) {
    draw_correcting(ui, row, keeper, correction->round, correction->inserts);
    return false;
  }
  if (button(ui, row.column(0, 3, pad_gap),
             {"score.undo",
              tr(keeper.undo_removes_round() ? "score.remove-last" : "score.undo"),
              {},
              Look::plain,
              keeper.can_undo()}))
    keeper.undo();
  if (button(ui, row.column(1, 3, pad_gap),
             {"score.new-shoe", tr("score.new-shoe"), {}, Look::plain, !keeper.card().is_blank()}))
    offer_new_shoe(game, keeper);
  return button(ui, row.column(2, 3, pad_gap), {"score.more", tr("score.more"), tr("score.more-name")});
}

}  // namespace baccarat::ui
