#include "import/choice/offer.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "import/choice/codes.hpp"
#include "import/layout/find.hpp"
#include "import/layout/profile.hpp"
#include "import/rounds/grid_reader.hpp"
#include "import/rounds/sentence_reader.hpp"
#include "import/rounds/stack_reader.hpp"
#include "import/rounds/table_reader.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

// What every reader is given.
struct Brief {
  const RowSource& source;
  const FirstRows& sample;
  const ReadOptions& options;
  const Codes& codes;
};

Offer tried(Offer offer, const Brief& brief) {
  offer.source = &brief.source;
  offer.evidence = try_reader(offer.open, brief.sample);
  return offer;
}

Standing standing_of(const Layout& layout, const Brief& brief) {
  if (!brief.options.columns.given.empty()) return Standing::told;
  if (layout.known_names > 1 && !layout.is_bet_log && (layout.has_hands() || layout.has(Field::won)))
    return Standing::hands;
  if (layout.is_bet_log) return brief.source.is_json() ? Standing::aside : Standing::bets;
  return layout.known_names > 0 ? Standing::winner : Standing::unnamed;
}

// A list under "summary" or "predictions" is about rounds, and need not be them.
void heed_path(Offer& offer, const RowSource& source) {
  if (!source.is_json() || offer.standing >= Standing::hands) return;
  const auto words = words_of_name(source.part);
  const bool is_about_rounds = has_meaning(words, Meaning::aside) || has_meaning(words, Meaning::guess);
  if (is_about_rounds || has_meaning(words, Meaning::bet)) offer.standing = Standing::aside;
  if (is_about_rounds && !offer.layout.doubt)
    offer.layout.doubt = {tr("layout.aside", cited(source.part)), {offer.layout.choices()}};
}

// Among many columns of numbers, some six will half obey the rules by chance. Hands that no name places and
// no result bears out must obey them nearly always.
void doubt_loose_fit(Offer& offer) {
  constexpr int rounds_to_each_slip = 10;
  const Evidence& evidence = offer.evidence;
  const bool is_loose = (evidence.faults + evidence.unreadable) * rounds_to_each_slip > evidence.with_result;
  if (offer.layout.has_guessed_hands && !evidence.states_results && is_loose && !offer.layout.doubt)
    offer.layout.doubt = {tr("layout.which-side"), {offer.layout.choices()}};
}

// Cutting a sentence at its blanks can leave "Player" of "Banker routs Player" in a column of its own.
bool cuts_up_phrases(const Offer& offer, const FirstRows& sample) {
  if (offer.source->shape != Shape::spaced || offer.standing != Standing::unnamed ||
      offer.layout.columns.size() < 2 || offer.evidence.with_cards > 0)
    return false;
  RowCells cells(offer.layout);
  return std::ranges::any_of(sample.rows(), [&cells](const Row& row) {
    return cells.read(row).noted.stated_winner && may_name_loser(folded_line(row.cells));
  });
}

void offer_tables(const Brief& brief, std::vector<Offer>& offers) {
  for (Layout& layout : find_layouts(brief.source, brief.sample, brief.options.columns, brief.codes)) {
    Offer offer{Reader::table, &brief.source, standing_of(layout, brief), std::move(layout)};
    offer.open = [layout = offer.layout, keeps = brief.options.keeps_other_columns](Findings& findings) {
      return std::make_unique<TableReader>(layout, keeps, findings);
    };
    if (offer.layout.tells_result() && !offer.layout.failure) offer = tried(std::move(offer), brief);
    doubt_loose_fit(offer);
    heed_path(offer, brief.source);
    if (!cuts_up_phrases(offer, brief.sample)) offers.push_back(std::move(offer));
  }
}

Offer offer_grid(const Brief& brief, const Grid& grid, Standing standing) {
  Offer offer{.reader = Reader::grid, .standing = standing};
  offer.layout.guesses = {grid.shoe_column ? tr("layout.shoe-rows") : tr("layout.shoe-columns")};
  offer.open = [grid](Findings& findings) { return std::make_unique<GridReader>(grid, findings); };
  return tried(std::move(offer), brief);
}

