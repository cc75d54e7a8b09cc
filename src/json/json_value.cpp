#include "json/json_value.hpp"

// RapidJSON 1.1.0 adds an offset to a null pointer to see that its stack is not yet allocated.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

#include <utility>

namespace baccarat {

// RapidJSON's handler concept fixes these names.
// NOLINTBEGIN(readability-identifier-naming)
class JsonValue::Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
public:
  explicit Builder(JsonValue& holder) : open_{&holder} {}

  bool Null() { return add().is_null_ = true; }
  bool Bool(bool truth) { return Int64(truth ? 1 : 0); }
  bool Int(int number) { return Int64(number); }
  bool Uint(unsigned number) { return Int64(number); }
  bool Uint64(std::uint64_t number) { return Int64(static_cast<std::int64_t>(number)); }

  bool Int64(std::int64_t number) {
    JsonValue& value = add();
    value.integer_ = number;
    value.number_ = static_cast<double>(number);
    return true;
  }

  bool Double(double number) {
    add().number_ = number;
    return true;
  }

  bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) {
    add().text_.assign(text, size);
    return true;
  }

  bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/) {
    key_.assign(text, size);
    return true;
  }

  bool StartObject() { return StartArray(); }
  bool EndObject(rapidjson::SizeType count) { return EndArray(count); }

  bool StartArray() {
    open_.push_back(&add());
    return open_.size() <= deepest;
  }

  bool EndArray(rapidjson::SizeType /*count*/) {
    open_.pop_back();
    return true;
  }

private:
  // The parser recurses, so depth costs stack.
  static constexpr std::size_t deepest = 32;

  JsonValue& add() {
    JsonValue& value = open_.back()->items_.emplace_back();
    value.is_null_ = false;
    value.key_ = std::exchange(key_, {});
    return value;
  }

  std::vector<JsonValue*> open_;
  std::string key_;
};
// NOLINTEND(readability-identifier-naming)

std::optional<JsonValue> JsonValue::parse(std::string_view json) {
  JsonValue holder;
  Builder builder(holder);
  rapidjson::MemoryStream stream(json.data(), json.size());
  if (rapidjson::Reader().Parse(stream, builder).IsError()) return std::nullopt;
  return std::move(holder.items_.front());
}

const JsonValue& JsonValue::operator[](std::string_view key) const {
  static const JsonValue missing;
  for (const JsonValue& item : items_) {
    if (item.key_ == key) return item;
  }
  return missing;
}

}  // namespace baccarat
