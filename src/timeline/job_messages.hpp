#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "json/json_value.hpp"
#include "json/json_writer.hpp"
#include "timeline/file_report.hpp"

// What goes to and from a job that reads a file: one line of JSON, and then any bulk.
namespace baccarat::history {

struct JobMessage {
  explicit JobMessage(std::string_view text);

  JsonValue json;
  std::string_view bulk;  // the file, packed rounds or CSV
};

// What a hand history is checked against.
struct Checks {
  std::optional<int> decks;  // none not to count cards
  std::optional<RuleSet> rules;
  int tie_pays = Rules{}.tie_pays;
  int commission_basis_points = Rules{}.commission_basis_points;
  HousePays house_pays{};
  OwnBets own_bets = OwnBets::none;

  bool operator==(const Checks&) const = default;
  Rules assumed_rules() const {
    return {rules.value_or(Rules{}.set),
            decks.value_or(Rules{}.decks),
            tie_pays,
            commission_basis_points,
            house_pays,
            own_bets};
  }
};

// The fields of every such job's input.
struct FileRequest {
  std::string held_as;  // the host's key to the file. With none, the file is the bulk.
  Instructions told;
  Checks checks;
};

void write_request_fields(JsonWriter& json, const FileRequest& request);
FileRequest read_request(const JsonValue& json);

struct ListedProblem {
  int round = 0;  // from 1
  int line = 0;
  std::string message;
};

// The history job hands a file over a piece at a time, so that neither end ever holds two copies of it.
struct TimelinePiece {
  std::vector<OwnBets> own_bets;  // that its rounds are the first to use
  std::vector<ListedProblem> problems;
  std::optional<FileReport> report;  // in the last
};

std::string piece_message(const TimelinePiece& piece, std::string_view rounds);
TimelinePiece read_piece(const JsonValue& json);

}  // namespace baccarat::history