// Results in rows and columns, as in "B,P,P" or "1,B,P".
struct ResultCells {
  int rows = 0;
  std::size_t widest = 0;
  bool has_header = false;
};

ResultCells result_cells_in(const Brief& brief) {
  ResultCells found;
  std::size_t width_above = 0;
  for (const Row& row : brief.sample.rows()) {
    const std::string line = fold(join(row.cells, ","));
    const bool has_tabs = row.cells[0].find('\t') != std::string_view::npos;
    const auto width = static_cast<std::size_t>(1 + std::ranges::count_if(line, [has_tabs](char c) {
                                                  return c == ',' || c == ';' || (has_tabs && c == ' ');
                                                }));
    const std::size_t start = brief.codes.empty() ? line.find_first_not_of("0123456789,; ") : 0;
    const std::string_view results = std::string_view(line).substr(std::min(start, line.size()));
    const bool is_in_cells = has_tabs || results.find_first_of(",;") != std::string_view::npos;
    if (!is_in_cells || read_spoilt_run(results, brief.codes).size() < 2) {
      width_above = width;
      continue;
    }
    if (found.rows++ == 0) found.has_header = width_above > 1 && 2 * width_above > width;
    found.widest = std::max(found.widest, width);
  }
  return found;
}

// "Player 6-4" and "Banker 6-7" may be two results with their scores.
bool may_be_scores(const Evidence& evidence) {
  const auto has_digits_for_cards = [](const Evidence::Trace& trace) {
    const Hand& hand = trace.noted.cards.player;
    return hand.size() == 2 && std::ranges::all_of(hand.cards(), [](Card card) {
             return card.suit == Suit::unknown && card.rank < Rank::ten;
           });
  };
  return !evidence.fits_the_rules() && !evidence.states_results &&
         std::ranges::any_of(evidence.rounds, has_digits_for_cards);
}

Offer offer_sentences(const Brief& brief) {
  const auto opener = [&brief](bool strict) -> OpenReader {
    return [codes = brief.codes, strict](Findings& findings) {
      return std::make_unique<SentenceReader>(codes, strict, findings);
    };
  };
  Offer offer = tried({.reader = Reader::sentences, .open = opener(false)}, brief);
  const Evidence& evidence = offer.evidence;
  constexpr int rounds_to_each_stray_line = 4;
  offer.open =
      opener((evidence.passed_over + evidence.unreadable) * rounds_to_each_stray_line <= evidence.rows_read);

  // A sentence names the side of each hand in it.
  const bool is_sound = evidence.unreadable * 3 <= evidence.with_result && !may_be_scores(evidence);
  if (is_sound && evidence.with_hands * 2 > evidence.with_result)
    offer.standing = evidence.with_cards * 2 > evidence.with_result ? Standing::hands : Standing::winner;
  if (brief.options.columns.arrangement == Arrangement::along_rows) offer.standing = Standing::told;

  const ResultCells cells = result_cells_in(brief);
  if (cells.rows < 2 || evidence.with_hands > 0 || offer.standing == Standing::told) return offer;
  offer.layout.guesses = {tr("layout.by-lines")};
  // A few columns may be a number, a bet and the winner, and named ones may be shoes side by side.
  constexpr std::size_t few_columns = 3;
  if (cells.has_header || cells.widest <= few_columns)
    offer.layout.doubt = {
        tr("layout.rows-or-columns"),
        {std::string(name(Arrangement::along_rows)), std::string(name(Arrangement::down_columns))}};
  return offer;
}

Offer offer_stack(const Brief& brief) {
  Offer offer{.reader = Reader::stack, .standing = Standing::told};
  offer.open = [has_burn = brief.options.columns.arrangement == Arrangement::burn_and_stack](
                   Findings& findings) { return std::make_unique<StackReader>(has_burn, findings); };
  return tried(std::move(offer), brief);
}

