#include <iostream>

#include "cli/cli.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  baccarat::cli::Console console{std::cin, std::cout, std::cerr, isatty(2) != 0};
  return static_cast<int>(baccarat::cli::run({argv + 1, argv + argc}, console));
}
