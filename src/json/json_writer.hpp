#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace baccarat {

// Writes one JSON value, a piece at a time. It keeps RapidJSON out of every other header.
class JsonWriter {
public:
  JsonWriter();
  ~JsonWriter();
  JsonWriter(const JsonWriter&) = delete;
  JsonWriter& operator=(const JsonWriter&) = delete;

  JsonWriter& begin_object();
  JsonWriter& end_object();
  JsonWriter& begin_array();
  JsonWriter& end_array();
  JsonWriter& key(std::string_view name);

  // The text must be valid UTF-8: pass what came from a file through printable().
  JsonWriter& value(std::string_view text);
  JsonWriter& value(const char* text) { return value(std::string_view(text)); }
  JsonWriter& value(bool truth);
  JsonWriter& value(double number);  // null if it is not finite
  JsonWriter& value(std::integral auto number) { return whole_number(static_cast<std::int64_t>(number)); }
  JsonWriter& null();

  template <class T>
  JsonWriter& field(std::string_view name, const T& content) {
    return key(name).value(content);
  }

  // What has been written since the last call, so that long output can stream.
  std::string take();

private:
  JsonWriter& whole_number(std::int64_t number);

  struct Library;
  std::unique_ptr<Library> library_;
};

}  // namespace baccarat
