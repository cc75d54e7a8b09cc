#include "text/catalogue.hpp"

#include <algorithm>
#include <atomic>
#include <forward_list>
#include <optional>
#include <unordered_map>

#include "text/language.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

class Sentences {
public:
  explicit Sentences(std::string_view text) {
    for (const CatalogueLine& line : catalogue_lines(text)) {
      Entry& entry = by_key_[line.key];
      if (!entry.sentence && !line.key.empty()) entry.sentence = line.sentence;
      if (line.key.ends_with(']')) by_key_[line.key.substr(0, line.key.find('['))].has_plurals = true;
    }
  }

  std::optional<std::string_view> find(std::string_view key, std::int64_t number = -1) const {
    const auto found = by_key_.find(key);
    if (found == by_key_.end()) return std::nullopt;
    const auto& [sentence, has_plurals] = found->second;
    if (!has_plurals || number < 0) return sentence;
    const auto plural = by_key_.find(std::string(key) + category(number));
    return plural != by_key_.end() ? plural->second.sentence : sentence;
  }

private:
  struct Entry {
    std::optional<std::string_view> sentence;
    bool has_plurals = false;
  };

  // `format.plurals` has a letter for each number under 200. Past that, plurals repeat by the hundred.
  const char* category(std::int64_t number) const {
    const auto rule = by_key_.find("format.plurals");
    const std::string_view letters = rule != by_key_.end() ? rule->second.sentence.value_or("xo") : "xo";
    const auto place = static_cast<std::size_t>(number < 100 ? number : 100 + number % 100);
    switch (place < letters.size() ? letters[place] : 'x') {
      case 'z': return "[zero]";
      case 'o': return "[one]";
      case 't': return "[two]";
      case 'f': return "[few]";
      case 'm': return "[many]";
      default: return "[other]";
    }
  }

  std::unordered_map<std::string_view, Entry> by_key_;
};

struct LoadedCatalogue {
  explicit LoadedCatalogue(std::string_view source) : text(source), sentences(text) {}
  std::string text;
  Sentences sentences;
};

// None is ever freed, since another thread may be reading it.
const Sentences* kept(std::string_view text) {
  static std::forward_list<LoadedCatalogue> all;
  if (text.empty()) return nullptr;
  const auto known = std::ranges::find(all, text, &LoadedCatalogue::text);
  return &(known != all.end() ? *known : all.emplace_front(text)).sentences;
}

// The author's, the language's, then the rest of English.
std::array<std::atomic<const Sentences*>, 3> layers;

thread_local int english_scopes = 0;  // how many InEnglish objects are alive

std::optional<std::string_view> sentence_for(std::string_view key, std::int64_t number) {
  static const Sentences english(embedded::catalogue());
  for (const Sentences* layer : std::span(layers).last(english_scopes > 0 ? 1 : layers.size())) {
    if (const auto found = layer != nullptr ? layer->find(key, number) : std::nullopt) return found;
  }
  return english.find(key, number);
}

}  // namespace

std::vector<CatalogueLine> catalogue_lines(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::vector<CatalogueLine> lines;
  int number = 0;
  for (const std::string_view raw : split(text, text.find('\n') == std::string_view::npos ? '\r' : '\n')) {
    ++number;
    const std::string_view line = trim(raw);
    if (line.empty() || line.starts_with('#')) continue;
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) {
      lines.push_back({number, {}, line});
    } else {
      lines.push_back({number, trim(line.substr(0, equals)), trim(line.substr(equals + 1))});
    }
  }
  return lines;
}

void use_language(std::string_view language, std::string_view authors) {
  layers[0] = kept(authors);
  layers[1] = kept(language);
}

InEnglish::InEnglish() { ++english_scopes; }
InEnglish::~InEnglish() { --english_scopes; }

void add_english(std::string_view catalogue) { layers[2] = kept(catalogue); }

void Filler::append_to(std::string& sentence) const {
  switch (kind_) {
    case Kind::text: sentence += text_; break;
    case Kind::number: sentence += std::to_string(number_); break;
    case Kind::count: sentence += with_thousands(static_cast<std::uint64_t>(number_)); break;
  }
}

std::int64_t Filler::deciding_number(std::initializer_list<Filler> fillers) {
  for (const Kind kind : {Kind::count, Kind::number}) {
    const Filler* found = std::ranges::find(fillers, kind, &Filler::kind_);
    if (found != fillers.end()) return found->number_;
  }
  return -1;
}

bool has_text(std::string_view key) { return sentence_for(key, -1).has_value(); }

std::string fill_text(std::string_view key, std::initializer_list<Filler> fillers) {
  const auto found = sentence_for(key, Filler::deciding_number(fillers));
  if (!found) return std::string(key);
  std::string_view rest = *found;
  std::string sentence;
  for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const bool is_placeholder = open + 2 < rest.size() && rest[open + 2] == '}';
    const auto index = is_placeholder ? static_cast<std::size_t>(rest[open + 1] - '0') : fillers.size();
    const bool is_filled = index < fillers.size();
    sentence += rest.substr(0, is_filled ? open : open + 1);
    if (is_filled) fillers.begin()[index].append_to(sentence);
    rest.remove_prefix(open + (is_filled ? 3 : 1));
  }
  sentence += rest;
  return sentence;
}

std::string key_of(std::string_view prefix, std::string_view name) {
  return std::string(prefix).append(name);
}

}  // namespace baccarat
