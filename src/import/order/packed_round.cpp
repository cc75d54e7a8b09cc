#include "import/order/packed_round.hpp"

#include <cstdint>
#include <cstring>
#include <type_traits>
#include <vector>

namespace baccarat::history {
namespace {

struct Packer {
  template <class T>
  void plain(const T& value) {
    static_assert(std::is_trivially_copyable_v<T>);
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  void text(const std::string& value) {
    plain(static_cast<std::uint32_t>(value.size()));
    bytes += value;
  }
  template <class T>
  void size(const std::vector<T>& values) {
    plain(static_cast<std::uint32_t>(values.size()));
  }
  bool has(bool is_there) {
    plain(is_there);
    return is_there;
  }

  std::string bytes;
};

struct Unpacker {
  template <class T>
  void plain(T& value) {
    std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
    bytes.remove_prefix(sizeof value);
  }
  void text(std::string& value) {
    value = bytes.substr(sizeof(std::uint32_t), peek_size());
    bytes.remove_prefix(sizeof(std::uint32_t) + value.size());
  }
  template <class T>
  void size(std::vector<T>& values) {
    values.resize(peek_size());
    bytes.remove_prefix(sizeof(std::uint32_t));
  }
  bool has(bool is_there) {
    plain(is_there);
    return is_there;
  }
  std::uint32_t peek_size() const {
    std::uint32_t size = 0;
    std::memcpy(&size, bytes.data(), sizeof size);
    return size;
  }

  std::string_view bytes;
};

// Rounds and shoes are numbered later, and only a record has a table.
template <class Archive, class Logged>
void each_member(Archive& archive, Logged& round) {
  archive.plain(round.line);
  archive.text(round.table);
  archive.plain(round.noted);
  archive.plain(round.denies_pair);
  archive.size(round.bets);
  for (auto& bet : round.bets) archive.plain(bet);
  if (archive.has(round.together != LoggedBet{})) archive.plain(round.together);
  archive.plain(round.commission);
  if (archive.has(round.pays_by.has_value())) archive.plain(round.pays_by);
  archive.size(round.flaws);
  for (auto& flaw : round.flaws) {
    archive.plain(flaw.fault);
    archive.text(flaw.message);
  }
  if (archive.has(round.slips != Slips{})) {
    auto& [cards, dealt, total, winner, row, bets, bet_names] = round.slips;
    for (auto* text : {&cards.player, &cards.banker, &dealt, &total.player, &total.banker, &winner, &row,
                       &bets, &bet_names})
      archive.text(*text);
  }
  archive.size(round.others);
  for (auto& other : round.others) {
    archive.text(other.column);
    archive.text(other.text);
  }
}

}  // namespace

std::string packed(const LoggedRound& round) {
  Packer packer;
  each_member(packer, round);
  return std::move(packer.bytes);
}

LoggedRound unpacked(std::string_view bytes) {
  Unpacker unpacker{bytes};
  LoggedRound round;
  each_member(unpacker, round);
  return round;
}

}  // namespace baccarat::history
