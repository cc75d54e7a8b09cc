#pragma once

#include <cassert>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

// Plain values and vectors of them as their own bytes, to pass between two workers of one build.
namespace baccarat {

class Packer {
public:
  void operator()(const auto&... values) { (add(values), ...); }
  std::string take() { return std::move(bytes_); }

private:
  template <class T>
  void add(const T& value) {
    static_assert(std::is_trivially_copyable_v<T>);
    bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
  }

  template <class T>
  void add(const std::vector<T>& values) {
    add(values.size());
    for (const T& value : values) add(value);
  }

  std::string bytes_;
};

class Unpacker {
public:
  explicit Unpacker(std::string_view bytes) : bytes_(bytes) {}

  void operator()(auto&... values) { (read(values), ...); }
  bool empty() const { return bytes_.empty(); }

private:
  template <class T>
  void read(T& value) {
    assert(bytes_.size() >= sizeof value);
    std::memcpy(static_cast<void*>(&value), bytes_.data(), sizeof value);
    bytes_.remove_prefix(sizeof value);
  }

  template <class T>
  void read(std::vector<T>& values) {
    std::size_t size = 0;
    read(size);
    values.resize(size);
    for (T& value : values) read(value);
  }

  std::string_view bytes_;
};

}  // namespace baccarat
