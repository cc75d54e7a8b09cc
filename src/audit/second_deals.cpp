#include "audit/second_deals.hpp"

#include <utility>

namespace baccarat::history {
namespace {

constexpr unsigned place_bits = 16;
constexpr std::uint64_t mixer = 0x9E37'79B9'7F4A'7C15;

std::size_t slot_of(std::uint64_t stretch) { return stretch * mixer >> (64 - place_bits); }

}  // namespace

void SecondDeals::add(const LoggedRound& round) {
  // Either comes twice by chance in fewer than one file of a million rounds in 10,000.
  constexpr int rounds_of_cards = 8;
  constexpr int rounds_of_winners = 40;
  const auto winner = round.noted.winner();
  if (std::exchange(has_cards_, round.noted.has_cards()) != has_cards_ || !winner) length_ = 0;
  if (first_ || !winner) return;

  // Older rounds leave at the top.
  constexpr std::uint64_t every_run = 12'157'665'459'056'928'801U;  // 3 to the power of 40
  const int needed = has_cards_ ? rounds_of_cards : rounds_of_winners;
  stretch_ = has_cards_ ? (stretch_ << 8U) + hash_of(round.noted) * mixer
                        : stretch_ % (every_run / 3) * 3 + static_cast<unsigned>(*winner);
  if (length_ < needed && ++length_ < needed) return;
  seen_.resize(std::size_t{1} << place_bits);
  first_ = first();
  if (Seen& seen = seen_[slot_of(latest_.stretch)]; seen.round == 0 || seen.stretch != latest_.stretch)
    seen = latest_;
  // It is looked up a round later, by when its slot has come into the cache.
  latest_ = {stretch_, round.number - needed + 1};
  latest_length_ = needed;
  __builtin_prefetch(&seen_[slot_of(stretch_)]);
}

std::optional<SecondDeal> SecondDeals::first() const {
  if (first_ || latest_.round == 0) return first_;
  const Seen& seen = seen_[slot_of(latest_.stretch)];
  if (seen.round == 0 || seen.stretch != latest_.stretch || latest_.round < seen.round + latest_length_)
    return std::nullopt;
  return SecondDeal{seen.round, latest_.round};
}

}  // namespace baccarat::history
