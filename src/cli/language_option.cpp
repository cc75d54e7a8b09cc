#include "cli/language_option.hpp"

#include "assets/assets.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {
namespace {

std::string language_tags() {
  std::string tags;
  for (const Language& language : languages) append_item(tags, language.tag);
  return tags;
}

}  // namespace

Option language_option() { return {"--lang", "TAG", tr("figure.lang", language_tags())}; }

std::string_view language_of(const Arguments& arguments) {
  const std::string text = arguments.value("--lang").value_or("en");
  const auto found = find_language(text);
  if (!found) throw Failure("--lang: " + tr("option.choice", cited(text), language_tags()));
  return languages.at(*found).tag;
}

ScopedLanguage::ScopedLanguage(std::string_view tag) {
  use_language(embedded::asset(language_path(tag)).value_or(""));
}

ScopedLanguage::~ScopedLanguage() { use_language({}); }

}  // namespace baccarat::cli
