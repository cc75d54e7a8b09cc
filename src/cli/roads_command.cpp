#include <ostream>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/road_output.hpp"
#include "roads/roads.hpp"
#include "text/catalogue.hpp"

namespace baccarat::cli {
namespace {

Exit roads(const Arguments& arguments, Console& console) {
  constexpr std::size_t most_bytes = 2'000'000;
  std::string letters;
  for (const std::string& word : arguments.values("RESULTS")) {
    letters += word == "-" ? Input(word, console).read_all(most_bytes) : word;
  }
  const auto results = or_fail(parse_results(letters));
  if (arguments.json()) {
    JsonWriter json;
    write_road_fields(json.begin_object(), results);
    console.out << json.end_object().take() << '\n';
  } else {
    console.out << roads_text(results);
  }
  return Exit::fine;
}

}  // namespace

Subcommand roads_command() {
  return {"roads",
          tr("roads.summary"),
          tr("roads.footer"),
          {{"RESULTS", "", tr("roads.results"), true}, json_option()},
          roads};
}

}  // namespace baccarat::cli
