#include "timeline/reading_report.hpp"

#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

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
    report.answers = reading.question->answers;
  }
  for (const ColumnEntry& entry : ledger.columns) {
    if (entry.is_of_first_block) report.columns.push_back(found_column(entry, report.columns.size() + 1));
  }
  for (std::size_t i = 0; i < reading.notes.size(); ++i)
    append_part(i < reading.guesses.size() ? report.guesses : report.notes, reading.notes[i]);
  return report;
}

}  // namespace baccarat::history
