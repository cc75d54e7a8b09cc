#pragma once

#include <cstddef>
#include <cstdint>

// Input past these is refused. docs/histories.md states them.
namespace baccarat::history {

inline constexpr std::uint64_t max_file_bytes = 4'000'000'000;
inline constexpr std::size_t max_line_bytes = 2'000'000;  // also of one string in JSON
inline constexpr std::size_t max_columns = 512;
inline constexpr int max_bets_in_round = 80;  // our own table has room for 77
inline constexpr std::size_t max_codes = 64;
inline constexpr std::size_t max_nesting = 64;
inline constexpr std::size_t max_lines_in_cell = 100;

inline constexpr std::size_t max_held_bytes = 256'000'000;  // of rounds that wait to be put in order

inline constexpr std::size_t max_workbook_bytes = 64'000'000;
inline constexpr std::uint64_t max_unpacked_bytes = 256'000'000;  // of one sheet, or of the shared strings
inline constexpr std::uint64_t max_small_part_bytes = 8'000'000;  // of the styles, or the list of sheets
inline constexpr std::size_t max_shared_strings = 4'000'000;
inline constexpr std::size_t max_sheets = 256;

// The layout is found from this much of the start of a block.
inline constexpr std::size_t sample_bytes = 128'000;
inline constexpr std::size_t sample_rows = 400;
// This many rounds show whether a file must be put in order.
inline constexpr std::size_t rounds_to_show_order = 10'000;
// JSON that starts with something else is searched this far for its rounds. JSON that is kept column by
// column cannot stream, and must fit in it.
inline constexpr std::size_t wide_sample_bytes = 24'000'000;

}  // namespace baccarat::history
