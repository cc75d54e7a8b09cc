#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "json/json_value.hpp"
#include "json/json_writer.hpp"

// Writes a struct as JSON and reads it back, from one list of its fields. Beside the struct, define
//   void fields_of(Thing& thing, auto&& field) { field("size", thing.size); … }
namespace baccarat {

// One of 64 bits is no JSON number, and needs fields of its own.
template <class T>
concept SmallEnum = std::is_enum_v<T> && sizeof(T) <= sizeof(int);

template <class T>
void write_json(JsonWriter& json, const T& content);

template <class T>
void write_fields(JsonWriter& json, const T& content) {
  fields_of(const_cast<T&>(content),
            [&json](std::string_view name, const auto& member) { write_json(json.key(name), member); });
}

template <class T>
void write_json(JsonWriter& json, const T& content) {
  if constexpr (SmallEnum<T>) {
    json.value(static_cast<int>(content));
  } else if constexpr (std::integral<T> || std::same_as<T, std::string>) {
    json.value(content);
  } else if constexpr (requires { content.has_value(); }) {
    if (content) {
      write_json(json, *content);
    } else {
      json.null();
    }
  } else if constexpr (requires { content.begin(); }) {
    json.begin_array();
    for (const auto& item : content) write_json(json, item);
    json.end_array();
  } else {
    write_fields(json.begin_object(), content);
    json.end_object();
  }
}

// What the JSON leaves out keeps its value.
template <class T>
void read_json(const JsonValue& json, T& content) {
  if (json.is_null()) return;
  if constexpr (SmallEnum<T> || std::integral<T>) {
    content = static_cast<T>(json.integer());
  } else if constexpr (std::same_as<T, std::string>) {
    content = json.text();
  } else if constexpr (requires { content.has_value(); }) {
    read_json(json, content.emplace());
  } else if constexpr (requires { content.emplace_back(); }) {
    for (const JsonValue& item : json.items()) read_json(item, content.emplace_back());
  } else if constexpr (requires { content.begin(); }) {
    for (std::size_t i = 0; i < content.size() && i < json.items().size(); ++i)
      read_json(json.items()[i], content[i]);
  } else {
    fields_of(content, [&json](std::string_view name, auto& member) { read_json(json[name], member); });
  }
}

}  // namespace baccarat
