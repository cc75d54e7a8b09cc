#pragma once

#include <string_view>

#include "cli/subcommand.hpp"

// `--lang`, for a command that writes something for readers.
namespace baccarat::cli {

Option language_option();

// The tag of one of our languages, which is English if none was given.
std::string_view language_of(const Arguments& arguments);

// The command's own words, its errors among them, stay in English.
class ScopedLanguage {
public:
  explicit ScopedLanguage(std::string_view tag);
  ~ScopedLanguage();
  ScopedLanguage(const ScopedLanguage&) = delete;
  ScopedLanguage& operator=(const ScopedLanguage&) = delete;
};

}  // namespace baccarat::cli
