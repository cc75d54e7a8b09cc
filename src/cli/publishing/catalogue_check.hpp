#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace baccarat::embedded {
// The part of the catalogue that only the command and the desktop program use.
std::string_view untranslated();
}  // namespace baccarat::embedded

namespace baccarat::cli {

inline constexpr std::size_t max_catalogue_bytes = 1'000'000;

// All that a browser shows, the course's lessons included, as a catalogue with its comments.
std::string messages_template();

struct CatalogueReport {
  struct Problem {
    int line = 1;
    std::string message;
  };

  std::vector<Problem> problems;
  bool readable = true;
  int sentences = 0;
  std::vector<std::string> missing;  // keys
};

CatalogueReport check_catalogue(std::string_view text);

}  // namespace baccarat::cli
