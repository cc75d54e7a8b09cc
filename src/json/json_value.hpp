#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace baccarat {

// A small JSON document in memory, such as a job's input or output. Asking for what is not there gives null,
// nothing or zero.
class JsonValue {
public:
  static std::optional<JsonValue> parse(std::string_view json);

  const JsonValue& operator[](std::string_view key) const;
  std::span<const JsonValue> items() const { return items_; }  // of an array or an object

  bool is_null() const { return is_null_; }
  const std::string& text() const { return text_; }
  std::int64_t integer() const { return integer_; }
  double number() const { return number_; }  // its last binary digit may differ from what was written
  bool truth() const { return integer_ != 0; }

private:
  class Builder;

  bool is_null_ = true;
  std::int64_t integer_ = 0;
  double number_ = 0;
  std::string key_;
  std::string text_;
  std::vector<JsonValue> items_;
};

}  // namespace baccarat
