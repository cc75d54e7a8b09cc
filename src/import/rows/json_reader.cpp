#include "import/rows/json_reader.hpp"

// RapidJSON 1.1.0 adds an offset to a null pointer to see that its stack is not yet allocated.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

#include <algorithm>

#include "import/limits.hpp"
#include "import/rows/json_columns.hpp"
#include "import/rows/json_table.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

// Comments, and the fence that a chat or a wiki puts round code.
std::string_view without_preamble(std::string_view text) {
  for (text = trim(text); text.starts_with("//") || text.starts_with("```") || text.starts_with('#');) {
    text = trim(text.substr(std::min(text.find('\n'), text.size())));
  }
  return text;
}

bool has_value_on_each_line(std::string_view sample) {
  int whole = 0;
  int others = 0;
  for (const std::string_view line : split(without_preamble(sample), '\n')) {
    const std::string_view text = trim(line);
    if (text.empty() || text.starts_with("```")) continue;
    if (whole + others == 0 &&
        (text.size() == 1 || text.ends_with('[') || text.ends_with('{') || text.ends_with(',')))
      return false;
    const bool is_whole =
        (text.front() == '{' && text.back() == '}') || (text.front() == '[' && text.back() == ']');
    ++(is_whole ? whole : others);
  }
  return whole > 0 && whole >= others && whole + others > 1;
}

// RapidJSON's stream and handler concepts fix these names.
// NOLINTBEGIN(readability-identifier-naming)
class Stream {
public:
  using Ch = char;

  Stream(TextSource& source, bool by_line) : source_(source), piece_(source.next()), by_line_(by_line) {}

  char Peek() const { return piece_.empty() || (by_line_ && piece_.front() == '\n') ? '\0' : piece_.front(); }
  char Take() { return Peek() == '\0' ? '\0' : take(); }
  std::size_t Tell() const { return since_value_; }

  // Only parsing in place writes.
  static char* PutBegin() { return nullptr; }
  static void Put(char /*c*/) {}
  static std::size_t PutEnd(char* /*begin*/) { return 0; }

  bool at_end() const { return piece_.empty(); }
  std::int64_t line() const { return line_; }
  void mark_value() { since_value_ = 0; }

  void skip_line() {
    while (!at_end() && take() != '\n') mark_value();
  }

  // To the next value, past blanks, commas, comments and fences.
  void skip_between_values() {
    for (; !at_end(); mark_value()) {
      const char c = piece_.front();
      if (c == '`' || c == '#' || c == '/') {
        skip_line();
      } else if (c == ' ' || c == '\t' || c == '\n' || c == ',' || c == '\x1E') {
        take();
      } else {
        break;
      }
    }
  }

private:
  char take() {
    const char c = piece_.front();
    piece_.remove_prefix(1);
    line_ += c == '\n' ? 1 : 0;
    if (++since_value_ > max_line_bytes + max_columns) {
      source_.fail(tr("history.long-value", line_, with_thousands(max_line_bytes)));
      piece_ = {};
    }
    if (piece_.empty()) piece_ = source_.next();
    return c;
  }

  TextSource& source_;
  std::string_view piece_;
  bool by_line_;
  std::int64_t line_ = 1;
  std::size_t since_value_ = 0;
};

struct Handler : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Handler> {
  Handler(Stream& text, JsonTable& cells, JsonWalker& walker) : stream(text), table(cells), rows(walker) {}

  bool Null() { return value(""); }
  bool Bool(bool truth) { return value(truth ? "true" : "false"); }
  bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) { return value({text, length}); }
  bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    rows.key({text, length});
    return go_on();
  }
  bool StartObject() { return open(false); }
  bool StartArray() { return open(true); }
  bool EndObject(rapidjson::SizeType /*members*/) { return close(); }
  bool EndArray(rapidjson::SizeType /*elements*/) { return close(); }

  bool value(std::string_view text) {
    rows.value(text, stream.line());
    return go_on();
  }
  bool open(bool is_array) {
    rows.open(is_array, stream.line());
    return go_on();
  }
  bool close() {
    rows.close();
    return go_on();
  }
  bool go_on() {
    stream.mark_value();
    return rows.depth() <= max_nesting && !table.is_stuck();
  }

  Stream& stream;
  JsonTable& table;
  JsonWalker& rows;
};
// NOLINTEND(readability-identifier-naming)

