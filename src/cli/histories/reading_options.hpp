#pragma once

#include <string>
#include <vector>

#include "cli/io/input.hpp"
#include "cli/subcommand.hpp"
#include "import/reader.hpp"

// What `replay` and `convert` share.
namespace baccarat::cli {

// `options`, and then --columns, --codes, --encoding and --sheet.
std::vector<Option> with_file_options(std::vector<Option> options);
Option count_decks_option();
Option expected_rules_option();
history::ReadOptions read_options(const Arguments& arguments);

// The file's name, why it could not be read, and the options that were tried and worked. The reading must
// have failed.
std::string describe_failure(const Input& input, const history::Reading& reading);

// "Problem in round 44, line 301: …"
std::string describe(const Problem& problem);

// Refuses a file that is past the limit without reading it.
history::ByteSource bytes_from(Input& input);

}  // namespace baccarat::cli
