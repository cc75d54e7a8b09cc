#include "import/bytes/signature.hpp"

#include <algorithm>
#include <initializer_list>

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::history {

using namespace std::string_view_literals;

bool is_zip(std::string_view start) { return start.starts_with("PK\x03\x04"); }

std::optional<std::string> refusal_of(std::string_view start) {
  const auto begins = [](std::string_view text, std::initializer_list<std::string_view> signatures) {
    return std::ranges::any_of(signatures,
                               [text](std::string_view first) { return text.starts_with(first); });
  };
  if (begins(start, {"\xD0\xCF\x11\xE0"})) return tr("history.old-workbook");
  if (is_zip(start) && start.find("vnd.oasis.opendocument") != std::string_view::npos)
    return tr("history.other-format", "OpenDocument");
  if (begins(start, {"SQLite format 3\0"sv})) return tr("history.other-format", "SQLite");
  if (begins(start, {"PAR1\x15"})) return tr("history.other-format", "Parquet");
  if (begins(start, {"\x1F\x8B", "\xFD\x37zXZ", "7z\xBC\xAF", "Rar!\x1A", "\x28\xB5\x2F\xFD"}))
    return tr("history.compressed");
  if (begins(start, {"%PDF", "\x89PNG", "\xFF\xD8\xFF"})) return tr("history.picture");
  const std::string text = lower_case(trim(start.substr(0, signature_bytes)));
  if (begins(text, {"<?xml"})) return tr("history.other-format", "XML");
  if (begins(text, {"<!doctype html", "<html"})) return tr("history.other-format", "HTML");
  return std::nullopt;
}

}  // namespace baccarat::history
