#include "timeline/packed_round.hpp"

#include <cstdint>

namespace baccarat::history {
namespace {

constexpr unsigned bits_in_byte = 7;
constexpr unsigned more_follows = 1U << bits_in_byte;
constexpr int suits = static_cast<int>(Suit::unknown) + 1;

// A number takes as many bytes as it needs, with its sign in the lowest bit.
struct Packer {
  std::string& bytes;

  void number(auto value) {
    const auto whole = static_cast<std::int64_t>(value);
    auto bits =
        whole < 0 ? ~(static_cast<std::uint64_t>(whole) << 1U) : static_cast<std::uint64_t>(whole) << 1U;
    for (; bits >= more_follows; bits >>= bits_in_byte) bytes += static_cast<char>(bits | more_follows);
    bytes += static_cast<char>(bits);
  }

  bool flag(bool is_set) {
    number(is_set);
    return is_set;
  }

  bool has(const auto& optional) { return flag(optional.has_value()); }

  void size(const auto& list) { number(list.size()); }

  // Each that is set, after its place from 1.
  void sparse(const HousePays& pays) {
    for (std::size_t place = 0; place < pays.size(); ++place) {
      if (pays[place] == 0) continue;
      number(place + 1);
      number(pays[place]);
    }
    number(0);
  }

  void hand(const Hand& hand) {
    number(hand.size());
    for (const Card card : hand.cards())
      bytes += static_cast<char>(static_cast<int>(card.rank) * suits + static_cast<int>(card.suit));
  }
};

struct Unpacker {
  std::string_view bytes;

  unsigned byte() {
    const auto next = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    return next;
  }

  std::int64_t next() {
    std::uint64_t bits = 0;
    for (unsigned shift = 0, part = more_follows; part >= more_follows; shift += bits_in_byte) {
      part = byte();
      bits |= std::uint64_t{part % more_follows} << shift;
    }
    return static_cast<std::int64_t>(bits % 2 == 0 ? bits >> 1U : ~(bits >> 1U));
  }

  template <class T>
  void number(T& value) {
    value = static_cast<T>(next());
  }

  bool flag(bool /*is_set*/) { return next() != 0; }

  bool has(auto& optional) {
    if (next() != 0) optional.emplace();
    return optional.has_value();
  }

  void size(auto& list) { list.resize(static_cast<std::size_t>(next())); }

  void sparse(HousePays& pays) {
    while (const std::int64_t place = next()) number(pays[static_cast<std::size_t>(place - 1)]);
  }

  void hand(Hand& hand) {
    for (auto cards = next(); cards > 0; --cards) {
      const unsigned card = byte();
      hand.add({static_cast<Rank>(card / suits), static_cast<Suit>(card % suits)});
    }
  }
};

void transfer_table(auto& io, auto& table) {
  auto& [set, decks, tie_pays, commission, house_pays, own_bets] = table.rules;
  io.number(set);
  io.number(decks);
  io.number(tie_pays);
  io.number(commission);
  io.sparse(house_pays);
  io.number(own_bets);
  io.number(table.played.chips.cents);
  io.size(table.settlements);
  for (auto& settled : table.settlements) {
    io.number(settled.bet);
    io.number(settled.verdict);
    io.number(settled.stake.cents);
    io.number(settled.net.cents);
    io.number(settled.commission.cents);
  }
}

// One list serves both directions, so they cannot differ.
void transfer(auto& io, auto& round) {
  io.number(round.shoe);
  io.number(round.line);
  auto& noted = round.noted;
  for (const Side side : both_sides) {
    io.hand(noted.cards[side]);
    if (io.has(noted.stated_total[side])) io.number(*noted.stated_total[side]);
    io.number(noted.stated_pair[side]);
    io.number(round.denies_pair[side]);
  }
  io.number(noted.stated_natural);
  if (io.has(noted.stated_winner)) io.number(*noted.stated_winner);
  if (io.has(round.at_table)) return transfer_table(io, *round.at_table);
  io.size(round.bets);
  for (auto& logged : round.bets) {
    if (io.has(logged.bet)) io.number(*logged.bet);
    if (io.has(logged.stake)) io.number(logged.stake->cents);
    if (io.has(logged.net)) io.number(logged.net->cents);
  }
}

}  // namespace

void pack_round(std::string& packed, const LoggedRound& round, int place) {
  const std::size_t start = packed.size();
  Packer packer{packed};
  packer.number(place);
  transfer(packer, round);
  std::string size;
  Packer{size}.number(packed.size() - start);
  packed.insert(start, size);
}

std::size_t packed_size(std::string_view packed) {
  Unpacker unpacker{packed};
  const auto size = static_cast<std::size_t>(unpacker.next());
  return packed.size() - unpacker.bytes.size() + size;
}

int unpack_place(std::string_view packed) {
  Unpacker unpacker{packed};
  unpacker.next();
  return static_cast<int>(unpacker.next());
}

LoggedRound unpack_round(std::string_view packed) {
  Unpacker unpacker{packed};
  unpacker.next();
  unpacker.next();
  LoggedRound round;
  transfer(unpacker, round);
  if (!round.at_table) return round;
  PlayedRound& played = round.at_table->played;
  played.shoe = round.shoe;
  played.round = round.noted.cards;
  for (const Settlement& settled : round.at_table->settlements) played.bets.push_back({home_seat, settled});
  return round;
}

}  // namespace baccarat::history
