#include "json/json_writer.hpp"

// RapidJSON 1.1.0 adds an offset to a null pointer to see that its stack is not yet allocated.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/writer.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

#include <cmath>
#include <utility>

namespace baccarat {
namespace {

// RapidJSON's stream concept fixes these names.
// NOLINTBEGIN(readability-identifier-naming)
struct StringStream {
  using Ch = char;
  void Put(char c) { text += c; }
  void Flush() {}

  std::string text;
};
// NOLINTEND(readability-identifier-naming)

}  // namespace

struct JsonWriter::Library {
  StringStream stream;
  rapidjson::Writer<StringStream> writer{stream};
};

JsonWriter::JsonWriter() : library_(std::make_unique<Library>()) {}
JsonWriter::~JsonWriter() = default;

JsonWriter& JsonWriter::begin_object() {
  library_->writer.StartObject();
  return *this;
}

JsonWriter& JsonWriter::end_object() {
  library_->writer.EndObject();
  return *this;
}

JsonWriter& JsonWriter::begin_array() {
  library_->writer.StartArray();
  return *this;
}

JsonWriter& JsonWriter::end_array() {
  library_->writer.EndArray();
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) { return value(name); }

JsonWriter& JsonWriter::value(std::string_view text) {
  library_->writer.String(text.empty() ? "" : text.data(), static_cast<rapidjson::SizeType>(text.size()));
  return *this;
}

JsonWriter& JsonWriter::value(bool truth) {
  library_->writer.Bool(truth);
  return *this;
}

JsonWriter& JsonWriter::value(double number) {
  if (!std::isfinite(number)) return null();
  library_->writer.Double(number);
  return *this;
}

JsonWriter& JsonWriter::whole_number(std::int64_t number) {
  library_->writer.Int64(number);
  return *this;
}

JsonWriter& JsonWriter::null() {
  library_->writer.Null();
  return *this;
}

std::string JsonWriter::take() { return std::exchange(library_->stream.text, {}); }

}  // namespace baccarat
