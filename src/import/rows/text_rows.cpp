#include "import/rows/text_rows.hpp"

#include <algorithm>
#include <utility>

#include "import/limits.hpp"
#include "import/rows/spaced_cells.hpp"
#include "import/text/encoding.hpp"
#include "import/text/lines.hpp"

namespace baccarat::history {
namespace {

constexpr std::size_t not_found = std::string_view::npos;

Shape shape_of(Separator separator) {
  switch (separator) {
    case Separator::gaps:
    case Separator::places:
    case Separator::marks:
    case Separator::blanks: return Shape::spaced;
    default: return Shape::delimited;
  }
}

class DelimitedCutter {
public:
  DelimitedCutter(char separator, std::vector<std::string_view>& cells)
      : separator_(separator), cells_(cells) {}

  // Cuts the first row out of `text`, and gives its length.
  std::size_t cut(std::string_view text) {
    cells_.clear();
    unquoted_.clear();
    unquoted_.reserve(text.size());  // so that the cells in it stay in place
    has_open_quote_ = false;
    for (std::size_t at = 0;; ++at) {
      const std::size_t start = after_blanks(text, at);
      const char first = start < text.size() ? text[start] : '\n';
      const std::size_t quoted = first == '"' || first == '=' ? take_quoted(text, start) : not_found;
      at = quoted != not_found ? quoted : take_plain(text, start, first == '[');
      if (at == text.size() || text[at] == '\n') {
        if (!has_open_quote_) widest_ = std::max(widest_, cells_.size());
        return at;
      }
      if (cells_.size() > max_columns) return std::min(text.find('\n', at), text.size());
    }
  }

  bool has_open_quote() const { return has_open_quote_; }

private:
  std::size_t after_blanks(std::string_view text, std::size_t at) const {
    while (at < text.size() && text[at] != separator_ && (text[at] == ' ' || text[at] == '\t')) ++at;
    return at;
  }

  // A list that a program printed without quoting it, such as ['9H', '2S'], is one cell.
  std::size_t take_plain(std::string_view text, std::size_t start, bool is_list) {
    constexpr std::size_t longest_list = 80;
    const std::size_t close = is_list ? text.substr(start, longest_list).find_first_of("]\n") : not_found;
    std::size_t end = close != not_found && text[start + close] == ']' ? start + close : start;
    const char stop = cells_.size() < max_columns ? separator_ : '\n';
    while (end < text.size() && text[end] != stop && text[end] != '\n') ++end;
    cells_.push_back(trimmed({text.data() + start, end - start}));
    return end;
  }

  // Each of the two marks is a whole cell, in a row of its own or in one that would otherwise be short.
  bool is_between_dittos(std::string_view text, std::string_view row) const {
    constexpr std::size_t longest_typed_row = 2000;
    if (text.empty() || (text.front() != separator_ && text.front() != '\n')) return false;
    if (text.back() != separator_) return text.back() == '\n' && cells_.empty();
    if (text.size() > 1) return text.find('\n') != not_found;
    row = row.substr(0, longest_typed_row);
    return std::cmp_less(std::ranges::count(row.substr(0, row.find('\n')), separator_), widest_);
  }

  // Gives the end of the cell, if it is well quoted.
  std::size_t take_quoted(std::string_view text, std::size_t at) {
    if (text[at] == '=') ++at;  // how some exports keep 7-5 from becoming a date
    if (at == text.size() || text[at] != '"') return not_found;
    std::size_t close = text.find('"', at + 1);
    while (close != not_found && text.substr(close + 1).starts_with('"')) close = text.find('"', close + 2);
    has_open_quote_ = has_open_quote_ || close == not_found;
    const std::size_t end = close == not_found ? not_found : after_blanks(text, close + 1);
    if (end == not_found || (end < text.size() && text[end] != separator_ && text[end] != '\n'))
      return not_found;
    if (is_between_dittos(text.substr(at + 1, close - at - 1), text)) return not_found;
    const std::size_t first = unquoted_.size();
    for (std::size_t i = at + 1; i < close; i += text[i] == '"' ? 2 : 1) unquoted_ += text[i];
    cells_.push_back(trimmed(std::string_view(unquoted_).substr(first)));
    return end;
  }