void walk(TextSource& source, bool by_line, JsonTable& table, JsonWalker& walker) {
  constexpr unsigned flags = rapidjson::kParseIterativeFlag | rapidjson::kParseStopWhenDoneFlag |
                             rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseCommentsFlag |
                             rapidjson::kParseTrailingCommasFlag | rapidjson::kParseNanAndInfFlag;
  Stream stream(source, by_line);
  Handler handler(stream, table, walker);
  rapidjson::Reader reader;
  for (stream.skip_between_values(); !stream.at_end(); stream.skip_between_values()) {
    const rapidjson::ParseResult result = reader.Parse<flags>(stream, handler);
    if (result) continue;
    if (walker.depth() > max_nesting) source.fail(tr("history.deep", stream.line(), max_nesting));
    if (table.is_stuck() || source.failure()) break;
    const char* cause = rapidjson::GetParseError_En(result.Code());
    if (!by_line && !stream.at_end()) {
      source.fail(tr("history.bad-json", stream.line(), cause));
      break;
    }
    table.unreadable(stream.at_end() ? tr("history.json-cut-off") : tr("history.bad-json-line", cause),
                     stream.line());
    walker.abandon();
    stream.skip_line();
  }
}

void walk_sample(std::string_view sample, JsonWalker& walker, Findings& findings) {
  TextSource source(bytes_of(sample));
  // It is never finished, and so reports nothing.
  const Choices none;
  JsonTable unused(none, findings);
  walk(source, /*by_line=*/false, unused, walker);
}

struct RoundSpotter final : JsonRowSink {
  void row(std::vector<Member> members, std::int64_t /*line*/) override {
    has_rounds = has_rounds || !is_bet_and_fate(members);
  }
  void end_of_list() override {}
  void passed_over(std::int64_t /*line*/) override {}

  bool has_rounds = false;
};

struct Shape {
  bool is_by_column = false;
  bool is_of_bets = false;
};

Shape shape_of(std::string_view sample, Findings& findings) {
  JsonColumns columns;
  walk_sample(sample, columns, findings);
  if (columns.has_column_of_hands()) return {.is_by_column = true};
  if (columns.has_column_of_bets()) return {.is_by_column = true, .is_of_bets = true};
  RoundSpotter spotter;
  JsonRows rows(spotter, true);
  walk_sample(sample, rows, findings);
  return {.is_of_bets = !spotter.has_rounds};
}

Shape find_shape(TextSource& source, Findings& findings) {
  const Shape shape = shape_of(source.sample(), findings);
  if (!shape.is_of_bets || source.sample_is_whole()) return shape;
  // The rounds may follow a long list of bets.
  source.widen_sample();
  return shape_of(source.sample(), findings);
}

}  // namespace

bool looks_like_json(std::string_view sample) {
  const std::string_view text = without_preamble(sample);
  if (!text.starts_with('{') && !text.starts_with('[')) return false;
  const std::string_view rest = trim(text.substr(1));
  if (rest.empty() || rest.starts_with("//") || rest.starts_with("/*")) return true;
  if (text.front() == '{') return rest.front() == '"' || rest.front() == '}';
  // ["9H","2S"] may also be the first cell of a row.
  const std::string_view line = trim(text.substr(0, text.find('\n')));
  const std::size_t close = line.find(']');
  const bool is_cell =
      close != std::string_view::npos && close + 1 < line.size() && line.find_first_of("[{", 1) > close;
  const bool is_numbered_row =
      rest.front() >= '0' && rest.front() <= '9' && line.ends_with(']') && line.find(',') < close;
  return is_numbered_row ||
         (!is_cell && std::string_view("[{\"]").find(rest.front()) != std::string_view::npos);
}

Layout read_json(TextSource& source, const Choices& choices, Findings& findings) {
  JsonTable table(choices, findings);
  const bool by_line = has_value_on_each_line(source.sample());
  const Shape shape = by_line ? Shape{} : find_shape(source, findings);
  if (shape.is_by_column) {
    JsonColumns columns;
    walk(source, by_line, table, columns);
    if (columns.is_full()) source.fail(tr("history.many-in-columns", with_thousands(JsonColumns::max_bytes)));
    if (!source.failure()) columns.give_rows(table);
  } else {
    JsonRows rows(table, shape.is_of_bets);
    walk(source, by_line, table, rows);
  }
  return table.finish();
}

}  // namespace baccarat::history
