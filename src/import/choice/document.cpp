#include "import/choice/document.hpp"

#include "import/limits.hpp"
#include "import/rows/json/json_rows.hpp"
#include "import/rows/text_rows.hpp"

namespace baccarat::history {

Deliberation Document::deliberate(const ReadOptions& options) {
  Deliberation first = deliberate_on_sample(options);
  const bool may_widen =
      json_ == JsonForm::values && !text_->sample_is_whole() && text_->sample().size() < wide_sample_bytes;
  // The rounds may follow a long list of bets, or of anything else.
  if (!may_widen || (first.pick.best != nullptr && first.pick.best->standing > Standing::aside)) return first;
  text_->widen_sample();
  return deliberate_on_sample(options);
}

Deliberation Document::deliberate_on_sample(const ReadOptions& options) {
  Deliberation deliberation;
  if (workbook_ != nullptr) {
    if (const auto error = assign(deliberation.sources, workbook_->sources(options.sheet))) {
      deliberation.offers.failure = error->message;
      return deliberation;
    }
  } else if (is_json()) {
    std::vector<std::string> paths;
    for (const Choice& choice : options.columns.given) paths.push_back(choice.column);
    deliberation.sources = json_sources(*text_, json_, paths);
  } else {
    deliberation.sources = text_sources(*text_);
  }
  deliberation.offers = gather_offers(deliberation.sources, options);
  deliberation.pick = choose(deliberation.offers.all);
  return deliberation;
}

}  // namespace baccarat::history
