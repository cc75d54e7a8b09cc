#include "import/rows/json/lists.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "import/cells/run.hpp"
#include "import/cells/words.hpp"

namespace baccarat::history {
namespace {

// Bounds on the work that one file can ask for.
constexpr std::size_t most_places = 4000;
constexpr std::size_t most_lists = 32;
constexpr int values_looked_at = 200;

bool is_numbered(std::string_view key) {
  // An id drawn at random has many words that mean nothing, and may have a B or a P among them.
  const auto words = words_of_name(key);
  return std::ranges::count_if(words, [](const Word& word) { return word.meaning >= Meaning::number; }) > 3 ||
         (std::ranges::any_of(key, is_digit) && std::ranges::none_of(words, &Word::names_side));
}

bool is_label(std::string_view key) {
  return is_numbered(key) || std::ranges::all_of(words_of_name(key), [](const Word& word) {
           return word.meaning == Meaning::unknown || word.meaning == Meaning::filler;
         });
}

// All the values at the end of the same steps.
struct Place {
  Step step;
  std::vector<Place*> children;
  int objects = 0;
  int arrays = 0;
  int scalars = 0;
  int results = 0;  // among the first scalars

  const Place* items() const {
    const auto found =
        std::ranges::find(children, Step::Kind::item, [](const Place* child) { return child->step.kind; });
    return found == children.end() ? nullptr : *found;
  }
  bool holds_results() const { return results * 2 > std::min(scalars, values_looked_at) + arrays + objects; }
};

class Surveyor final : public JsonWalker {
public:
  const Place& top() const { return places_.front(); }

  void open(bool is_array, JsonPlace& /*place*/) override {
    Place* const place = next_place();
    if (place != nullptr) ++(is_array ? place->arrays : place->objects);
    open_.push_back({place, is_array});
  }
  void key(std::string_view name) override { key_ = name; }
  void value(std::string_view text, JsonPlace& /*place*/) override {
    Place* const place = next_place();
    if (place == nullptr || ++place->scalars > values_looked_at || place->step.kind == Step::Kind::key)
      return;
    const std::string folded = fold(text);
    if (read_winner(folded) || (read_run(folded).is_bare() && !read_run(folded).results.empty()))
      ++place->results;
  }
  void close() override { open_.pop_back(); }
  void broken(std::int64_t /*line*/, std::string /*cause*/, std::string_view /*text*/) override {
    open_.clear();
  }
  void cut_off(std::int64_t /*line*/) override {}

private:
  Place* next_place() {
    if (open_.empty()) return &places_.front();
    const auto [parent, is_array] = open_.back();
    if (parent == nullptr) return nullptr;
    const Step::Kind kind = is_array            ? Step::Kind::item
                            : is_numbered(key_) ? Step::Kind::numbered
                                                : Step::Kind::key;
    for (Place* const child : parent->children) {
      if (child->step.kind == kind && (kind != Step::Kind::key || child->step.key == key_)) return child;
    }
    if (places_.size() == most_places) return nullptr;
    places_.push_back({{kind, kind == Step::Kind::key ? key_ : ""}});
    return parent->children.emplace_back(&places_.back());
  }

  std::deque<Place> places_{1};
  std::vector<std::pair<Place*, bool>> open_;
  std::string key_;
};

struct Found {
  JsonList list;
  std::string first_key;  // of its objects
};

void find_lists(const Place& place, std::vector<Step>& steps, std::vector<Found>& found) {
  const Place* const items = place.items();
  if (place.step.kind != Step::Kind::key) {
    // An array of results or of objects is a list itself, and no row.
    const bool has_rows_of_cells =
        items != nullptr && !items->holds_results() && items->scalars + items->arrays > 0;
    if (place.objects > 0 && !place.children.empty()) {
      found.push_back({{steps, Shape::objects}, place.children.front()->step.key});
    } else if (has_rows_of_cells && place.arrays > 1) {
      found.push_back({{steps, Shape::arrays}});
    } else if (place.scalars > 0 && (place.arrays == 0 || place.holds_results())) {
      found.push_back({{steps, Shape::values}});
    }
  }
  for (const Place* const child : place.children) {
    steps.push_back(child->step);
    find_lists(*child, steps, found);
    steps.pop_back();
  }
}

std::vector<Step> under_any_label(std::vector<Step> steps) {
  for (Step& step : steps) {
    if (step.kind == Step::Kind::key && is_label(step.key)) step.kind = Step::Kind::label;
  }
  return steps;
}

bool are_kin(const std::vector<Step>& one, const std::vector<Step>& another) {
  return std::ranges::equal(one, another, [](const Step& a, const Step& b) {
    return a.kind == b.kind && (a.kind == Step::Kind::label || a.key == b.key);
  });
}

bool is_column(const Place* member) {
  return member->step.kind == Step::Kind::key && member->children.size() == 1 &&
         member->children[0]->step.kind != Step::Kind::key && member->children[0]->objects == 0;
}

}  // namespace

bool Step::leads_to(std::string_view member) const {
  if (kind == Kind::numbered) return is_numbered(member);
  return kind == Kind::label ? member == key || is_label(member) : member == key;
}

std::string JsonList::path() const {
  std::string text;
  for (const Step& step : steps) {
    if (step.kind != Step::Kind::item) append_part(text, step.key.empty() ? "*" : step.key, ".");
  }
  return text;
}

JsonSurvey survey_json(TextSource& sample, JsonForm form, bool also_apart) {
  Surveyor surveyor;
  walk_json(sample, form, surveyor);
  std::vector<Step> steps;
  std::vector<Found> found;
  find_lists(surveyor.top(), steps, found);
  // Values are the likeliest to be many and of no use.
  std::stable_partition(found.begin(), found.end(),
                        [](const Found& each) { return each.list.shape != Shape::values; });
  found.resize(std::min(found.size(), 4 * most_lists));

  std::vector<std::vector<Step>> loose;
  loose.reserve(found.size());
  for (const Found& each : found) loose.push_back(under_any_label(each.list.steps));
  const Place& top = surveyor.top();
  JsonSurvey survey{.has_columns = top.objects == 1 && std::ranges::any_of(top.children, is_column)};
  survey.ends_in_column = survey.has_columns && is_column(top.children.back());
  for (std::size_t i = 0; i < found.size() && survey.lists.size() < most_lists; ++i) {
    std::vector<std::size_t> kin;
    for (std::size_t j = 0; j < found.size(); ++j) {
      if (are_kin(loose[i], loose[j])) kin.push_back(j);
    }
    const auto is_alike = [&](std::size_t j) {
      return found[j].list.shape == found[i].list.shape && found[j].first_key == found[i].first_key;
    };
    // Lists of bare values side by side may be shoes, or bets beside winners.
    const bool are_one =
        std::ranges::all_of(kin, is_alike) && (kin.size() == 1 || found[i].list.shape != Shape::values);
    if (are_one && kin[0] == i) {
      JsonList& list = survey.lists.emplace_back(JsonList{loose[i], found[i].list.shape});
      for (std::size_t depth = 0; depth < list.steps.size(); ++depth) {
        if (loose[kin.back()][depth] != loose[i][depth]) list.steps[depth].key.clear();
      }
    }
    if (!are_one || (also_apart && kin.size() > 1)) survey.lists.push_back(found[i].list);
  }
  return survey;
}

}  // namespace baccarat::history
