#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "import/text/text_source.hpp"

namespace baccarat::history {

// Where a parser has got to.
class JsonPlace {
public:
  virtual ~JsonPlace() = default;
  virtual std::int64_t line() = 0;
};

// Takes the parts of JSON as the parser meets them. A number, true or false comes as text, and null as none.
class JsonWalker {
public:
  virtual ~JsonWalker() = default;
  virtual void open(bool is_array, JsonPlace& place) = 0;
  virtual void key(std::string_view name) = 0;
  virtual void value(std::string_view text, JsonPlace& place) = 0;
  virtual void close() = 0;
  // After either, the value that was under way is over.
  virtual void broken(std::int64_t line, std::string cause, std::string_view text) = 0;
  virtual void cut_off(std::int64_t line) = 0;

  bool is_done = false;  // set it to stop the parser
};

enum class JsonForm : std::uint8_t {
  none,
  values,  // one, or several in a row
  lines,   // one to a line, perhaps after a time or a label
};

JsonForm json_form_of(std::string_view sample);

// What ends the reading is left in `text` as its failure.
void walk_json(TextSource& text, JsonForm form, JsonWalker& walker);

}  // namespace baccarat::history
