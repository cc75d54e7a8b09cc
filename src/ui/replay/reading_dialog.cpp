#include "ui/replay/reading_dialog.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/replay/parts.hpp"

namespace baccarat::ui {
namespace {

using history::FileReport;
using history::Instructions;

constexpr auto offered_roles = std::to_array<std::string_view>(
    {"player",     "banker",  "winner",  "player-total", "banker-total", "shoe",    "player1",
     "player2",    "player3", "banker1", "banker2",      "banker3",      "cards",   "bet",
     "bet-result", "stake",   "net",     "returned",     "commission",   "balance", "bet2",
     "stake2",     "net2",    "bets",    "player-pair",  "banker-pair",  "round",   "table",
     "-"});

// A rare role has no label of its own, and goes by its name on the command line.
std::string label_of(std::string_view role) {
  const std::string key = key_of("role.", role);
  return has_text(key) ? tr(key) : std::string(role);
}

// "winner=2" as "2 = Winner", and "r=banker" as "r = Banker".
std::string meaning_of(const Instructions& told) {
  std::string columns;
  for (const std::string_view part : split(told.columns, ',')) {
    const std::size_t equals = part.find('=');
    if (equals != std::string_view::npos)
      append_item(columns, printable(part.substr(equals + 1)) + " = " + label_of(part.substr(0, equals)));
  }
  std::string codes;
  for (const std::string_view part : split(told.codes, ',')) {
    const std::size_t equals = part.rfind('=');
    if (const auto winner = index_of(part.substr(equals + 1), winner_names))
      append_item(codes, printable(part.substr(0, equals)) + " = " + display(static_cast<Winner>(*winner)));
  }
  std::string text;
  if (!told.sheet.empty()) append_part(text, tr("timeline.told-sheet", cited(told.sheet)), "; ");
  if (!told.encoding.empty()) append_part(text, tr("timeline.told-encoding", printable(told.encoding)), "; ");
  if (!told.columns.empty())
    append_part(text, columns.empty() ? label_of(told.columns) : tr("timeline.told-columns", columns), "; ");
  if (!codes.empty()) append_part(text, tr("timeline.told-codes", codes), "; ");
  return text;
}

std::string id_of(int column) { return "viewer.column." + std::to_string(column); }

int place_of(const std::vector<std::string>& names, const std::string& name) {
  return static_cast<int>(std::ranges::find(names, name) - names.begin());
}

std::optional<Instructions> draw_answers(Ui& ui, Rect& flow, const FileReport& report) {
  if (report.answers.empty()) return std::nullopt;
  paragraph(ui, flow, tr("viewer.answers"), {14, ui.theme().muted});
  std::optional<Instructions> chosen;
  for (int index = 0; const history::Answer& answer : report.answers) {
    std::string rounds;
    for (const std::string& round : answer.first_rounds) append_part(rounds, round, "\n");
    if (text_card(ui, flow, "viewer.answer." + std::to_string(index++),
                  tr("viewer.answer", meaning_of(answer.told)), rounds))
      chosen = answer.told;
  }
  rule(ui, flow);
  return chosen;
}

bool unfolding_button(Ui& ui, Rect& flow, std::string id, std::string label, bool& is_unfolded) {
  const Button spec{
      .id = std::move(id), .label = std::move(label), .selected = is_unfolded, .role = Role::toggle};
  if (button(ui, flow.cut_top(touch_size, gap), spec)) is_unfolded = !is_unfolded;
  return is_unfolded;
}

}  // namespace

void ReadingDialog::open(const Viewer& viewer) {
  const FileReport& report = viewer.report_in_question();
  Instructions told = viewer.file_in_question().request.told;
  // The right codes may be none of those that are offered.
  if (!report.answers.empty() && report.answers[0].told.codes != told.codes) told = report.answers[0].told;
  form_.emplace(report, told);
  unfolded_ = -1;
  shows_encodings_ = false;
  shows_codes_ = !told.codes.empty();
}

std::optional<Instructions> ReadingDialog::draw_menus(Ui& ui, Rect& flow, const Viewer& viewer) {
  const FileReport& report = viewer.report_in_question();
  if (report.sheets.size() > 1) {
    const int sheet = choice(ui, flow, "viewer.sheet", tr("viewer.sheet"), report.sheets,
                             place_of(report.sheets, report.sheet));
    // Another sheet has other columns.
    if (sheet >= 0) return Instructions{.sheet = report.sheets[sheet]};
  }
  if (report.encodings.empty()) return std::nullopt;
  Instructions told = viewer.file_in_question().request.told;
  std::vector<std::string> labels{tr("viewer.automatic")};
  labels.insert(labels.end(), report.encodings.begin(), report.encodings.end());
  const int current = told.encoding.empty() ? 0 : 1 + place_of(report.encodings, told.encoding);
  const std::string title = tr("viewer.encoding-menu", told.encoding.empty() ? labels[0] : told.encoding);
  if (!unfolding_button(ui, flow, "viewer.encodings", title, shows_encodings_)) return std::nullopt;
  const int encoding = choice(ui, flow, "viewer.encoding", tr("viewer.encoding"), labels, current);
  if (encoding < 0) return std::nullopt;
  told.encoding = encoding == 0 ? "" : labels[encoding];
  return told;
}

void ReadingDialog::draw_roles(Ui& ui, Rect& flow) {
  std::vector<Button> buttons;
  for (const std::string_view role : offered_roles) {
    buttons.push_back({.id = key_of("viewer.role.", role),
                       .label = label_of(role),
                       .selected = role == form_->role(unfolded_),
                       .role = Role::toggle});
  }
  const int chosen = button_rows(ui, flow, buttons);
  if (chosen < 0) return;
  form_->set_role(unfolded_, offered_roles[chosen]);
  ui.focus(id_of(std::exchange(unfolded_, -1)));
}

void ReadingDialog::draw_columns(Ui& ui, Rect& flow, const FileReport& report) {
  constexpr std::size_t most_examples = 3;
  paragraph(ui, flow, tr("viewer.chooser-help"), {14, ui.theme().muted}, 12);
  for (int i = 0; i < std::ssize(report.columns); ++i) {
    const history::FoundColumn& column = report.columns[i];
    if (column.values.empty() && form_->role(i) == "-") continue;
    std::string examples;
    for (std::size_t k = 0; k < std::min(column.values.size(), most_examples); ++k)
      append_item(examples, cited(column.values[k]));
    Rect row = flow.cut_top(touch_size, gap);
    const Button role{.id = id_of(i),
                      .label = label_of(form_->role(i)),
                      .name = tr("viewer.column", column.title, examples, label_of(form_->role(i))),
                      .selected = i == unfolded_,
                      .role = Role::toggle};
    if (button(ui, row.cut_right(std::min(150.0F, row.w * 0.42F), gap), role))
      unfolded_ = i == unfolded_ ? -1 : i;
    ui.paint.text(row.cut_top(22), column.title, {14, ui.theme().text, true});
    const TextStyle quiet{13, ui.theme().muted};
    if (const auto fitting = ui.paint.wrap(examples, quiet, row.w); !fitting.empty())
      ui.paint.text(row, fitting[0], quiet);
    if (i == unfolded_) draw_roles(ui, flow);
  }
}

void ReadingDialog::draw_codes(Ui& ui, Rect& flow) {
  if (form_->codes().empty() || !unfolding_button(ui, flow, "viewer.codes", tr("viewer.codes"), shows_codes_))
    return;
  // In the order of Winner.
  const std::array meanings{display(Winner::player), display(Winner::banker), display(Winner::tie),
                            tr("viewer.as-written")};
  constexpr int as_written = 3;
  for (int i = 0; i < std::ssize(form_->codes()); ++i) {
    const auto& [text, winner] = form_->codes()[i];
    const int chosen = choice(ui, flow, "viewer.code." + std::to_string(i), tr("viewer.code", cited(text)),
                              meanings, winner ? static_cast<int>(*winner) : as_written);
    if (chosen >= 0)
      form_->set_code(i, chosen == as_written ? std::nullopt : std::optional(static_cast<Winner>(chosen)));
  }
}

void ReadingDialog::draw(Ui& ui, Viewer& viewer) {
  const FileReport& report = viewer.report_in_question();
  const bool has_other_file = viewer.failure() && viewer.status() == Viewer::Status::ready;
  Dialog dialog(ui, "viewer.chooser", tr("viewer.chooser"), 560);
  Rect& flow = dialog.flow;
  if (viewer.failure()) draw_failure_words(ui, flow, viewer);
  if (has_other_file)
    paragraph(ui, flow, tr("viewer.still-open", viewer.file().name), {14, ui.theme().muted}, 12);
  std::optional<Instructions> told = draw_answers(ui, flow, report);
  if (auto chosen = draw_menus(ui, flow, viewer)) told = std::move(chosen);
  if (!report.columns.empty()) draw_columns(ui, flow, report);
  draw_codes(ui, flow);
  const bool has_form = !report.columns.empty() || !form_->codes().empty();
  if (has_form || (viewer.failure() && !report.is_question)) {
    // With nothing changed, the same question would come again.
    const bool is_news = !report.is_question || form_->told() != viewer.file_in_question().request.told;
    const std::string label = has_form ? tr("viewer.apply") : tr("viewer.retry");
    if (button(ui, flow.cut_top(touch_size, 4), {"viewer.apply", label, {}, Look::primary, is_news}))
      told = form_->told();
  }
  const bool is_closed = dialog.end();
  if (told) {
    viewer.tell(*told);
  } else if (is_closed && has_other_file) {
    viewer.dismiss_failure();
  }
  if (told || is_closed) close();
}

}  // namespace baccarat::ui
