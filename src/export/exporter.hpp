#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "import/reader.hpp"

namespace baccarat::history {

enum class ExportFormat : std::uint8_t { bacc, csv, json };

// Writes the rounds of a file again, as they stand in it: what was wrong stays wrong, and is found again when
// the output is read. As `bacc` it writes noted rounds.
class Exporter : public FileListener {
public:
  // A record names the rules that a history's payouts were checked under, so that they check alike anywhere.
  static std::unique_ptr<Exporter> make(ExportFormat format, const Rules& assumed = {});

  virtual void finish(const Reading& reading) = 0;

  // What has been written since the last call.
  std::string take();

  // Goes before all that was taken. It is known only at the finish, since a file's last row may bring a
  // column.
  virtual std::string head() const = 0;

protected:
  std::string text_;
};

// As options of a record's `table` line.
std::string rules_options(const Rules& rules);

}  // namespace baccarat::history
