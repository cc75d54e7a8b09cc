#pragma once

#include <optional>
#include <string>
#include <utility>

// Errors as values.
namespace baccarat {

struct Error {
  std::string message;
};

// A value read from text, or a sentence that says why there is none.
template <class T>
class [[nodiscard]] Parsed {
public:
  Parsed(T value) : value_(std::move(value)) {}
  Parsed(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() { return *value_; }
  const T& operator*() const { return *value_; }
  T* operator->() { return &*value_; }
  const T* operator->() const { return &*value_; }
  const Error& error() const { return error_; }

private:
  std::optional<T> value_;
  Error error_;
};

// Stores the value if there is one, and otherwise hands on the error.
template <class Target, class T>
std::optional<Error> assign(Target& target, const Parsed<T>& value) {
  if (!value) return value.error();
  target = *value;
  return std::nullopt;
}

}  // namespace baccarat
