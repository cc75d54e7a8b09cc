#include <algorithm>
#include <ostream>

#include "cli/commands.hpp"
#include "cli/io/input.hpp"
#include "cli/odds/returns_output.hpp"
#include "json/odds_json.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {
namespace {

std::string checked_json(const BetFile& file, const std::vector<Returns>& priced) {
  JsonWriter json;
  json.begin_object().key("problems").begin_array();
  for (const Mistake& mistake : file.mistakes)
    json.begin_object().field("line", mistake.line).field("message", mistake.message).end_object();
  json.end_array().key("bets").begin_object();
  for (std::size_t i = 0; i < file.bets.size(); ++i) {
    json.key(file.bets[i].name).begin_object().field("title", file.bets[i].title);
    json.field("house_edge", priced[i].house_edge).field("win_chance", priced[i].chance_of(Verdict::win));
    write_returns_fields(json, priced[i]);
    json.end_object();
  }
  return json.end_object().end_object().take();
}

Exit check_bets(const Arguments& arguments, Console& console) {
  Input input(arguments.value("FILE").value_or("-"), console);
  BetFile file = read_bet_file(input.read_text(max_bet_file_bytes));
  const auto located = [&](const Mistake& mistake) {
    return input.name() + ":" + std::to_string(mistake.line) + ": " + mistake.message;
  };
  if (!file.is_readable) throw Failure(located(file.mistakes.back()));

  const Composition shoe = full_shoe(arguments.rules(Decks::or_infinite).decks);
  std::vector<Returns> priced;
  for (const Definition& bet : file.bets) {
    for (Mistake& fault : faults_of(bet, priced.emplace_back(returns_of(bet, shoe))))
      file.mistakes.push_back(std::move(fault));
  }
  std::ranges::stable_sort(file.mistakes, {}, &Mistake::line);

  if (arguments.json()) {
    console.out << checked_json(file, priced) << '\n';
  } else {
    for (std::size_t i = 0; i < file.bets.size(); ++i)
      console.out << returns_text(file.bets[i].title, returns_table(priced[i])) << '\n';
    for (const Mistake& mistake : file.mistakes) console.out << located(mistake) << '\n';
    if (file.mistakes.empty()) console.out << tr("cli.bets.fine", input.name(), file.bets.size()) << '\n';
  }
  return file.mistakes.empty() ? Exit::fine : Exit::found_problems;
}

}  // namespace

Subcommand bets_check_command() {
  return {"bets check",
          tr("cli.bets.summary"),
          tr("cli.bets.footer"),
          {{"FILE", "", tr("cli.bets.file")}, decks_option(Decks::or_infinite), json_option()},
          check_bets};
}

}  // namespace baccarat::cli
