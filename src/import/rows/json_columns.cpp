#include "import/rows/json_columns.hpp"

#include <algorithm>

#include "import/cells/words.hpp"
#include "import/limits.hpp"
#include "text/strings.hpp"

namespace baccarat::history {

void JsonColumns::open(bool /*is_array*/, std::int64_t line) {
  if (depth_ == 0) ++roots_;
  if (depth_ == 2) value("", line);
  is_flat_ = is_flat_ && depth_ < 2;
  ++depth_;
}

void JsonColumns::key(std::string_view name) {
  if (depth_ == 1) {
    bytes_ += name.size() + (columns_.size() < max_columns ? 0 : max_bytes);
    if (!is_full()) columns_.push_back({std::string(name)});
  } else if (!parse_unsigned(name) && !columns_.empty() && hint_of(columns_.back().name).role.has_side()) {
    has_named_rows_ = true;
  }
}

void JsonColumns::value(std::string_view text, std::int64_t line) {
  bytes_ += text.size() + 1;
  if (depth_ < 2 || columns_.empty() || is_full()) return;
  Column& column = columns_.back();
  if (depth_ > 2 && column.count > 0) {
    column.cells.back() = ' ';
  } else if (column.count++ == 0) {
    line_ = line;
  }
  for (const char c : text) column.cells += c == '\n' ? ' ' : c;
  column.cells += '\n';
}

bool JsonColumns::has_column_of_hands() const {
  return roots_ == 1 && !has_named_rows_ && std::ranges::any_of(columns_, [](const Column& column) {
           const Role role = hint_of(column.name).role;
           const bool is_long = column.count > (role.field == Field::hand ? 4 : 1);
           return role.has_side() && (is_long || is_kind(column.kinds_of_first(), Kind::hand));
         });
}

bool JsonColumns::has_column_of_bets() const {
  const auto is_of_hand = [](const Column& column) { return hint_of(column.name).role.has_side(); };
  const auto is_of_bets = [](const Column& column) {
    const Kinds kinds = column.kinds_of_first();
    const bool holds_backed = means_only(column.name, Meaning::bet) && is_kind(kinds, Kind::winner);
    return column.count > 1 && (holds_backed || is_kind(kinds, Kind::won_or_lost));
  };
  return roots_ == 1 && is_flat_ && std::ranges::none_of(columns_, is_of_hand) &&
         std::ranges::any_of(columns_, is_of_bets);
}

void JsonColumns::give_rows(JsonRowSink& sink) const {
  std::vector<std::pair<const Column*, std::string_view>> rests;
  for (const Column& column : columns_) rests.emplace_back(&column, column.cells);
  while (true) {
    std::erase_if(rests, [](const auto& rest) { return rest.second.empty(); });
    if (rests.empty()) return;
    std::vector<Member> members;
    for (auto& [column, cells] : rests) {
      const std::size_t end = cells.find('\n');
      members.push_back({column->name.substr(0, 100), std::string(cells.substr(0, end))});
      cells.remove_prefix(end + 1);
    }
    sink.row(std::move(members), line_);
  }
}

}  // namespace baccarat::history
