#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/pick.hpp"
#include "text/catalogue.hpp"
#include "text/parsed.hpp"

// The betting systems, and their names.
namespace baccarat {

enum class Method : std::uint8_t {
  flat,
  martingale,
  paroli,
  fibonacci,
  dalembert,
  labouchere,
  ladder,  // given stakes in turn, for as long as they win
  follow,
  oppose,
  oscar,
};

// The systems that have a name, one for each method.
inline constexpr auto system_names =
    std::to_array<std::string_view>({"flat", "martingale", "paroli", "fibonacci", "dalembert", "labouchere",
                                     "1-3-2-6", "follow", "oppose", "oscar"});

inline constexpr int fewest_ladder_steps = 2;  // so that "1,3,2,4" is not taken for four systems
inline constexpr int most_ladder_steps = 32;
inline constexpr int most_units_in_step = 1'000'000;

struct System {
  Method method = Method::flat;
  std::vector<int> steps;  // in units, of a method that climbs on wins

  bool operator==(const System&) const = default;
};

System named_system(Method method);

// Two of the systems are picks with a flat stake, and keep to their own.
inline PickKind pick_of(const System& system, PickKind usual) {
  if (system.method == Method::follow) return PickKind::follow;
  return system.method == Method::oppose ? PickKind::oppose : usual;
}

// One of system_names, or any stakes between hyphens, such as "1-3-2-4".
Parsed<System> parse_system(std::string_view text);
std::string name(const System& system);
std::string display(const System& system);

// "Martingale: double after a loss…"
std::string rule_text(const System& system);

}  // namespace baccarat
