#include "history/reader.hpp"

#include <array>
#include <utility>

#include "history/auditor.hpp"
#include "history/json_reader.hpp"
#include "history/link.hpp"
#include "history/text_reader.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

class RecordReader final : public ReplayListener {
public:
  RecordReader(Auditor& auditor, FileListener& listener) : auditor_(auditor), listener_(listener) {}

  void read(TextSource& source, const ReadOptions& options, Reading& reading) {
    for (auto piece = source.next(); !piece.empty() && !replayer_.unreadable(); piece = source.next()) {
      if (options.on_record_text) options.on_record_text(piece);
      replayer_.feed(piece, *this);
    }
    if (!source.failure()) replayer_.finish(*this);
    reading.failure = replayer_.unreadable();
    reading.digest = replayer_.digest();
  }

private:
  void on_round(const PlayedRound& played, const Table& table) override {
    auditor_.played(played, table.view(), replayer_.lines_read());
  }
  void on_problem(const Problem& problem) override { listener_.on_problem(problem); }
  bool takes_noted_rounds() const override { return true; }
  void on_noted_shoe() override { auditor_.shoe_mark(); }
  void on_noted_round(const NotedRound& noted) override {
    auditor_.round({noted, {}}, replayer_.lines_read());
  }

  Replayer replayer_;
  Auditor& auditor_;
  FileListener& listener_;
};

std::string describe_found(const Layout& layout) {
  constexpr std::size_t most_shown = 12;
  std::string found;
  for (std::size_t i = 0, shown = 0; i < layout.columns.size() && shown < most_shown; ++i) {
    const Column& column = layout.columns[i];
    if (column.examples.empty()) continue;
    const auto* key = column.name.empty() ? "layout.found" : "layout.found-named";
    append_part(found, tr(key, i + 1, cited(column.examples[0]), cited(column.name)), ", ");
    ++shown;
  }
  return found.empty() ? "" : tr("layout.found-all", found);
}

void explain_no_rounds(Reading& reading, const Auditor& auditor) {
  const Layout& layout = reading.layout;
  const auto& unreadable = auditor.first_unreadable();
  std::string cause = layout.doubt.value_or(tr("history.no-rounds"));
  if (unreadable) append_part(cause, tr("record.at-line", unreadable->line, unreadable->message));
  append_part(cause, describe_found(layout));
  reading.wants_columns = layout.doubt || (layout.columns.size() > 1 && !describe_found(layout).empty());
  reading.failure = std::move(cause);
}

}  // namespace

std::string_view name(Format format) {
  static constexpr std::array<std::string_view, 4> names{"record", "table", "json", "text"};
  return names[static_cast<std::size_t>(format)];
}

Reading read_file(ByteSource bytes, const ReadOptions& options, FileListener& listener) {
  TextSource source(std::move(bytes));
  Auditor auditor(options, listener);
  Reading reading;
  if (source.failure() || (source.sample_is_whole() && trim(source.sample()).empty())) {
    reading.failure = source.failure().value_or(tr("record.empty"));
    return reading;
  }
  if (looks_like_link(source.sample())) {
    const auto record = record_in_link(source.sample());
    if (record) return read_file(bytes_of(*record), options, listener);
    reading.failure = record.error().message;
    return reading;
  }
  if (looks_like_record(source.sample())) {
    reading.format = Format::record;
    RecordReader(auditor, listener).read(source, options, reading);
  } else if (looks_like_json(source.sample())) {
    reading.format = Format::json;
    reading.layout = read_json(source, options.columns, auditor);
  } else {
    reading.layout = read_text(source, options.columns, auditor);
    reading.format = reading.layout.columns.empty() ? Format::text : Format::table;
  }
  reading.rounds = auditor.rounds();
  reading.notes = reading.layout.guesses;
  if (auto note = auditor.describe_passed_over()) reading.notes.push_back(std::move(*note));
  if (!reading.failure) reading.failure = source.failure();
  if (reading.format == Format::record) return reading;
  reading.digest = auditor.digest();
  if (!reading.failure && reading.rounds == 0) explain_no_rounds(reading, auditor);
  return reading;
}

std::string describe_columns(const Layout& layout) {
  std::string text;
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const Role role = layout.columns[i].role();
    if (role.field != Field::none)
      append_part(text, tr("layout.role-from", to_text(role), layout.label(i)), ", ");
  }
  return text;
}

std::string describe_unused(const Layout& layout) {
  std::string text;
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const Column& column = layout.columns[i];
    if (column.role().field == Field::none && !column.examples.empty())
      append_part(text, layout.label(i), ", ");
  }
  return text;
}

}  // namespace baccarat::history
