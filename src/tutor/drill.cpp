#include "tutor/drill.hpp"

#include <algorithm>

namespace baccarat {
namespace {

// Long enough that the answer has to be recalled.
constexpr int exercises_between = 2;

}  // namespace

Drill::Drill(DrillKind kind, const Rules& rules, std::uint64_t seed, std::span<const Tally> known)
    : kind_(kind),
      rules_(rules),
      random_(seed, static_cast<std::uint64_t>(kind)),
      times_asked_(item_count(kind)) {
  for (int item = 0; const Tally& tally : known) {
    times_asked_[item] = tally.asked;
    if (tally.weak) reviews_.push_back({item, 0});
    ++item;
  }
}

std::vector<Step> Drill::next_exercise() {
  // Never two reviews running, so that new items come however many are missed.
  is_review_ = !is_review_ && !reviews_.empty() && reviews_.front().due <= exercises_;
  item_ = is_review_ ? reviews_.front().item : least_asked();
  std::erase_if(reviews_, [this](const Review& review) { return review.item == item_; });
  ++times_asked_[item_];
  ++exercises_;
  return make_exercise(kind_, item_, rules_, random_);
}

void Drill::bring_back() {
  if (reviews_.empty() || reviews_.back().item != item_)
    reviews_.push_back({item_, exercises_ + exercises_between});
}

int Drill::least_asked() {
  const int fewest = *std::ranges::min_element(times_asked_);
  while (true) {
    const int item = random_.below(item_count(kind_));
    if (times_asked_[item] == fewest) return item;
  }
}

}  // namespace baccarat
