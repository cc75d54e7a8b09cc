#include "import/options.hpp"

#include <algorithm>

#include "import/cells/cell_text.hpp"
#include "import/cells/words.hpp"
#include "import/limits.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

constexpr auto arrangement_names = std::to_array<std::string_view>(
    {"", "along-rows", "down-columns", "bead-plate", "stack", "burn-and-stack"});

// As a POSIX shell needs it.
std::string shell_word(std::string_view value) {
  const auto is_plain = [](char c) {
    return is_digit(c) || is_letter(c) || (c >= 'A' && c <= 'Z') ||
           std::string_view("=,.-_").find(c) != std::string_view::npos;
  };
  if (std::ranges::all_of(value, is_plain)) return printable(value);
  std::string text = "'";
  for (const char c : printable(value)) text += c == '\'' ? "'\\''" : std::string(1, c);
  return text + "'";
}

std::optional<Error> find_clash(const Choices& choices, const Choice& next) {
  for (const Choice& earlier : choices.given) {
    if (fold(earlier.column) == fold(next.column) && earlier.role != next.role)
      return Error{tr("layout.two-roles", cited(next.column), to_text(earlier.role), to_text(next.role))};
    if (earlier.role == next.role && next.role != Role{} && fold(earlier.column) != fold(next.column))
      return Error{tr("layout.two-columns", to_text(next.role), cited(earlier.column), cited(next.column))};
  }
  return std::nullopt;
}

}  // namespace

std::string_view name(Arrangement arrangement) {
  return arrangement_names[static_cast<std::size_t>(arrangement)];
}

std::string as_flags(const Instructions& told) {
  std::string flags;
  const auto add = [&flags](std::string_view flag, const std::string& value) {
    if (!value.empty())
      append_part(flags, std::string(flag) + (value[0] == '-' ? "=" : " ") + shell_word(value));
  };
  add("--columns", told.columns);
  add("--codes", told.codes);
  add("--encoding", told.encoding);
  add("--sheet", told.sheet);
  return flags;
}

Parsed<Choices> parse_choices(std::string_view text, OwnBets own) {
  Choices choices;
  if (trim(text).empty()) return choices;
  if (const auto index = index_of(trim(text), arrangement_names))
    return Choices{.arrangement = static_cast<Arrangement>(*index)};
  choices.are_all = text.find('=') == std::string_view::npos;
  for (const std::string_view part : split(text, ',')) {
    const std::size_t equals = part.find('=');
    const auto role = parse_role(trim(part.substr(0, equals)), own);
    if (!role) return Error{tr("layout.bad-role", cited(trim(part.substr(0, equals))))};
    const std::string_view column = equals == std::string_view::npos ? "" : trim(part.substr(equals + 1));
    if ((!choices.are_all && column.empty()) || choices.given.size() == max_columns)
      return Error{tr("layout.bad-choice", cited(part))};
    Choice choice{*role, choices.are_all ? std::to_string(choices.given.size() + 1) : std::string(column)};
    if (auto clash = find_clash(choices, choice)) return *clash;
    choices.given.push_back(std::move(choice));
  }
  return choices;
}

Parsed<Codes> parse_codes(std::string_view text) {
  Codes codes;
  if (trim(text).empty()) return codes;
  for (const std::string_view part : split(text, ',')) {
    const std::size_t equals = part.rfind('=');
    const auto result =
        equals == std::string_view::npos ? std::nullopt : read_winner(fold(part.substr(equals + 1)));
    std::string code = fold(part.substr(0, equals));
    if (!result || code.empty() || codes.size() == max_codes)
      return Error{tr("layout.bad-code", cited(part))};
    if (std::ranges::find(codes, code, &Code::text) != codes.end())
      return Error{tr("layout.code-twice", cited(code))};
    codes.push_back({std::move(code), result->winner});
  }
  return codes;
}

Parsed<ReadOptions> options_from(const Instructions& told, OwnBets own) {
  ReadOptions options{.encoding = std::string(trim(told.encoding)), .sheet = told.sheet, .own_bets = own};
  if (auto error = assign(options.columns, parse_choices(told.columns, own))) return *error;
  if (auto error = assign(options.codes, parse_codes(told.codes))) return *error;
  return options;
}

Instructions instructions_in(const ReadOptions& options) {
  Instructions told{std::string(name(options.columns.arrangement)), "", options.encoding, options.sheet};
  for (const Choice& choice : options.columns.given)
    append_part(told.columns, to_text(choice.role) + (options.columns.are_all ? "" : "=" + choice.column),
                ",");
  for (const Code& code : options.codes)
    append_part(told.codes, code.text + "=" + std::string(name(code.winner)), ",");
  return told;
}

}  // namespace baccarat::history
