#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "timeline/file_report.hpp"

namespace baccarat {

// What a person is telling about a file: as --columns and --codes do, but by choosing.
class ReadingForm {
public:
  struct Code {
    std::string text;
    std::optional<Winner> winner;  // none to read it as it is written
  };

  // Starts from how the file was last read.
  ReadingForm(const history::FileReport& report, history::Instructions told);

  const std::string& role(int column) const { return columns_[column].role; }
  void set_role(int column, std::string_view role);

  // One for each value in the winner's column.
  const std::vector<Code>& codes() const { return codes_; }
  void set_code(int index, std::optional<Winner> winner) { codes_[index].winner = winner; }

  history::Instructions told() const;

private:
  void list_codes();

  history::Instructions told_;
  std::vector<history::FoundColumn> columns_;
  bool tells_columns_;
  std::vector<Code> codes_;
};

}  // namespace baccarat
