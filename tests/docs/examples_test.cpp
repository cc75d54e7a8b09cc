// Runs every ```console block of the README and the docs. Lines that start with "$ " are given to sh, in one
// scratch folder for each page, and the lines below them are what must come out. "..." stands for any text,
// or on a line of its own for any lines.
#include <doctest/doctest.h>

#include <array>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <vector>

#include "text/strings.hpp"

using namespace baccarat;
namespace fs = std::filesystem;

namespace {

struct Example {
  int line = 0;
  std::string command;
  std::vector<std::string> output;
};

std::vector<Example> examples_in(const fs::path& page) {
  std::vector<Example> examples;
  std::ifstream file(page);
  bool in_block = false;
  int number = 0;
  for (std::string line; std::getline(file, line);) {
    ++number;
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && line.starts_with("$ ")) {
      examples.push_back({number, line.substr(2), {}});
    } else if (in_block && !examples.empty()) {
      // A shell shows "> " before each further line of a command.
      Example& example = examples.back();
      const bool continues = example.output.empty() && (line.starts_with("> ") || line == ">");
      continues
          ? static_cast<void>(example.command += "\n" + line.substr(std::min<std::size_t>(2, line.size())))
          : example.output.push_back(line);
    }
  }
  return examples;
}

bool line_matches(std::string_view pattern, std::string_view text) {
  const std::size_t dots = pattern.find("...");
  if (dots == std::string_view::npos) return pattern == text;
  if (!text.starts_with(pattern.substr(0, dots))) return false;
  for (std::size_t from = dots; from <= text.size(); ++from) {
    if (line_matches(pattern.substr(dots + 3), text.substr(from))) return true;
  }
  return false;
}

bool matches(std::span<const std::string> patterns, Words lines) {
  if (patterns.empty()) return lines.empty();
  if (trim(patterns[0]) == "...")
    return matches(patterns.subspan(1), lines) || (!lines.empty() && matches(patterns, lines.subspan(1)));
  return !lines.empty() && line_matches(patterns[0], lines[0]) &&
         matches(patterns.subspan(1), lines.subspan(1));
}

std::string output_of(const std::string& command, const fs::path& folder) {
  const fs::path script = folder / ".example.sh";
  std::ofstream(script) << "cd \"$(dirname \"$0\")\"\nPATH=\"" BACCARAT_FOLDER ":$PATH\"\n"
                        << command << '\n';
  std::FILE* pipe = popen(("sh \"" + script.string() + "\" 2>&1 </dev/null").c_str(), "r");
  REQUIRE(pipe != nullptr);
  std::string output;
  std::array<char, 4096> piece{};
  while (const std::size_t size = std::fread(piece.data(), 1, piece.size(), pipe))
    output.append(piece.data(), size);
  pclose(pipe);
  return output;
}

}  // namespace

TEST_CASE("only dots stand for other text") {
  const std::vector<std::string> pattern{"a ... z", "...", "end"};
  CHECK(matches(pattern, split("a to z|1|2|end", '|')));
  CHECK_FALSE(matches(pattern, split("a to y|end", '|')));
  CHECK_FALSE(matches(pattern, split("a to z|end|more", '|')));
}

TEST_CASE("the examples in the docs print what they show") {
  const fs::path root = NATURAL_NINE_SOURCE_DIR;
  std::vector<fs::path> pages{root / "README.md"};
  for (const auto& entry : fs::directory_iterator(root / "docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  int count = 0;
  for (const fs::path& page : pages) {
    const fs::path folder =
        fs::temp_directory_path() / ("natural-nine-" + std::to_string(std::random_device()()));
    fs::create_directories(folder);
    for (const char* name : {"assets", "docs"})
      fs::copy(root / name, folder / name, fs::copy_options::recursive);
    for (const Example& example : examples_in(page)) {
      const std::string output = output_of(example.command, folder);
      auto lines = split(output, '\n');
      if (lines.back().empty()) lines.pop_back();
      for (std::string_view& line : lines) line.remove_suffix(line.ends_with('\r') ? 1 : 0);
      CHECK_MESSAGE(matches(example.output, lines), page.filename().string(), ":", example.line,
                    " printed:\n", output);
      ++count;
    }
    fs::remove_all(folder);
  }
  CHECK(count >= 10);
}
