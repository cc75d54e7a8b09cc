#include "sim/report.hpp"

#include <bit>

#include "text/strings.hpp"

namespace baccarat {
namespace {

// Hands every number of a report to `carry`, which may replace it.
template <class Carry>
class Walk {
public:
  explicit Walk(Carry carry) : carry_(carry) {}

  void operator()(Report& report) {
    for (std::int64_t& wins : report.wins) carry_(wins);
    each(report.flat_loss, report.visits, report.spread_start, report.spread_step, report.systems);
  }

private:
  template <class... Fields>
  void each(Fields&... fields) {
    (visit(fields), ...);
  }

  void visit(std::int64_t& number) { carry_(number); }
  void visit(Money& amount) { carry_(amount.cents); }
  void visit(LossPerUnit& loss) { each(loss.measured, loss.margin, loss.exact); }

  void visit(double& number) {
    auto bits = std::bit_cast<std::int64_t>(number);
    carry_(bits);
    number = std::bit_cast<double>(bits);
  }

  void visit(Band& band) {
    each(band.round, band.mean);
    for (Money& bankroll : band.bankroll) visit(bankroll);
  }

  void visit(SystemReport& report) {
    report.system = static_cast<System>(small(static_cast<std::size_t>(report.system)) % system_names.size());
    each(report.staked, report.net, report.worst, report.best, report.ahead, report.broke, report.stop_wins,
         report.stop_losses, report.loss, report.bands, report.spread);
  }

  template <class T>
  void visit(std::vector<T>& list) {
    list.resize(small(list.size()));
    for (T& item : list) visit(item);
  }

  std::size_t small(std::size_t value) {
    auto number = static_cast<std::int64_t>(value);
    carry_(number);
    return static_cast<std::uint8_t>(number);
  }

  Carry carry_;
};

}  // namespace

std::string packed(Report report) {
  std::string text;
  Walk([&text](std::int64_t number) {
    append_part(text, std::to_string(static_cast<std::uint64_t>(number)));
  })(report);
  return text;
}

std::optional<Report> unpacked(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  std::size_t used = 0;
  bool sound = true;
  Report report;
  Walk([&](std::int64_t& number) {
    const auto read = used < words.size() ? parse_unsigned(words[used++]) : std::nullopt;
    sound = sound && read;
    number = static_cast<std::int64_t>(read.value_or(0));
  })(report);
  if (!sound || used != words.size()) return std::nullopt;
  return report;
}

}  // namespace baccarat
