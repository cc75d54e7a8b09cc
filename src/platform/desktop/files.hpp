#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// Whole files, for the desktop program. After a failure, errno says why.
namespace baccarat {

// As in the browser.
inline constexpr std::size_t largest_file_megabytes = 256;

bool file_exists(const std::string& path);
std::optional<std::string> read_file(const std::string& path);

// Writes a new file and then renames it, so the old content stays until the new is complete.
bool replace_file(const std::string& path, std::string_view content);

// Keeps the first `offset` bytes and puts `content` after them.
bool write_file_from(const std::string& path, std::size_t offset, std::string_view content);

// `name` in `folder`, with a number before its extension if that is taken.
std::string unused_path(const std::string& folder, std::string_view name);
std::string_view file_name_of(std::string_view path);

}  // namespace baccarat
