#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "cli/cli.hpp"

namespace baccarat::cli {

struct Ran {
  int exit = 0;
  std::string out;
  std::string err;
};

// Runs the program in this process.
inline Ran run_baccarat(const std::vector<std::string>& words, const std::string& input = "") {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  Console console{in, out, err};
  const int exit = static_cast<int>(run(words, console));
  return {exit, out.str(), err.str()};
}

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

}  // namespace baccarat::cli
