// Plays seeded heats with one rival among six of a lower skill, and prints as JSON how often the one goes
// through, and each of the six.
#include <cstdio>

#include "support/heats.hpp"

int main() {
  using baccarat::tournament::Skill;
  constexpr int heats = 10'000;
  const auto print = [](const char* name, Skill one, Skill six) {
    const double share = baccarat::test::share_through(heats, one, six);
    std::printf("\"%s\": [%g, %g], ", name, share, baccarat::test::share_of_each_other(share));
  };
  std::printf("{");
  print("expertAmongNovices", Skill::expert, Skill::novice);
  print("regularAmongNovices", Skill::regular, Skill::novice);
  print("expertAmongRegulars", Skill::expert, Skill::regular);
  std::printf("\"heats\": %d}\n", heats);
}
