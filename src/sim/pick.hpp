#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rules/round.hpp"
#include "text/parsed.hpp"

// Ways to choose the side to back, and their text.
namespace baccarat {

// Sides in order. The latest is the lowest bit, so that comparing two ends is one mask.
class SideRun {
public:
  static constexpr int capacity = 60;

  bool operator==(const SideRun&) const = default;
  int size() const { return size_; }
  Side operator[](int index) const { return static_cast<Side>(bits_ >> (size_ - 1 - index) & 1U); }

  // A full run forgets its first.
  void push_back(Side side) {
    size_ = std::min(size_ + 1, capacity);
    bits_ = (bits_ << 1U | static_cast<unsigned>(side)) & mask();
  }
  void pop_back() {
    bits_ >>= 1U;
    size_ = std::max(size_ - 1, 0);
  }
  bool ends_with(SideRun end) const { return size_ >= end.size_ && (bits_ & end.mask()) == end.bits_; }

private:
  std::uint64_t mask() const { return (std::uint64_t{1} << size_) - 1; }

  std::uint64_t bits_ = 0;
  int size_ = 0;
};

struct PickTrigger {
  SideRun after;  // the latest winners, ties aside
  Side side = Side::player;

  bool operator==(const PickTrigger&) const = default;
};

enum class PickKind : std::uint8_t { none, pattern, triggers, follow, oppose };
inline constexpr auto pick_kind_names =
    std::to_array<std::string_view>({"none", "pattern", "triggers", "follow", "oppose"});

struct Pick {
  PickKind kind = PickKind::none;
  SideRun pattern;
  std::vector<PickTrigger> triggers;

  bool operator==(const Pick&) const = default;
  explicit operator bool() const { return kind != PickKind::none; }
  bool names_sides() const { return kind == PickKind::pattern || kind == PickKind::triggers; }
};

// "PBPPBB", "BBB>P,PPP>B", "follow" or "oppose", in any case and with any blanks.
Parsed<Pick> parse_pick(std::string_view text);
std::string to_text(const Pick& pick);

// In the language's own letters: "B B P".
std::string display(SideRun sides);

// What the pick does, in sentences.
std::string rule_text(const Pick& pick);

}  // namespace baccarat
