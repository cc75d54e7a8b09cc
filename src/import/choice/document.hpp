#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "import/choice/choose.hpp"
#include "import/rows/json/parse.hpp"
#include "import/rows/workbook.hpp"
#include "import/text/text_source.hpp"

namespace baccarat::history {

// The readings of a file under one set of options, and the choice among them. Its parts point to each other.
struct Deliberation {
  std::vector<RowSource> sources;
  Offers offers;
  Pick pick;

  Deliberation() = default;
  Deliberation(Deliberation&&) = default;
  Deliberation& operator=(Deliberation&&) = default;
};

// A hand history of any format, of which only the start has been read.
class Document {
public:
  explicit Document(TextSource& text) : text_(&text), json_(json_form_of(text.sample())) {}
  explicit Document(const Workbook& workbook) : workbook_(&workbook) {}

  bool is_json() const { return json_ != JsonForm::none; }
  Deliberation deliberate(const ReadOptions& options);

private:
  Deliberation deliberate_on_sample(const ReadOptions& options);

  TextSource* text_ = nullptr;
  JsonForm json_ = JsonForm::none;
  const Workbook* workbook_ = nullptr;
};

}  // namespace baccarat::history
