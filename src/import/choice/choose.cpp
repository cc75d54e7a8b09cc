#include "import/choice/choose.hpp"

#include <algorithm>
#include <tuple>

namespace baccarat::history {
namespace {

using Runners = std::vector<const Offer*>;

bool holds_no_rounds(const Offer& offer) {
  return offer.layout.doubt && offer.layout.doubt->remedies.empty();
}

// Within a tenth, the difference is a title or a slip that one of them takes better.
bool reads_about_as_much(const Offer& offer, const Offer& most) {
  return offer.evidence.facts * 10 >= most.evidence.facts * 9;
}

// The rules tell two readings of the same cells apart only when one has clearly more faults. With no stated
// result to go by, a few rounds can fit the wrong way round by chance.
bool is_ruled_out(const Offer& offer, const Offer& by) {
  const int margin = by.evidence.states_results ? 2 : 6;
  if (!by.evidence.fits_the_rules() || !contradict(offer.evidence, by.evidence)) return false;
  return !offer.evidence.fits_the_rules() || offer.evidence.faults >= 2 * by.evidence.faults + margin;
}

// Of readings that are as good by every other measure, the first.
auto merit_of(const Offer* offer) {
  const Evidence& evidence = offer->evidence;
  return std::tuple(!offer->layout.doubt, evidence.facts, evidence.marks_shoes,
                    -evidence.unreadable - evidence.passed_over, evidence.tells_order, -evidence.faults);
}

void keep_highest_standing(Runners& runners) {
  const Standing highest = std::ranges::max(runners, {}, &Offer::standing)->standing;
  std::erase_if(runners, [highest](const Offer* offer) { return offer->standing < highest; });
}

// A tab is a blank too, but only a cut at each tab keeps a row's cells under their names.
void drop_looser_cuts(Runners& runners) {
  std::int64_t under_names = 0;
  for (const Offer* offer : runners) {
    if (offer->source->shape == Shape::delimited && offer->layout.known_names > 1)
      under_names = std::max<std::int64_t>(under_names, std::ssize(offer->evidence.rounds));
  }
  std::erase_if(runners, [under_names](const Offer* offer) {
    return offer->source->shape == Shape::spaced && under_names > 0 &&
           offer->evidence.with_result <= under_names;
  });
}

// Among the readings of the same text, sheet or list.
Pick choose_within_part(Runners runners) {
  keep_highest_standing(runners);
  drop_looser_cuts(runners);
  if (const auto refusal =
          std::ranges::find_if(runners, [](const Offer* offer) { return holds_no_rounds(*offer); });
      refusal != runners.end())
    return {*refusal};
  const Offer* const most =
      std::ranges::max(runners, {}, [](const Offer* offer) { return offer->evidence.facts; });
  Runners contenders;
  for (const Offer* offer : runners) {
    if (reads_about_as_much(*offer, *most)) contenders.push_back(offer);
  }
  Runners left;
  for (const Offer* offer : contenders) {
    if (std::ranges::none_of(contenders, [offer](const Offer* by) { return is_ruled_out(*offer, *by); }))
      left.push_back(offer);
  }
  Pick pick{std::ranges::max(left, {}, merit_of)};
  for (const Offer* offer : left) {
    if (contradict(offer->evidence, pick.best->evidence)) pick.rivals.push_back(offer);
  }
  return pick;
}

// Another sheet or list that has other rounds in it.
bool is_rival_part(const Offer& offer, const Offer& best) {
  if (offer.layout.doubt) return false;
  if (offer.source->shape == Shape::sheet) return true;
  if (tell_the_same(offer.evidence, best.evidence)) return false;
  // One round on its own is the latest of a list, or says something about it.
  const bool is_longer = offer.evidence.with_result > 1;
  return is_longer && (offer.standing == best.standing ||
                       (best.evidence.with_result == 1 && offer.standing > Standing::aside));
}

bool are_of_one_part(const Offer& one, const Offer& another) {
  const bool is_whole_text = !one.source->is_json() && one.source->shape != Shape::sheet;
  return is_whole_text || one.source == another.source;
}

}  // namespace

bool explains(const Offer& offer) {
  const Evidence& evidence = offer.evidence;
  if (holds_no_rounds(offer)) return true;
  if (evidence.with_result == 0) return false;
  if (offer.standing == Standing::told) return true;
  // Winners alone cannot be checked, so many that cannot be read mean that the rest may be something else
  // too.
  if (evidence.with_hands == 0 && evidence.with_result < 2 * evidence.unreadable) return false;
  // "Player,Banker" over rows of something else is a header.
  const bool is_header = evidence.with_hands == 0 && evidence.with_result <= std::ssize(winner_names) &&
                         evidence.rounds.back().line == 1;
  if (is_header && evidence.passed_over > 0 && !offer.source->is_json()) return false;
  // Any page about baccarat has a sentence or two that read as a result, but a header is not there by chance.
  const bool has_header = offer.reader != Reader::sentences && offer.standing > Standing::unnamed;
  const bool is_plainly_play = has_header || (offer.reader == Reader::sentences && evidence.with_hands > 0);
  const std::int64_t unexplained = evidence.unreadable + (has_header ? 0 : evidence.passed_over);
  const std::int64_t explained = offer.source->is_json() ? evidence.with_result : evidence.rows_read;
  const int most_to_each_row = is_plainly_play ? 10 : 3;
  return unexplained <= explained * most_to_each_row;
}

Pick choose(std::span<const Offer> offers) {
  std::vector<Runners> parts;
  for (const Offer& offer : offers) {
    if (!explains(offer)) continue;
    if (parts.empty() || !are_of_one_part(offer, *parts.back().front())) parts.emplace_back();
    parts.back().push_back(&offer);
  }
  if (parts.empty()) return {};
  std::vector<Pick> picks;
  picks.reserve(parts.size());
  for (const Runners& part : parts) picks.push_back(choose_within_part(part));

  Pick pick = std::ranges::max(picks, {}, [](const Pick& each) {
    const Offer& offer = *each.best;
    return std::tuple(!holds_no_rounds(offer), offer.standing, each.is_certain(),
                      offer.evidence.with_result > 1);
  });
  for (const Pick& other : picks) {
    if (other.best != pick.best && is_rival_part(*other.best, *pick.best)) pick.rivals.push_back(other.best);
  }
  return pick;
}

}  // namespace baccarat::history
