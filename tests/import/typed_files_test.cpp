// However a shoe is typed, it is read right, or asked about with the right answer first.
// TYPED_SEED and TYPED_FILES choose other files, or more.

#include "typed_files.hpp"

#include <cstdlib>
#include <numeric>

#include "reading.hpp"

namespace baccarat::history {
namespace {

#ifdef NDEBUG
constexpr std::uint64_t usual_typed_files = 2'000;
#else
constexpr std::uint64_t usual_typed_files = 60;  // the sanitizers are thirty times slower
#endif

std::uint64_t setting(const char* name, std::uint64_t usual) {
  const char* const text = std::getenv(name);
  return text == nullptr ? usual : parse_unsigned(text).value();
}

// Empty if it is right.
std::string misreading(const TypedFile& file, const Read& read) {
  if (read.reading.failure) return *read.reading.failure;
  if (read.rounds.size() != file.winners.size())
    return std::to_string(read.rounds.size()) + " rounds for " + std::to_string(file.winners.size());
  std::int64_t bets = 0;
  for (const LoggedRound& round : read.rounds) {
    const bool is_spoilt = file.mistake == Fault::unreadable && round.number == file.mistaken_round;
    if (!is_spoilt && round.noted.winner() != file.winners[round.number - 1])
      return "another winner in round " + std::to_string(round.number);
    bets += std::ssize(round.bets);
  }
  for (const Problem& problem : read.problems) {
    if (problem.round != file.mistaken_round || problem.fault != file.mistake) return problem.message;
  }
  if (read.problems.size() != (file.mistake ? 1 : 0))
    return std::to_string(read.problems.size()) + " problems";
  const Checked& checked = read.reading.ledger.checked;
  if (checked.draws != file.with_cards) return "draws were checked in " + std::to_string(checked.draws);
  if (checked.payouts != file.with_payouts)
    return "payouts were checked in " + std::to_string(checked.payouts);
  if (bets != file.bets) return std::to_string(bets) + " bets";
  return read.reading.ledger.is_in_playing_order ? "" : "not in playing order";
}

TEST_CASE("no typed shoe is misread, and few are asked about") {
  const std::uint64_t first = setting("TYPED_SEED", 1);
  const std::uint64_t count = setting("TYPED_FILES", usual_typed_files);
  std::uint64_t asked = 0;
  std::vector<std::uint64_t> seeds(count);
  std::iota(seeds.begin(), seeds.end(), first);
  // In each of these, chance makes some rounds look like something else.
  seeds.insert(seeds.end(),
               {1'302'873, 1'303'452, 1'328'207, 1'333'216, 1'335'411, 1'354'507, 1'354'737, 1'360'297,
                1'375'936, 1'395'723, 1'416'235, 1'431'008, 1'386'353, 1'116'340, 1'382'486, 1'448'406,
                1'487'468, 1'487'653, 1'498'697, 1'500'473, 1'522'321, 1'528'767, 2'008'689, 2'035'620,
                2'046'209, 2'060'344, 2'078'644, 2'092'234, 2'097'964, 2'106'049, 2'118'203, 2'125'329,
                2'139'639, 2'057'206, 2'130'774, 2'141'184, 2'157'651, 2'175'529, 2'178'517, 2'180'632,
                2'202'477, 2'205'785, 3'018'733, 3'021'858, 3'022'330, 3'024'695, 3'026'748, 3'029'003,
                3'034'302, 3'038'183, 3'057'570, 3'093'248, 3'084'275, 3'103'937, 3'142'490});
  for (const std::uint64_t seed : seeds) {
    const TypedFile file = seed % 20 == 18                     ? typed_bets(seed)
                           : seed % 20 == 2 || seed % 20 == 10 ? typed_accounts(seed)
                           : seed % 5 == 4                     ? typed_lines(seed)
                                                               : typed_file(seed);
    const Read read(file.text);
    const bool is_asked = read.reading.question && !read.reading.question->answers.empty();
    asked += is_asked && seed - first < count ? 1 : 0;  // the chosen ones are no fair sample
    const std::string fault = is_asked
                                  ? misreading(file, Read(file.text, read.reading.question->answers[0].told))
                                  : misreading(file, read);
    if (!fault.empty())
      FAIL_CHECK(
          ("seed " + std::to_string(seed) + (is_asked ? ", asked: " : ": ") + fault + "\n" + file.text));
  }
  MESSAGE(asked << " of " << count << " were asked about");
  CHECK(asked * 20 <= count);
}

}  // namespace
}  // namespace baccarat::history
