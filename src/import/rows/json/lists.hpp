#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "import/rows/json/parse.hpp"
#include "import/rows/row_source.hpp"

namespace baccarat::history {

// One step down into JSON.
struct Step {
  enum class Kind : std::uint8_t {
    item,      // any item of an array
    key,       // the member with this key
    numbered,  // any member under a key such as "17" or "shoe 2"
    label,     // any member under a key in which no word means anything to us, such as "monday"
  };
  Kind kind = Kind::item;
  std::string key;

  bool operator==(const Step&) const = default;
  bool leads_to(std::string_view member) const;
};

// The values that lie at the end of the same steps from the top. With no steps they are the top values.
struct JsonList {
  std::vector<Step> steps;
  Shape shape = Shape::objects;

  // "shoes.*.rounds"
  std::string path() const;
};

struct JsonSurvey {
  std::vector<JsonList> lists;  // a list comes before those inside it
  // As a data frame saves itself: {"player":[…],"banker":[…]}
  bool has_columns = false;
  bool ends_in_column = false;
};

// Finds every list in a sample. Lists of one shape under labels are one list, and with `also_apart` each is
// given on its own too.
JsonSurvey survey_json(TextSource& sample, JsonForm form, bool also_apart);

}  // namespace baccarat::history
