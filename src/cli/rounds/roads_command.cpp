#include <algorithm>
#include <ostream>

#include "cli/commands.hpp"
#include "cli/io/input.hpp"
#include "cli/rounds/road_output.hpp"
#include "roads/roads.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {
namespace {

void write_in_parts(std::ostream& out, std::span<const Result> results) {
  if (results.size() <= most_results_in_roads) {
    out << roads_text(results);
    return;
  }
  for (std::size_t first = 0; first < results.size(); first += most_results_in_roads) {
    const auto part = results.subspan(first, std::min(most_results_in_roads, results.size() - first));
    out << tr("roads.part", with_thousands(first + 1), with_thousands(first + part.size())) << '\n'
        << roads_text(part) << '\n';
  }
}

Exit roads(const Arguments& arguments, Console& console) {
  constexpr std::size_t most_bytes = 2'000'000;
  std::string letters;
  for (const std::string& word : arguments.values("RESULTS")) {
    letters += word == "-" ? Input(word, console).read_all(most_bytes) : word;
  }
  const auto results = or_fail(parse_results(letters));
  if (!arguments.json()) {
    write_in_parts(console.out, results);
  } else if (results.size() > most_results_in_roads) {
    throw Failure(
        tr("roads.too-many", with_thousands(results.size()), with_thousands(most_results_in_roads)));
  } else {
    JsonWriter json;
    write_road_fields(json.begin_object(), results);
    console.out << json.end_object().take() << '\n';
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
