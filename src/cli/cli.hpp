#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

// The `baccarat` command as a function, for its program and its tests.
namespace baccarat::cli {

enum class Exit : std::uint8_t {
  fine = 0,
  found_problems = 1,  // the input was read, and something in it is wrong
  unusable = 2,        // bad usage, or input that cannot be read
};

struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool err_is_terminal = false;  // progress is shown only there
  bool in_is_terminal = false;   // a question is asked only where both are
};

// The whole `baccarat` program. `words` are its arguments, without its own name.
Exit run(const std::vector<std::string>& words, Console& console);

}  // namespace baccarat::cli
