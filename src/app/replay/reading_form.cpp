#include "app/replay/reading_form.hpp"

#include <algorithm>
#include <utility>

namespace baccarat {
namespace {

constexpr std::string_view no_role = "-";

}  // namespace

// The roles that were found for a file that failed are only a proposal, which the person takes by leaving it.
ReadingForm::ReadingForm(const history::FileReport& report, history::Instructions told)
    : told_(std::move(told)), columns_(report.columns), tells_columns_(!report.failure.empty()) {
  for (const std::string_view part : split(told_.codes, ',')) {
    const std::size_t equals = part.rfind('=');
    if (const auto winner = index_of(part.substr(equals + 1), winner_names))
      codes_.push_back({std::string(part.substr(0, equals)), static_cast<Winner>(*winner)});
  }
  list_codes();
}

void ReadingForm::set_role(int column, std::string_view role) {
  // The column that had this role takes the other's, so that swapping two takes one choice.
  const std::string old_role = columns_[column].role;
  for (history::FoundColumn& other : columns_) {
    if (other.role == role && role != no_role) other.role = old_role;
  }
  columns_[column].role = role;
  tells_columns_ = true;
  if (role == "winner" || old_role == "winner") codes_.clear();
  list_codes();
}

void ReadingForm::list_codes() {
  const auto winners = std::ranges::find(columns_, "winner", &history::FoundColumn::role);
  if (winners == columns_.end()) return;
  for (const std::string& value : winners->values) {
    const auto is_same = [&value](const Code& code) { return equals_ignoring_case(code.text, value); };
    if (value.find(',') == std::string::npos && std::ranges::none_of(codes_, is_same))
      codes_.push_back({value});
  }
}

history::Instructions ReadingForm::told() const {
  history::Instructions told = told_;
  const auto has_role = [](const history::FoundColumn& column) { return column.role != no_role; };
  if (tells_columns_ && std::ranges::any_of(columns_, has_role)) {
    told.columns.clear();
    for (const history::FoundColumn& column : columns_) append_part(told.columns, column.role, ",");
  }
  told.codes.clear();
  for (const Code& code : codes_) {
    if (code.winner) append_part(told.codes, code.text + "=" + std::string(name(*code.winner)), ",");
  }
  return told;
}

}  // namespace baccarat
