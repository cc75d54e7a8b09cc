#pragma once

#include "audit/summary.hpp"
#include "import/reader.hpp"
#include "json/json_writer.hpp"

// The public JSON of `replay` and `convert`.
namespace baccarat::history {

// What a file lacks is null or empty. Where it states a wrong total or winner, that is kept as well.
void write_file_round(JsonWriter& json, const LoggedRound& round, std::string_view terms = {});
void write_problem(JsonWriter& json, const Problem& problem);
void write_summary(JsonWriter& json, const Summary& summary);
void write_fairness(JsonWriter& json, const Fairness& fairness);

// Adds `checked` and `unchecked` to the object that is open.
void write_ledger_fields(JsonWriter& json, const Ledger& ledger);

// Adds `format`, `columns`, `notes` and `digest` to the object that is open.
void write_reading_fields(JsonWriter& json, const Reading& reading);

}  // namespace baccarat::history
