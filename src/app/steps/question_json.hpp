#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "json/json_writer.hpp"
#include "tutor/step.hpp"

// What a host page is told about questions. docs/lessons.md lists the fields.
namespace baccarat {

// Adds `choices`, `typed`, both hands and any `layout` to the object that is open.
void write_question_fields(JsonWriter& json, const Step& step, const Scene& scene);

struct GivenAnswer {
  std::string_view kind;
  std::string_view name;
  int step = 1;
  std::string_view value;
  bool is_marked = true;  // a test keeps its marks until the end
};

// The `answer` event.
std::string answer_json(const Step& question, const GivenAnswer& given);

}  // namespace baccarat
