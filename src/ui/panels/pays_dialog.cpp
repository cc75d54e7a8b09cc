#include "ui/panels/pays_dialog.hpp"

#include "odds/odds.hpp"
#include "rules/pays.hpp"
#include "text/catalogue.hpp"
#include "tutor/bet_words.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/kit/widgets.hpp"

namespace baccarat::ui {

void PaysDialog::open(Bet bet, const Rules& rules) {
  bet_ = bet;
  typed_.clear();
  for (const int pay : pays_of(bet, rules)) typed_.push_back(display(to_one(pay)));
}

Parsed<Rules> PaysDialog::as_typed(Bet bet, Rules rules) const {
  std::vector<int> pays;
  for (const std::string& text : typed_) {
    const auto pay = pay_from(parse_typed_money(text), text);
    if (!pay) return pay.error();
    pays.push_back(*pay);
  }
  set_pays(rules, bet, pays);
  return rules;
}

Rules PaysDialog::draw(Ui& ui, const Rules& current) {
  if (!bet_) return current;
  const Bet bet = *bet_;
  Dialog dialog(ui, "pays", tr("settings.pays-title", display(bet)), 420);
  Rect& flow = dialog.flow;
  const auto labels = pay_labels(bet);
  bool is_done = false;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const std::string name = labels[i].empty() ? tr("settings.pay") : tr("settings.tier-pay", labels[i]);
    Rect row = flow.cut_top(touch_size, 6);
    is_done =
        text_field(ui, row.cut_right(96, gap), {"pays." + std::to_string(i), name, 8, true}, typed_[i]) ||
        is_done;
    ui.paint.fitted_lines(row, name, {15, ui.theme().text});
  }
  const auto rules = as_typed(bet, current);
  const std::array<Button, 2> choices{
      {{"pays.usual", tr("settings.usual-pays")},
       {"pays.set", tr("settings.set-pays"), {}, Look::primary, static_cast<bool>(rules)}}};
  const int pressed = button_rows(ui, flow, choices);
  // Of a fixed height, so that typing does not move the fields.
  const Rect box = flow.cut_top(labels.size() > 3 ? 150 : 110);
  const std::string words =
      rules ? explain_bet(bet, *rules, house_edges(*rules)[bet]) : rules.error().message;
  ui.paint.fitted_lines(box, words, {14, rules ? ui.theme().muted : ui.theme().bad});
  ui.note(Role::text, box, words);
  if (pressed == 0) open(bet, {});
  is_done = rules && (is_done || pressed == 1);
  if (dialog.end() || is_done) close();
  return is_done ? *rules : current;
}

}  // namespace baccarat::ui
