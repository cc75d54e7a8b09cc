#include "sim/pick.hpp"

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

char letter_of_side(Side side) { return side == Side::player ? 'P' : 'B'; }

std::string letters_of(SideRun sides) {
  std::string text;
  for (int i = 0; i < sides.size(); ++i) text += letter_of_side(sides[i]);
  return text;
}

// All that it passes is ASCII, so a byte's place is its character's.
class PickReader {
public:
  explicit PickReader(std::string_view text) : text_(text) {}

  Parsed<Pick> pattern() {
    const auto sides = run();
    if (!sides) return sides.error();
    if (!at_end()) return needs_side();
    return Pick{PickKind::pattern, *sides};
  }

  Parsed<Pick> triggers() {
    Pick pick{PickKind::triggers};
    do {
      const std::size_t start = place();
      const auto after = run();
      if (!after) return after.error();
      if (std::ranges::count(pick.triggers, *after, &PickTrigger::after) > 0)
        return Error{tr("pick.error.twice", cited(text_), start, letters_of(*after))};
      if (!take('>')) return needs_mark(">");
      const bool is_player = take('P');
      if (!is_player && !take('B')) return needs_side();
      pick.triggers.push_back({*after, is_player ? Side::player : Side::banker});
    } while (take(','));
    if (!at_end()) return needs_mark(",");
    return pick;
  }

private:
  Parsed<SideRun> run() {
    SideRun sides;
    while (true) {
      const std::size_t start = place();
      const bool is_player = take('P');
      if (!is_player && !take('B')) break;
      if (sides.size() == SideRun::capacity)
        return Error{tr("pick.error.long", cited(text_), start, SideRun::capacity)};
      sides.push_back(is_player ? Side::player : Side::banker);
    }
    const bool ends_well = at_end() || text_[next_] == '>' || text_[next_] == ',';
    if (sides.size() == 0 || !ends_well) return needs_side();
    return sides;
  }

  // Of the next character that is no blank, from 1.
  std::size_t place() {
    next_ = std::min(text_.find_first_not_of(" \t", next_), text_.size());
    return next_ + 1;
  }
  bool at_end() { return place() > text_.size(); }
  bool take(char wanted) {
    if (at_end() || !equals_ignoring_case(text_.substr(next_, 1), {&wanted, 1})) return false;
    ++next_;
    return true;
  }

  Error needs_side() { return {tr("pick.error.side", cited(text_), place())}; }
  Error needs_mark(std::string_view mark) {
    return {tr("pick.error.mark", cited(text_), place(), cited(mark))};
  }

  std::string_view text_;
  std::size_t next_ = 0;
};

}  // namespace

Parsed<Pick> parse_pick(std::string_view text) {
  for (const PickKind kind : {PickKind::follow, PickKind::oppose}) {
    if (equals_ignoring_case(trim(text), to_text(Pick{kind}))) return Pick{kind};
  }
  PickReader reader(text);
  return text.find_first_of(">,") == std::string_view::npos ? reader.pattern() : reader.triggers();
}

std::string to_text(const Pick& pick) {
  if (!pick.names_sides()) return std::string(pick_kind_names[static_cast<std::size_t>(pick.kind)]);
  std::string text = letters_of(pick.pattern);
  for (const auto& [after, side] : pick.triggers)
    append_part(text, letters_of(after) + '>' + letter_of_side(side), ",");
  return text;
}

std::string display(SideRun sides) {
  std::string text;
  for (const char letter : letters_of(sides)) append_part(text, tr(key_of("letter.", {&letter, 1})));
  return text;
}

std::string rule_text(const Pick& pick) {
  std::string text;
  for (const auto& [after, side] : pick.triggers)
    append_part(text, tr("pick.trigger", display(after), display(side)));
  append_part(text, tr(key_of("pick.rule.", pick_kind_names[static_cast<std::size_t>(pick.kind)]),
                       display(pick.pattern)));
  return text;
}

}  // namespace baccarat
