#include <unistd.h>

#include <iostream>

#include "cli/cli.hpp"

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  baccarat::cli::Console console{std::cin, std::cout, std::cerr, isatty(STDERR_FILENO) != 0,
                                 isatty(STDIN_FILENO) != 0};
  return static_cast<int>(baccarat::cli::run({argv + 1, argv + argc}, console));
}
