#include "import/rows/formulas.hpp"

#include "import/bytes/zipped_xml.hpp"
#include "import/limits.hpp"

namespace baccarat::history {
namespace {

class FormulaSurvey final : public XmlListener {
public:
  Columns only_zeros() const { return with_zero_ & ~with_value_; }

  void open(std::string_view name) override {
    at_.open(name);
    cell_.open(name);
  }
  void attribute(std::string_view name, std::string_view value) override { at_.attribute(name, value); }
  void text(std::string_view piece) override { cell_.text(piece); }
  void close(std::string_view name) override {
    cell_.close(name);
    if (name != "c") return;
    const std::string value = cell_.take();
    if (at_.has_formula && !value.empty()) (value == "0" ? with_zero_ : with_value_)[at_.column] = true;
  }

private:
  SheetCursor at_;
  CellText cell_;
  Columns with_zero_;
  Columns with_value_;
};

}  // namespace

Columns columns_never_computed(std::string_view archive, const std::string& sheet_path) {
  FormulaSurvey survey;
  // Whoever reads the rows finds any damage again.
  read_zipped_xml(archive, sheet_path, max_unpacked_bytes, survey);
  return survey.only_zeros();
}

}  // namespace baccarat::history
