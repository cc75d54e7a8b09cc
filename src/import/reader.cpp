#include "import/reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "import/bytes/signature.hpp"
#include "import/choice/question.hpp"
#include "import/limits.hpp"
#include "import/order/numbering.hpp"
#include "import/rounds/record_reader.hpp"
#include "import/text/lines.hpp"
#include "record/link.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

void read_history(Document document, const ReadOptions& options, FileListener& listener, Reading& reading) {
  const Survey survey = document.survey(options);
  if (survey.proved.size() != 1) return ask(document, options, survey, reading);
  const Part& part = survey.parts[survey.proved[0]];
  if (reading.format == Format::text && part.block.reader == Reader::table) reading.format = Format::table;
  const auto fitting_codes = codes_that_fit(document, options, part);
  if (reading.format == Format::workbook) reading.sheet = part.source.part;
  Numbering numbering(reading, listener);
  Census census(part.codes, options.own_bets);
  Outcome outcome = read_source(part.source, Extent::whole, options, census, numbering, reading.ledger);
  for (Problem& problem : outcome.problems) {
    problem.round += reading.rounds;
    listener.on_problem(problem);
  }
  reading.failure = std::move(outcome.failure);
  reading.columns = outcome.first.value_or(part.block).layout.option();
  reading.guesses = std::move(outcome.guesses);
  for (const Code& code : options.codes.empty() ? census.codes() : Codes{}) {
    if (code.is_met)
      reading.guesses.push_back(tr("layout.initial", upper_case(code.text), display(code.winner)));
  }
  if (fitting_codes) reading.guesses.push_back(tr("layout.codes-fit", *fitting_codes));
}

void read_workbook(std::string archive, const ReadOptions& options, FileListener& listener,
                   Reading& reading) {
  reading.format = Format::workbook;
  const auto workbook = Workbook::open(std::move(archive));
  if (!workbook) {
    reading.failure = workbook.error().message;
    return;
  }
  reading.sheets = workbook->sheet_names();
  read_history(Document(*workbook), options, listener, reading);
  const auto hidden = workbook->hidden_sheet_names();
  for (const std::string& sheet : reading.sheets) {
    if (std::ranges::count(hidden, sheet) > 0) {
      reading.guesses.push_back(
          tr(sheet == reading.sheet ? "workbook.hidden-read" : "workbook.hidden-skipped", cited(sheet)));
      if (reading.failure && reading.rounds == 0) append_part(*reading.failure, reading.guesses.back());
    } else if (sheet != reading.sheet) {
      reading.ledger.leave_out(sheet);
    }
  }
}

void read_text(TextSource& text, const ReadOptions& options, FileListener& listener, Reading& reading) {
  reading.failure = text.failure() ? text.failure() : refusal_of(text.sample());
  if (text.sample_is_whole() && trim(text.sample()).empty() && !reading.failure)
    reading.failure = tr("record.empty");
  if (reading.failure) return;
  if (looks_like_link(text.sample())) {
    const auto record = record_in_link(text.sample());
    if (!record) {
      reading.failure = record.error().message;
      return;
    }
    reading.is_link = true;
    TextSource unpacked(bytes_of(*record), "");
    return read_record(unpacked, options, listener, reading);
  }
  if (looks_like_record(text.sample())) return read_record(text, options, listener, reading);

  Document document(text);
  reading.format = document.is_json() ? Format::json : Format::text;
  read_history(document, options, listener, reading);
  if (!reading.failure || reading.rounds > 0 || (reading.question && !reading.question->answers.empty()))
    return;
  // A first line past the limit is a better cause to give.
  if (!document.is_json()) Lines(text).peek();
  if (text.failure()) {
    reading.failure = text.failure();
    reading.question.reset();
  } else if (document.is_json() && !text.sample_is_whole() && text.sample().size() >= wide_sample_bytes) {
    append_part(*reading.failure, tr("history.many-in-columns", Count(wide_sample_bytes)));
  }
}

}  // namespace

std::string_view name(Format format) {
  static constexpr std::array<std::string_view, 5> names{"record", "table", "json", "text", "workbook"};
  return names[static_cast<std::size_t>(format)];
}

Reading read_rounds(ByteSource bytes, const ReadOptions& options, FileListener& listener) {
  Reading reading;
  const std::string start = take_start(bytes, sample_bytes);
  reading.failure = refusal_of(std::string_view(start).substr(0, signature_bytes));
  if (reading.failure) return reading;
  const bool is_workbook = is_zip(start);
  const ByteSource whole = with_start(start, std::move(bytes));
  if (is_workbook) {
    read_workbook(take_start(whole, max_workbook_bytes + 1), options, listener, reading);
  } else {
    TextSource text(whole, options.encoding);
    read_text(text, options, listener, reading);
    reading.encoding = text.encoding();
    for (std::string& remark : text.remarks()) reading.guesses.push_back(std::move(remark));
    if (!text.possible_encodings().empty()) ask_encoding(text, start, options, reading);
  }
  reading.notes = reading.guesses;
  for (std::string& note : describe_passed_over(reading.ledger)) reading.notes.push_back(std::move(note));
  return reading;
}

}  // namespace baccarat::history
