#include "import/reader.hpp"

#include <array>
#include <utility>

#include "import/bytes/signature.hpp"
#include "import/choice/question.hpp"
#include "import/limits.hpp"
#include "import/order/numbering.hpp"
#include "import/order/playing_order.hpp"
#include "import/order/repeats.hpp"
#include "import/rounds/record_reader.hpp"
#include "import/text/lines.hpp"
#include "import/text/link.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

void read_whole(const Offer& offer, FileListener& listener, Reading& reading) {
  Numbering numbering(reading, listener);
  PlayingOrder order(numbering);
  WithoutRepeats repeats(order, reading.ledger);
  Findings findings(repeats, reading.ledger);
  const auto reader = offer.open(findings);
  reading.failure = offer.source->read(Extent::whole, *reader);
  reader->finish();
  repeats.finish();

  if (findings.cut_off_line)
    listener.on_problem(
        {reading.rounds + 1, *findings.cut_off_line, tr("history.json-cut-off"), false, Fault::unreadable});
  if (!reading.failure) reading.failure = order.failure();
  if (repeats.found_repeats()) reading.guesses.push_back(tr("layout.repeats"));
  reading.guesses.insert(reading.guesses.end(), order.notes().begin(), order.notes().end());
}

void read_history(Document document, const ReadOptions& options, FileListener& listener, Reading& reading) {
  const Deliberation deliberation = document.deliberate(options);
  if (!deliberation.pick.is_certain()) return ask(document, options, deliberation, reading);
  const Offer& offer = *deliberation.pick.best;
  if (reading.format == Format::text && offer.reader == Reader::table) reading.format = Format::table;
  reading.columns = offer.layout.option();
  reading.guesses = offer.layout.guesses;
  if (const auto flag = codes_that_fit(document, options, offer))
    reading.guesses.push_back(tr("layout.codes-fit", *flag));
  if (reading.format == Format::workbook) {
    reading.sheet = offer.source->part;
    for (const std::string& sheet : reading.sheets) {
      if (sheet != reading.sheet) reading.ledger.leave_out(sheet);
    }
  }
  read_whole(offer, listener, reading);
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
}

void read_text(TextSource& text, const ReadOptions& options, FileListener& listener, Reading& reading) {
  reading.encoding = text.encoding();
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
  std::string start = take_start(bytes, signature_bytes);
  reading.failure = refusal_of(start);
  if (reading.failure) return reading;
  const bool is_workbook = is_zip(start);
  const ByteSource whole = with_start(std::move(start), std::move(bytes));
  if (is_workbook) {
    read_workbook(take_start(whole, max_workbook_bytes + 1), options, listener, reading);
  } else {
    TextSource text(whole, options.encoding);
    read_text(text, options, listener, reading);
  }
  reading.ledger.close();
  reading.notes = reading.guesses;
  for (std::string& note : describe_passed_over(reading.ledger)) reading.notes.push_back(std::move(note));
  return reading;
}

}  // namespace baccarat::history
