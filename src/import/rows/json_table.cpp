#include "import/rows/json_table.hpp"

#include <utility>

#include "import/limits.hpp"
#include "text/strings.hpp"

namespace baccarat::history {

void JsonTable::row(std::vector<Member> members, std::int64_t line) {
  Row made{line, {}};
  for (std::size_t i = 0; i < members.size(); ++i) {
    const auto column = members[i].path.empty() ? std::optional(i) : column_for(members[i]);
    if (!column) continue;
    if (*column >= made.cells.size()) made.cells.resize(*column + 1);
    held_bytes_ += members[i].value.size();
    made.cells[*column] = trim(members[i].value);
  }
  if (reader_) return reader_->read(made);
  if (is_stuck_) return;
  held_.push_back(std::move(made));
  if (held_.size() >= sample_rows || held_bytes_ > sample_bytes) release();
}

void JsonTable::end_of_list() { reader_ || is_stuck_ ? findings_.shoe_mark() : hold({held_.size(), 0, {}}); }

void JsonTable::unreadable(std::string message, std::int64_t line) {
  reader_ || is_stuck_ ? findings_.unreadable(std::move(message), line)
                       : hold({held_.size(), line, std::move(message)});
}

Layout JsonTable::finish() {
  if (!reader_ && !is_stuck_) release();
  return reader_ ? reader_->layout() : layout_;
}

void JsonTable::hold(Between between) {
  between_.push_back(std::move(between));
  if (between_.size() > 2 * sample_rows) release();
}

std::optional<std::size_t> JsonTable::column_for(const Member& member) {
  if (const auto found = columns_.find(member.path); found != columns_.end()) return found->second;
  if (names_.size() == max_columns ||
      (names_.size() >= max_columns / 2 && hint_of(member.path).role == Role{}))
    return std::nullopt;
  if (reader_ && reader_->layout().columns.size() == names_.size())
    reader_->add_column(member.path, member.value);
  names_.push_back(member.path);
  return columns_[member.path] = names_.size() - 1;
}

void JsonTable::release() {
  // A header is known by its line, and one line may hold every row.
  std::vector<std::int64_t> lines;
  for (Row& held : held_) lines.push_back(std::exchange(held.line, std::ssize(lines) + 1));
  layout_ = find_layout(held_, names_, choices_);
  is_stuck_ = layout_.doubt || !layout_.tells_result();
  if (is_stuck_) return;
  const auto header_rows = static_cast<std::size_t>(std::exchange(layout_.header_line, 0));
  reader_.emplace(layout_, findings_);
  auto between = between_.begin();
  for (std::size_t i = 0; i <= held_.size(); ++i) {
    for (; between != between_.end() && between->before == i; ++between) {
      between->line == 0 ? findings_.shoe_mark() : findings_.unreadable(between->message, between->line);
    }
    if (i == held_.size() || i + 1 == header_rows) continue;
    held_[i].line = lines[i];
    reader_->read(held_[i]);
  }
}

}  // namespace baccarat::history
