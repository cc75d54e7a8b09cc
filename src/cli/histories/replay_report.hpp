#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <span>
#include <string>

#include "audit/summary.hpp"
#include "import/reader.hpp"

namespace baccarat::cli {

// What `replay` prints of one file, as it is read. Nothing is printed of a file that turns out to have no
// rounds and to be unreadable.
class ReplayReport : public history::FileListener {
public:
  virtual void on_roads(std::int64_t shoe, std::int64_t first_round, std::span<const Result> results) = 0;
  virtual void finish(const history::Reading& reading, const history::Summary& summary) = 0;
};

// With `explains`, each round is told step by step.
std::unique_ptr<ReplayReport> text_report(std::ostream& out, const Rules& rules, bool explains);
std::unique_ptr<ReplayReport> json_report(std::ostream& out, const std::string& file_name, bool has_roads);

}  // namespace baccarat::cli
