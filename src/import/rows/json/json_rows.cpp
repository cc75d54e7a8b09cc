#include "import/rows/json/json_rows.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/cells/cell_text.hpp"
#include "import/limits.hpp"
#include "import/rows/json/flatten.hpp"
#include "import/rows/json/lists.hpp"
#include "import/text/encoding.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

using Node = Tape::Node;
using Type = Tape::Type;

// Hands over each value of one list, on a tape. Of the rest it holds only the containers that are open.
class ListWalker : public JsonWalker {
public:
  ListWalker(std::vector<Step> steps, std::size_t most_bytes, const std::vector<std::string>& wanted,
             RowSink& sink)
      : flattener(sink, wanted), steps_(std::move(steps)), most_bytes_(most_bytes), sink_(sink) {}

  void open(bool is_array, JsonPlace& place) override {
    if (taped_depth_ == 0 && !begin_value(place)) return enter(is_array);
    ++taped_depth_;
    if (has_room()) tape_.open(is_array);
  }

  void key(std::string_view name) override {
    if (taped_depth_ == 0) {
      open_.back().key = name;
    } else if (has_room()) {
      tape_.key(name);
    }
  }

  void value(std::string_view text, JsonPlace& place) override {
    if (taped_depth_ == 0 && !begin_value(place)) {
      if (open_.size() == 2 && open_[1].is_array && open_[0].key == "columns" &&
          column_names.size() < max_columns)
        column_names.emplace_back(text);
      if (open_.size() < 3 && !open_.empty() && !open_.back().is_array &&
          says_newest_first(fold(text.substr(0, 100))))
        sink_.called_newest_first();
      // Such as the dealer of a shoe, beside its rounds.
      if (open_.size() > 1 && !open_.back().is_array && open_.back().is_on_the_way) name_as_left_out();
      return;
    }
    if (has_room()) tape_.value(text);
    if (taped_depth_ == 0) end_value();
  }

  void close() override {
    if (taped_depth_ > 0) {
      if (has_room()) tape_.close();
      if (--taped_depth_ == 0) end_value();
      return;
    }
    if (open_.back().is_on_the_way && open_.size() == steps_.size()) flattener.end_list();
    open_.pop_back();
  }

  void broken(std::int64_t line, std::string cause, std::string_view text) override {
    open_.clear();
    taped_depth_ = 0;
    sink_.broken(line, cause, text);
    is_done = !sink_.wants_more();
  }
  void cut_off(std::int64_t line) override { sink_.cut_off(line); }

protected:
  // The number or the time that a value is kept under.
  std::string_view own_key() const {
    return !steps_.empty() && steps_.back().kind == Step::Kind::numbered ? std::string_view(open_.back().key)
                                                                         : "";
  }

  Flattener flattener;
  std::vector<std::string> column_names;  // as a data frame gives them, before its rows

private:
  virtual void take(const Tape& tape, std::int64_t line) = 0;

  struct Container {
    bool is_array = false;
    bool is_on_the_way = false;
    bool is_left_out = false;  // itself or one around it, which has been said
    std::string key;           // of the member being read
  };

  bool has_room() const { return tape_.bytes() <= most_bytes_; }

  // Whether the next value is at the end of the steps so far.
  bool is_next_on_the_way() const {
    if (open_.empty()) return true;
    const Container& parent = open_.back();
    if (!parent.is_on_the_way) return false;
    const Step& step = steps_[open_.size() - 1];
    return parent.is_array == (step.kind == Step::Kind::item) &&
           (parent.is_array || step.leads_to(parent.key));
  }

  bool begin_value(JsonPlace& place) {
    if (open_.size() != steps_.size() || !is_next_on_the_way()) {
      if (!open_.empty() && open_.back().is_array && !open_.back().is_on_the_way &&
          !std::exchange(open_.back().is_left_out, true))
        name_as_left_out();
      return false;
    }
    tape_.clear();
    line_ = place.line();
    return true;
  }

  void enter(bool is_array) {
    const bool is_on_the_way =
        is_next_on_the_way() && is_array == (steps_[open_.size()].kind == Step::Kind::item);
    open_.push_back({is_array, is_on_the_way, !open_.empty() && open_.back().is_left_out});
  }

  void name_as_left_out() {
    std::string path;
    for (const Container& container : open_) append_part(path, container.key, ".");
    sink_.left_out(path);
  }

  void end_value() {
    if (has_room()) {
      take(tape_, line_);
    } else {
      sink_.broken(line_, tr("history.long-value", line_, Count(most_bytes_)), "");
    }
    is_done = !sink_.wants_more();
  }

  std::vector<Step> steps_;
  std::size_t most_bytes_;
  RowSink& sink_;
  std::vector<Container> open_;
  Tape tape_;
  std::size_t taped_depth_ = 0;
  std::int64_t line_ = 0;
};

// The name of a list of bare values, which is also that of its one column.
std::string last_step(const JsonList& list) {
  const std::string path = list.path();
  return path.substr(path.rfind('.') + 1);
}

