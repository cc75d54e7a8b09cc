#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tutor/progress.hpp"

namespace baccarat {

// Chooses what a drill asks next. Every item comes once before any comes twice, except that a missed item
// comes back a few exercises later, until it is answered right.
class Drill {
public:
  // `known` has a tally for each item: its weak ones come back first, and its least asked come next.
  Drill(DrillKind kind, const DrillTerms& terms, std::uint64_t seed, std::span<const Tally> known);

  // Everyone with this seed gets the same sets, whatever they answer. Their reviews are extras.
  static Drill shared(DrillKind kind, const DrillTerms& terms, std::uint64_t seed);

  DrillKind kind() const { return kind_; }

  // How many exercises make a set, after which the score is shown.
  int set_size() const { return kind_ == DrillKind::chips ? 3 : kind_ == DrillKind::whole_round ? 5 : 10; }

  std::vector<Step> next_exercise();

  int exercises() const { return exercises_; }

  // These are about the latest exercise. An extra takes no place in the set.
  int item() const { return item_; }
  bool is_review() const { return is_review_; }
  bool is_extra() const { return is_review_ && is_shared_; }

  void bring_back(int item);

private:
  struct Review {
    int item = 0;
    int due = 0;
  };

  int least_asked();

  DrillKind kind_;
  DrillTerms terms_;
  Random random_;
  Random review_random_;
  std::vector<int> on_offer_;
  std::vector<int> times_asked_;
  std::vector<Review> reviews_;
  int exercises_ = 0;
  int item_ = -1;
  bool is_review_ = false;
  bool is_shared_ = false;
};

}  // namespace baccarat
