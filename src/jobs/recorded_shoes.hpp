#pragma once

#include <string>
#include <vector>

#include "import/reader.hpp"
#include "sim/plan.hpp"
#include "sim/report.hpp"

namespace baccarat {

// What a plan's systems did on the rounds of a file, played as one visit.
struct RecordedShoes {
  history::Reading reading;
  std::optional<Error> error;  // why there are no visits, in a file that could be read
  std::vector<RecordedVisit> visits;
  std::int64_t rounds = 0;         // that have a result
  std::vector<std::string> notes;  // how the reading may have changed the results
};

RecordedShoes play_on_file(history::ByteSource bytes, history::ReadOptions options, const Plan& plan);

}  // namespace baccarat
