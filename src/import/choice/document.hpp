#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/blocks/block.hpp"
#include "import/rows/json/parse.hpp"
#include "import/rows/workbook.hpp"
#include "import/text/text_source.hpp"

namespace baccarat::history {

// One part of a file, read as far as its sample goes: the text by its best separator, a sheet, or a list in
// JSON.
struct Part : TriedBlock {  // its first block, and the trial of them all
  RowSource source;
  Codes codes;
  bool has_columns = false;
};

// What the start of a file shows under one set of options.
struct Survey {
  std::vector<RowSource> sources;
  std::vector<Part> parts;
  std::vector<std::size_t> proved;     // the parts that prove different rounds. One alone is read unasked.
  std::optional<std::string> failure;  // why a sample could not be read
};

// Reads the rounds of one source into `sink`, in playing order.
struct Outcome {
  std::optional<Block> first;
  std::vector<std::string> guesses;
  std::vector<Problem> problems;  // of the file as a whole. Their rounds count from the last.
  std::optional<std::string> failure;
  bool has_columns = false;  // in most rows
};
Outcome read_source(const RowSource& source, Extent extent, const ReadOptions& options, Census& census,
                    RoundSink& sink, Ledger& ledger);

// A hand history of any format, of which only the start has been read.
class Document {
public:
  explicit Document(TextSource& text) : text_(&text), json_(json_form_of(text.sample())) {}
  explicit Document(const Workbook& workbook) : workbook_(&workbook) {}

  bool is_json() const { return json_ != JsonForm::none; }
  Survey survey(const ReadOptions& options);

private:
  Survey survey_sample(const ReadOptions& options);

  TextSource* text_ = nullptr;
  JsonForm json_ = JsonForm::none;
  const Workbook* workbook_ = nullptr;
};

}  // namespace baccarat::history
