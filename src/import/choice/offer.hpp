#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "import/choice/evidence.hpp"
#include "import/layout/layout.hpp"

namespace baccarat::history {

enum class Reader : std::uint8_t { table, grid, sentences, stack };

// How far the file's own words vouch for a reading, from the least.
enum class Standing : std::uint8_t {
  aside,    // a list in JSON of bets or statistics, which the rounds may stand beside
  unnamed,  // only what the cells hold
  bets,     // a side that was backed, and how that went
  winner,   // a name says where the winner is
  hands,    // names say whose cards or totals are whose
  told,     // the user has said
};

// One reader's reading of one row source.
struct Offer {
  Reader reader = Reader::table;
  const RowSource* source = nullptr;
  Standing standing = Standing::unnamed;
  Layout layout;  // a reader with no columns has only its guesses and doubt here
  Evidence evidence;
  OpenReader open;
};

struct Offers {
  std::vector<Offer> all;
  std::optional<std::string> failure;  // why a sample could not be read
};

// Every reading that a reader can offer, each tried on its source's sample.
Offers gather_offers(std::span<const RowSource> sources, const ReadOptions& options);

}  // namespace baccarat::history
