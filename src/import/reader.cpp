#include "import/reader.hpp"

#include <array>
#include <utility>

#include "import/rounds/text_reader.hpp"
#include "import/rows/json_reader.hpp"
#include "import/text/link.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

class Numbering final : public Findings {
public:
  Numbering(Reading& reading, FileListener& listener) : reading_(reading), listener_(listener) {}

  void round(LoggedRound round, std::int64_t line) override {
    if (std::exchange(shoe_has_ended_, false)) ++shoe_;
    if (round.at_table) shoe_ = round.at_table->played.shoe;
    round.number = ++reading_.rounds;
    round.shoe = shoe_;
    round.line = line;
    reading_.digest.add_line(digest_line(round.number, round.noted));
    reading_.ledger.add(round);
    listener_.on_round(round);
  }

  void shoe_mark() override { shoe_has_ended_ = true; }
  void passed_over(std::int64_t line) override { reading_.ledger.pass_over(line, Aside::no_result); }

  void unreadable(std::string message, std::int64_t line) override {
    const Problem problem{reading_.rounds + 1, line, std::move(message), false, Fault::unreadable};
    if (reading_.rounds == 0 && !first_unreadable_) first_unreadable_ = problem;
    listener_.on_problem(problem);
  }

  const std::optional<Problem>& first_unreadable() const { return first_unreadable_; }

private:
  Reading& reading_;
  FileListener& listener_;
  std::int64_t shoe_ = 0;
  bool shoe_has_ended_ = true;
  std::optional<Problem> first_unreadable_;
};

class RecordReader final : public ReplayListener {
public:
  RecordReader(Numbering& numbering, FileListener& listener) : numbering_(numbering), listener_(listener) {}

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
    const View& view = table.view();
    const AtTable at_table{played, view.settings.rules, view.shoe.cards_left,
                           view.seat(home_seat).settlements};
    numbering_.round({.noted = {played.round}, .at_table = at_table}, replayer_.lines_read());
  }
  void on_problem(const Problem& problem) override { listener_.on_problem(problem); }
  bool takes_noted_rounds() const override { return true; }
  void on_noted_shoe() override { numbering_.shoe_mark(); }
  void on_noted_round(const NotedRound& noted) override {
    numbering_.round({.noted = noted}, replayer_.lines_read());
  }

  Replayer replayer_;
  Numbering& numbering_;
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

void explain_no_rounds(Reading& reading, const Layout& layout, const Numbering& numbering) {
  const auto& unreadable = numbering.first_unreadable();
  std::string cause = layout.doubt.value_or(tr("history.no-rounds"));
  if (unreadable) append_part(cause, tr("record.at-line", unreadable->line, unreadable->message));
  append_part(cause, describe_found(layout));
  if (layout.doubt || (layout.columns.size() > 1 && !describe_found(layout).empty())) {
    reading.question = {layout.doubt.value_or(tr("history.no-rounds"))};
    if (layout.doubt && layout.tells_result()) reading.question->answers.push_back({{layout.option()}});
  }
  reading.failure = std::move(cause);
}

}  // namespace

std::string_view name(Format format) {
  static constexpr std::array<std::string_view, 5> names{"record", "table", "json", "text", "workbook"};
  return names[static_cast<std::size_t>(format)];
}

Reading read_rounds(ByteSource bytes, const ReadOptions& options, FileListener& listener) {
  TextSource source(std::move(bytes));
  Reading reading;
  Numbering numbering(reading, listener);
  Layout layout;
  if (source.failure() || (source.sample_is_whole() && trim(source.sample()).empty())) {
    reading.failure = source.failure().value_or(tr("record.empty"));
    return reading;
  }
  if (looks_like_link(source.sample())) {
    const auto record = record_in_link(source.sample());
    if (record) return read_rounds(bytes_of(*record), options, listener);
    reading.failure = record.error().message;
    return reading;
  }
  if (looks_like_record(source.sample())) {
    reading.format = Format::record;
    RecordReader(numbering, listener).read(source, options, reading);
  } else if (looks_like_json(source.sample())) {
    reading.format = Format::json;
    layout = read_json(source, options.columns, numbering);
  } else {
    layout = read_text(source, options.columns, numbering);
    reading.format = layout.columns.empty() ? Format::text : Format::table;
  }
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const Column& column = layout.columns[i];
    reading.ledger.columns.push_back({column.name, layout.label(i), column.examples, column.role()});
  }
  reading.ledger.close();
  reading.columns = layout.option();
  reading.notes = reading.guesses = layout.guesses;
  for (std::string& note : describe_passed_over(reading.ledger)) reading.notes.push_back(std::move(note));
  if (!reading.failure) reading.failure = source.failure();
  if (reading.format == Format::record) return reading;
  if (!reading.failure && reading.rounds == 0) explain_no_rounds(reading, layout, numbering);
  return reading;
}

}  // namespace baccarat::history
