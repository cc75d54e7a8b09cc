#include <ostream>

#include "cli/commands.hpp"
#include "cli/io/input.hpp"
#include "cli/publishing/catalogue_check.hpp"
#include "json/json_writer.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"

namespace baccarat::cli {
namespace {

std::string report_json(const CatalogueReport& report) {
  JsonWriter json;
  json.begin_object().field("sentences", report.sentences).key("problems").begin_array();
  for (const auto& [line, message] : report.problems)
    json.begin_object().field("line", line).field("message", message).end_object();
  json.end_array().key("missing").begin_array();
  for (const std::string& key : report.missing) json.value(key);
  return json.end_array().end_object().take();
}

Exit check_messages(const Arguments& arguments, Console& console) {
  Input input(arguments.value("FILE").value_or("-"), console);
  const CatalogueReport report = check_catalogue(input.read_all(max_catalogue_bytes));
  const auto located = [&input](const CatalogueReport::Problem& problem) {
    return input.name() + ":" + std::to_string(problem.line) + ": " + problem.message;
  };
  if (!report.readable) throw Failure(located(report.problems.front()));
  if (arguments.json()) {
    console.out << report_json(report) << '\n';
  } else if (report.problems.empty()) {
    console.out << tr("messages.fine", input.name(), Count(report.sentences), Count(report.missing.size()))
                << '\n';
  } else {
    for (const auto& problem : report.problems) console.out << located(problem) << '\n';
  }
  return report.problems.empty() ? Exit::fine : Exit::found_problems;
}

Exit print_template(const Arguments& arguments, Console& console) {
  const std::string text = messages_template();
  JsonWriter json;
  json.begin_object();
  for (const CatalogueLine& line : catalogue_lines(text)) json.field(line.key, line.sentence);
  console.out << (arguments.json() ? json.end_object().take() + "\n" : text);
  return Exit::fine;
}

}  // namespace

Subcommand messages_check_command() {
  return {"messages check",
          tr("messages.check.summary"),
          tr("messages.check.footer"),
          {{"FILE", "", tr("messages.file")}, json_option()},
          check_messages};
}

Subcommand messages_template_command() {
  return {"messages template",
          tr("messages.template.summary"),
          tr("messages.template.footer"),
          {json_option()},
          print_template};
}

}  // namespace baccarat::cli