  char separator_;
  std::vector<std::string_view>& cells_;
  std::string unquoted_;
  std::size_t widest_ = 0;  // of the rows above
  bool has_open_quote_ = false;
};

// A row of a table in HTML.
void cut_at_tags(std::string_view line, std::vector<std::string_view>& cells) {
  for (std::size_t end = 0; cells.size() < max_columns && (end = line.find("</t")) < line.rfind("</tr>");
       line.remove_prefix(end + 3)) {
    const std::size_t start = line.find('>', line.rfind("<t", end)) + 1;
    cells.push_back(trim(line.substr(start, end - std::min(start, end))));
  }
}

// Of tags that would pass for results. fold() sees to those that are closed in their own line.
std::vector<std::string_view> closing_tags_in(std::string_view sample) {
  std::vector<std::string_view> tags{"[/b]", "[/B]", "</b>", "</B>", "</P>"};
  std::erase_if(tags, [sample](std::string_view tag) { return sample.find(tag) == not_found; });
  return tags;
}

std::string_view without_open_tags(std::string_view line, Words closing_tags, std::string& storage) {
  for (const std::string_view closing : closing_tags) {
    const std::size_t at = line.rfind(std::string(closing).erase(1, 1));
    if (at != not_found && line.find(closing, at) == not_found)
      line = storage = std::string(line).erase(at, closing.size() - 1);
  }
  return line;
}

void read_rows(TextSource& text, Separator separator, std::string_view sample, RowSink& sink) {
  const auto closing_tags = closing_tags_in(sample);
  const auto ends = column_ends_in(separator == Separator::places ? sample : "");
  Lines lines(text);
  std::string untagged;
  Row row;
  DelimitedCutter cutter(static_cast<char>(separator), row.cells);
  const auto cut = [&](std::string_view line) {
    row.text = line;
    row.cells.clear();
    if (line.ends_with("</tr>")) return cut_at_tags(line, row.cells);
    if (!ends.empty()) return cut_at_places(line, ends, row.cells);
    if (shape_of(separator) == Shape::spaced) return cut_spaced(line, separator, row.cells);
    cutter.cut(line);
  };
  const auto give = [&] {
    if (!row.is_empty()) sink.row(row);
  };

  for (auto line = lines.peek(); line && sink.wants_more(); line = lines.peek()) {
    row.line = lines.number();
    row.text = without_open_tags(*line, closing_tags, untagged);
    std::int64_t count = 1;
    // A web page's line break ends a row, unless it is within a cell.
    const bool is_broken = row.text.find("<br") != not_found && row.text.find_first_of("|\"") == not_found;
    for (std::size_t end = 0; is_broken && (end = row.text.find("<br")) != not_found;) {
      const std::string_view rest =
          row.text.substr(std::min(row.text.find('>', end), row.text.size() - 1) + 1);
      cut(row.text.substr(0, end));
      give();
      row.text = rest;
    }
    if (cut(row.text); cutter.has_open_quote() && !row.text.ends_with("</tr>")) {
      const std::string_view ahead = lines.peek(max_lines_in_cell).value_or("");
      row.text = *line = ahead.substr(0, cutter.cut(ahead));
      count += count_line_ends(*line);
    }
    give();
    lines.drop(*line, count);
  }
}

// The whole lines of the sample, up to the number that a layout is found from.
std::string_view first_lines(const TextSource& text) {
  const std::string_view sample = text.sample();
  std::size_t end = 0;
  for (std::size_t lines = 0; lines < sample_rows;) {
    const std::size_t next = sample.find('\n', end);
    if (next == not_found) return text.sample_is_whole() || lines == 0 ? sample : sample.substr(0, end);
    lines += sample.substr(end, next - end).find_first_not_of(" \t,;") == not_found ? 0 : 1;
    end = next + 1;
  }
  return sample.substr(0, end);
}

}  // namespace

RowSource text_rows(TextSource& text, Separator separator) {
  return {.shape = shape_of(separator),
          .read =
              [&text, separator](Extent extent, RowSink& sink) {
                if (extent == Extent::whole) {
                  read_rows(text, separator, first_lines(text), sink);
                  return text.failure();
                }
                TextSource sample(bytes_of(first_lines(text)), utf8_name);
                read_rows(sample, separator, first_lines(text), sink);
                return sample.failure();
              },
          .needs_names = separator == Separator::places};
}

std::vector<RowSource> text_sources(TextSource& text) {
  std::vector<RowSource> sources{text_rows(text, Separator::comma)};
  const std::string_view sample = first_lines(text);
  for (const Separator separator : {Separator::semicolon, Separator::tab, Separator::bar}) {
    if (sample.find(static_cast<char>(separator)) != not_found) sources.push_back(text_rows(text, separator));
  }
  if (sample.find_first_of(" \t\xA0") != not_found || sample.find(wide_blank) != not_found) {
    for (const Separator separator : {Separator::gaps, Separator::marks, Separator::blanks})
      sources.push_back(text_rows(text, separator));
    if (column_ends_in(sample).size() > 2)
      sources.insert(sources.end() - 1, text_rows(text, Separator::places));
  }
  return sources;
}

}  // namespace baccarat::history