void offer_each_reader(const Brief& brief, std::vector<Offer>& offers) {
  const Shape shape = brief.source.shape;
  const bool has_lines = shape == Shape::lines || shape == Shape::sheet;
  const bool has_cells = shape == Shape::delimited || shape == Shape::sheet;
  switch (brief.options.columns.arrangement) {
    case Arrangement::columns:
      if (shape != Shape::lines) offer_tables(brief, offers);
      if (!brief.options.columns.given.empty()) break;
      if (const auto grid = has_cells ? find_grid(brief.sample.rows(), brief.codes) : std::nullopt)
        offers.push_back(offer_grid(brief, *grid, Standing::hands));
      if (has_lines) offers.push_back(offer_sentences(brief));
      break;
    case Arrangement::along_rows:
      if (has_lines) offers.push_back(offer_sentences(brief));
      break;
    case Arrangement::down_columns:
      if (has_cells || shape == Shape::spaced)
        offers.push_back(
            offer_grid(brief, grid_of_columns(brief.sample.rows(), brief.codes), Standing::told));
      break;
    case Arrangement::stack:
    case Arrangement::burn_and_stack:
      if (has_lines || shape == Shape::values) offers.push_back(offer_stack(brief));
      break;
  }
}

bool is_in_codes(const FirstRows& sample, Shape shape) {
  return std::ranges::any_of(symbols_in(sample, shape), &Symbols::are_surely_codes);
}

bool has_columns(const FirstRows& sample) {
  const auto is_cut = [](const Row& row) { return row.cells.size() > 1; };
  return std::ranges::count_if(sample.rows(), is_cut) * 2 > std::ssize(sample.rows());
}

}  // namespace

Offers gather_offers(std::span<const RowSource> sources, const ReadOptions& options) {
  std::deque<FirstRows> samples;
  bool is_delimited = false;
  std::set<std::string> parts_in_codes;
  for (const RowSource& source : sources) {
    samples.emplace_back(source);
    if (options.codes.empty() && is_in_codes(samples.back(), source.shape))
      parts_in_codes.insert(source.part);
    is_delimited = is_delimited || (source.shape == Shape::delimited && has_columns(samples.back()));
  }
  Offers offers;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const FirstRows& sample = samples[i];
    if (!offers.failure) offers.failure = sample.failure();
    // Where one separator makes columns, a separator that makes none is the wrong one.
    const bool cuts_text = sources[i].shape == Shape::delimited || sources[i].shape == Shape::spaced;
    const bool has_one_column =
        std::ranges::all_of(sample.rows(), [](const Row& row) { return row.cells.size() < 2; });
    const bool holds_cards = std::ranges::any_of(
        sample.rows(), [](const Row& row) { return is_kind(kinds_of(row.cell(0)), Kind::dealt); });
    if (sample.rows().empty() || (cuts_text && is_delimited && has_one_column && !holds_cards)) continue;
    const auto earlier = std::ssize(offers.all);
    offer_each_reader({sources[i], sample, options, options.codes}, offers.all);
    for (Offer& offer : std::span(offers.all).subspan(earlier)) {
      const bool is_unchecked =
          offer.evidence.with_hands == 0 && offer.standing != Standing::told && !offer.layout.is_bet_log;
      if (is_unchecked && parts_in_codes.contains(sources[i].part)) offer.evidence = {};
    }
    const Codes initials = options.codes.empty() ? initials_in(sample.rows()) : Codes{};
    if (initials.empty()) continue;
    const std::size_t first = offers.all.size();
    offer_each_reader({sources[i], sample, options, initials}, offers.all);
    for (Offer& offer : std::span(offers.all).subspan(first)) {
      for (const Code& code : initials)
        offer.layout.guesses.push_back(tr("layout.initial", upper_case(code.text), display(code.winner)));
    }
  }
  return offers;
}

}  // namespace baccarat::history