class RowToEachValue final : public ListWalker {
public:
  RowToEachValue(const JsonList& list, const std::vector<std::string>& wanted, RowSink& sink)
      : ListWalker(list.steps, 2 * max_line_bytes, wanted, sink),
        sink_(sink),
        shape_(list.shape),
        name_(shape_ == Shape::values ? last_step(list) : "") {}

private:
  void take(const Tape& tape, std::int64_t line) override {
    if (const auto names = std::exchange(column_names, {}); shape_ == Shape::arrays && !names.empty())
      sink_.row({line, {names.begin(), names.end()}});
    flattener.begin(tape, line);
    if (shape_ == Shape::arrays && tape.type(0) == Type::scalar) {
      flattener.add_cell(0);
    } else if (shape_ == Shape::arrays) {
      for (Node node = 1; node < tape.after(0); node = tape.after(node)) flattener.add_cell(node);
    } else if (tape.type(0) == Type::object) {
      for (Node node = 1; node < tape.after(0); node = tape.after(node))
        flattener.add_member(node, tape.key_of(node));
    } else {
      flattener.add_member(0, name_);
    }
    if (shape_ != Shape::arrays && !own_key().empty()) flattener.add_key(own_key());
    flattener.give_row();
  }

  RowSink& sink_;
  Shape shape_;
  std::string name_;
};

// One object of columns, each an array or an object keyed by row number. No row is whole until the end.
class RowAcrossColumns final : public ListWalker {
public:
  RowAcrossColumns(const std::vector<std::string>& wanted, RowSink& sink)
      : ListWalker({}, wide_sample_bytes + sample_bytes, wanted, sink) {}

private:
  struct Column {
    Node list = 0;
    Node next = 0;
    std::size_t size = 0;
  };

  static std::optional<Column> column_at(const Tape& tape, Node list) {
    Column column{list, list + 1};
    for (Node node = list + 1; node < tape.after(list); node = tape.after(node), ++column.size) {
      const bool is_numbered = tape.type(list) == Type::array || parse_unsigned(tape.key_of(node));
      if (!is_numbered || tape.type(node) == Type::object) return std::nullopt;
    }
    return column.size > 0 ? std::optional(column) : std::nullopt;
  }

  void take(const Tape& tape, std::int64_t line) override {
    std::vector<Column> columns;
    std::size_t rows = 0;
    bool is_one_round = true;  // {"player":[9,2,4],"banker":[8,7,2]}
    for (Node list = 1; list < tape.after(0) && columns.size() < max_columns; list = tape.after(list)) {
      if (const auto column = column_at(tape, list)) {
        columns.push_back(*column);
        rows = std::max(rows, column->size);
        is_one_round = is_one_round && column->size <= Hand::max_size && plain_card(tape.text(column->next));
      }
    }
    if (columns.size() < 2 || is_one_round) return;
    for (std::size_t row = 0; row < rows && flattener.wants_more(); ++row) {
      flattener.begin(tape, line);
      for (Column& column : columns) {
        if (row >= column.size) continue;
        flattener.add_member(column.next, tape.key_of(column.list));
        column.next = tape.after(column.next);
      }
      flattener.give_row();
    }
  }
};

std::optional<std::string> walk(TextSource& text, JsonForm form, Extent extent, JsonWalker&& walker) {
  if (extent == Extent::whole) {
    walk_json(text, form, walker);
    return text.failure();
  }
  // Its last line may be cut short.
  const bool ends_with_line = form == JsonForm::lines && !text.sample_is_whole();
  TextSource sample(
      bytes_of(text.sample().substr(0, ends_with_line ? text.sample().rfind('\n') : text.sample().size())),
      utf8_name);
  walk_json(sample, form, walker);
  return sample.failure();
}

}  // namespace

std::vector<RowSource> json_sources(TextSource& text, JsonForm form, const std::vector<std::string>& wanted) {
  const auto survey_sample = [&] {
    TextSource sample(bytes_of(text.sample()), utf8_name);
    JsonSurvey survey = survey_json(sample, form, !wanted.empty());
    if (survey.lists.empty() && sample.failure()) text.fail(*sample.failure());
    return survey;
  };
  JsonSurvey survey = survey_sample();
  if (survey.ends_in_column && !text.sample_is_whole() && text.sample().size() < wide_sample_bytes) {
    text.widen_sample();
    survey = survey_sample();
  }

  std::vector<RowSource> sources;
  if (survey.has_columns && text.sample_is_whole()) {
    sources.push_back({.shape = Shape::objects,
                       .read =
                           [&text, form, wanted](Extent extent, RowSink& sink) {
                             return walk(text, form, extent, RowAcrossColumns(wanted, sink));
                           },
                       .is_by_column = true});
  }
  for (const JsonList& list : survey.lists) {
    std::string prefix = list.path();
    if (list.shape == Shape::values) prefix.resize(prefix.size() - last_step(list).size());
    sources.push_back(
        {list.shape, list.path(), prefix, [&text, form, list, wanted](Extent extent, RowSink& sink) {
           return walk(text, form, extent, RowToEachValue(list, wanted, sink));
         }});
  }
  return sources;
}

}  // namespace baccarat::history
