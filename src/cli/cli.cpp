#include "cli/cli.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <new>
#include <ostream>

#include "cli/commands.hpp"
#include "cli/io/input.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {
namespace {

constexpr const char* version_line = "baccarat (Natural Nine) " NATURAL_NINE_VERSION;

std::string bare_name(const Option& option) {
  return option.name.starts_with('[') ? option.name.substr(1, option.name.size() - 2) : option.name;
}

void add_option(CLI::App& parser, const Option& option) {
  const bool positional = !option.name.starts_with('-');
  if (!positional && option.value.empty()) {
    parser.add_flag(option.name)->description(option.help)->disable_flag_override();
    return;
  }
  CLI::Option* added =
      parser.add_option(option.letter.empty() ? bare_name(option) : option.letter + "," + option.name)
          ->description(option.help)
          ->type_name(option.value);
  if (positional && !option.name.starts_with('[')) added->required();
  if (option.repeats) added->take_all();
  if (option.repeats && positional) added->expected(1, -1)->allow_extra_args();
}

CLI::App* add_command(CLI::App& program, const Subcommand& command) {
  CLI::App* parser = &program;
  for (const std::string_view word : split_words(command.name)) {
    parser->require_subcommand(1);
    // Two commands may share a first word.
    const auto known =
        parser->get_subcommands([word](const CLI::App* each) { return each->get_name() == word; });
    parser = known.empty() ? parser->add_subcommand(std::string(word), command.summary) : known.front();
  }
  parser->require_subcommand(0)->footer(command.footer)->set_version_flag("--version", version_line);
  for (const Option& option : command.options) add_option(*parser, option);
  return parser;
}

Arguments arguments_of(const CLI::App& parser, const Subcommand& command) {
  Arguments arguments;
  for (const Option& option : command.options) {
    const CLI::Option* given = parser.get_option(bare_name(option));
    if (given->count() > 0) arguments.add(option.name, given->results());
  }
  return arguments;
}

// CLI11 would only say that a command is required.
void check_first_word(const std::vector<std::string>& words, const std::vector<Subcommand>& commands) {
  std::string names;
  for (const Subcommand& command : commands) {
    if (split_words(command.name).front() == words.front()) return;
    append_part(names, command.name, ", ");
  }
  if (!words.front().starts_with('-')) throw Failure(tr("cli.no-command", cited(words.front()), names));
}

Exit parse_and_run(const std::vector<std::string>& words, Console& console) {
  CLI::App program(tr("cli.about"), "baccarat");
  program.footer(tr("cli.footer"))->set_version_flag("--version", version_line);
  const std::vector<Subcommand> commands = all_commands();
  std::vector<const CLI::App*> parsers;
  parsers.reserve(commands.size());
  for (const Subcommand& command : commands) parsers.push_back(add_command(program, command));
  if (words.empty()) {
    console.err << program.help();
    return Exit::unusable;
  }
  check_first_word(words, commands);
  try {
    program.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::Success& request) {
    program.exit(request, console.out, console.err);
    return Exit::fine;
  } catch (const CLI::ParseError& error) {
    const bool has_command = !words.front().starts_with('-');
    throw Failure(tr("cli.bad-usage", error.what(), has_command ? "baccarat " + words.front() : "baccarat"));
  }
  const auto chosen = std::ranges::find_if(parsers, [](const CLI::App* parser) { return parser->parsed(); });
  const Subcommand& command = commands.at(chosen - parsers.begin());
  Arguments arguments = arguments_of(**chosen, command);
  if (const auto path = arguments.value("--bets")) arguments.own_bets = read_own_bets(*path, console);
  return command.run(arguments, console);
}

}  // namespace

Exit run(const std::vector<std::string>& words, Console& console) {
  try {
    const Exit exit = parse_and_run(words, console);
    if (!console.out.flush()) throw Failure(tr("cli.output-failed"));
    return exit;
  } catch (const Failure& failure) {
    return report_failure(failure, console);
  } catch (const std::bad_alloc&) {
    return report_failure(Failure(tr("cli.no-memory")), console);
  }
}

}  // namespace baccarat::cli
