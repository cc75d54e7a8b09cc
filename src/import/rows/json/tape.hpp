#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace baccarat::history {

// One JSON value, laid out flat in storage that serves again for the next. Its nodes count from 0, the value
// itself, in the order of the text.
class Tape {
public:
  enum class Type : std::uint8_t { scalar, array, object };
  using Node = std::uint32_t;

  void clear() {
    nodes_.clear();
    open_.clear();
    size_ = 0;
    key_ = {};
  }
  void key(std::string_view name) { key_ = store(name); }
  void value(std::string_view text) { add(Type::scalar, store(text)); }
  void open(bool is_array) {
    open_.push_back(static_cast<Node>(nodes_.size()));
    add(is_array ? Type::array : Type::object, {});
  }
  void close() {
    nodes_[open_.back()].end = static_cast<Node>(nodes_.size());
    open_.pop_back();
  }

  // Its keys and values, and one more for each node.
  std::size_t bytes() const { return size_ + nodes_.size(); }

  Type type(Node node) const { return nodes_[node].type; }
  std::string_view key_of(Node node) const { return view(nodes_[node].key); }
  std::string_view text(Node node) const { return view(nodes_[node].text); }
  // The children of a node run from node + 1 up to after(node), each one after the last.
  Node after(Node node) const { return nodes_[node].end; }

private:
  struct Span {
    std::uint32_t start = 0;
    std::uint32_t size = 0;
  };
  struct Entry {
    Type type;
    Span key;
    Span text;
    Node end;
  };

  Span store(std::string_view text) {
    if (size_ + text.size() > text_.size()) text_.resize(2 * (size_ + text.size()));
    const Span span{static_cast<std::uint32_t>(size_), static_cast<std::uint32_t>(text.size())};
    size_ += text.copy(text_.data() + size_, text.size());
    return span;
  }
  std::string_view view(Span span) const { return {text_.data() + span.start, span.size}; }
  void add(Type type, Span text) {
    nodes_.push_back({type, key_, text, static_cast<Node>(nodes_.size() + 1)});
    key_ = {};
  }

  std::vector<Entry> nodes_;
  std::vector<Node> open_;
  std::string text_;
  std::size_t size_ = 0;
  Span key_;
};

}  // namespace baccarat::history
