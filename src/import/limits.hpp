#pragma once

#include <cstddef>
#include <cstdint>

// Input past these is refused. docs/command-line.md states them.
namespace baccarat::history {

inline constexpr std::uint64_t max_file_bytes = 4'000'000'000;
inline constexpr std::size_t max_line_bytes = 2'000'000;  // also of one string in JSON
inline constexpr std::size_t max_columns = 512;
inline constexpr std::size_t max_codes = 64;
inline constexpr std::size_t max_nesting = 64;
inline constexpr std::size_t max_lines_in_cell = 100;

// The layout is found from this much of the start of a file.
inline constexpr std::size_t sample_bytes = 128'000;
inline constexpr std::size_t sample_rows = 400;
// JSON that starts with nothing but bets is searched this far for its rounds.
inline constexpr std::size_t wide_sample_bytes = 8'000'000;

inline constexpr std::size_t most_title_rows = 60;

}  // namespace baccarat::history
