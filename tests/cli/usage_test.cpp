#include <doctest/doctest.h>

#include "cli/commands.hpp"
#include "run_baccarat.hpp"
#include "text/strings.hpp"

using namespace baccarat::cli;

TEST_CASE("every command has help that names all its options") {
  const Ran overview = run_baccarat({"--help"});
  CHECK(overview.exit == 0);
  for (const Subcommand& command : all_commands()) {
    const auto name = baccarat::split_words(command.name);
    std::vector<std::string> words(name.begin(), name.end());
    CHECK(contains(overview.out, words.front()));
    words.emplace_back("--help");
    const Ran help = run_baccarat(words);
    CHECK(help.exit == 0);
    for (const Option& option : command.options)
      CHECK(contains(help.out, option.name.substr(1, option.name.size() - 2)));
  }
}

TEST_CASE("--version prints one line") {
  const Ran ran = run_baccarat({"--version"});
  CHECK(ran.exit == 0);
  CHECK(ran.out.starts_with("baccarat (Natural Nine) "));
}

TEST_CASE("bad usage exits 2 and speaks only on standard error") {
  for (const auto& words : std::vector<std::vector<std::string>>{
           {}, {"dael"}, {"--nope"}, {"deal"}, {"roads", "B", "--nope"}, {"deal", "9 9 K K", "--rules"}}) {
    const Ran ran = run_baccarat(words);
    CHECK(ran.exit == 2);
    CHECK(ran.out.empty());
    CHECK_FALSE(ran.err.empty());
  }
}

TEST_CASE("numbers may be grouped in threes, and only so") {
  const auto number = [](const char* text) {
    Arguments arguments;
    arguments.add("--n", {text});
    return arguments.number("--n", 1, 2'000'000).value_or(0);
  };
  CHECK(number("1,000,000") == 1'000'000);
  CHECK(number("12_000") == 12'000);
  for (const char* bad : {"1,5", "0", "-1", "2000001", "", ",000"}) CHECK_THROWS_AS(number(bad), Failure);
}
