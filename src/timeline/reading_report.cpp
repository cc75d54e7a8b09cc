#include "timeline/reading_report.hpp"

#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

// "player=1,banker=2" as "player = 1, banker = 2", so that it can be broken into lines.
std::string spaced(std::string_view list) {
  std::string text;
  for (const std::string_view part : split(list, ','))
    append_part(text, printable(join(split(part, '='), " = ")), ", ");
  return text;
}

std::string meaning_of(const Instructions& told) {
  std::string text;
  if (!told.sheet.empty()) append_part(text, tr("timeline.told-sheet", cited(told.sheet)), "; ");
  if (!told.encoding.empty()) append_part(text, tr("timeline.told-encoding", printable(told.encoding)), "; ");
  if (!told.columns.empty()) append_part(text, tr("timeline.told-columns", spaced(told.columns)), "; ");
  if (!told.codes.empty()) append_part(text, tr("timeline.told-codes", spaced(told.codes)), "; ");
  return text;
}

FoundColumn found_column(const ColumnEntry& entry, std::size_t number) {
  FoundColumn column{entry.name.empty() ? tr("timeline.column", number)
                                        : tr("timeline.column-named", number, cited(entry.name)),
                     to_text(entry.role)};
  for (const std::string& example : entry.examples) column.values.push_back(printable(example));
  return column;
}

}  // namespace

FileReport reading_report(const Reading& reading) {
  FileReport report{.failure = printable(reading.failure.value_or("")),
                    .is_question = reading.question.has_value(),
                    .has_lines = !reading.is_link,
                    .is_record = reading.format == Format::record,
                    .digest = reading.digest.text()};
  const Ledger& ledger = reading.ledger;
  report.leaves_out_columns =
      ledger.with_cards + ledger.with_totals > 0 && !describe_unchecked(ledger).empty();
  if (reading.question) {
    report.failure = printable(reading.question->text);
    for (const Answer& answer : reading.question->answers)
      report.answers.push_back({answer.told, meaning_of(answer.told), answer.first_rounds});
  }
  for (const ColumnEntry& entry : ledger.columns) {
    if (entry.is_of_first_block) report.columns.push_back(found_column(entry, report.columns.size() + 1));
  }
  for (std::size_t i = 0; i < reading.notes.size(); ++i)
    append_part(i < reading.guesses.size() ? report.guesses : report.notes, reading.notes[i]);
  return report;
}

}  // namespace baccarat::history
