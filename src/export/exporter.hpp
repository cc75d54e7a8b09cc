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
  // The output names the terms that a history's payouts were checked under, so that they check alike
  // anywhere.
  static std::unique_ptr<Exporter> make(ExportFormat format, const Rules& assumed = {});

  virtual void finish(const Reading& reading) = 0;

  // What has been written since the last call.
  std::string take();

  // Goes before all that was taken. It is known only at the finish, since a file's last row may bring a
  // column.
  virtual std::string head() const = 0;

protected:
  explicit Exporter(const Rules& assumed) : assumed_(assumed) {}

  const Rules& rules_of(const LoggedRound& round) const;
  // Empty while they have only been the default ones. After others they are spelt out, to end those.
  const std::string& terms_of(const LoggedRound& round);

  std::string text_;

private:
  Rules assumed_;
  Rules latest_;
  std::string terms_;
};

}  // namespace baccarat::history
