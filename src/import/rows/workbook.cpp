#include "import/rows/workbook.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include "import/bytes/zipped_xml.hpp"
#include "import/cells/words.hpp"
#include "import/limits.hpp"
#include "import/rows/formulas.hpp"
#include "import/rows/sheet.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"

namespace baccarat::history {
namespace {

// The elements of the small parts, each with its attributes and its parent's name.
class Elements final : public XmlListener {
public:
  struct Element {
    std::string name;
    std::string parent;
    std::map<std::string, std::string, std::less<>> attributes;

    std::string operator[](std::string_view key) const {
      const auto found = attributes.find(key);
      return found == attributes.end() ? "" : found->second;
    }
  };

  void open(std::string_view name) override {
    all.push_back({std::string(name), open_.empty() ? "" : open_.back()});
    open_.emplace_back(name);
  }
  void attribute(std::string_view name, std::string_view value) override {
    all.back().attributes.emplace(name, value);
  }
  void close(std::string_view /*name*/) override { open_.pop_back(); }

  std::vector<Element> all;

private:
  std::vector<std::string> open_;
};

class SharedStrings final : public XmlListener {
public:
  explicit SharedStrings(std::vector<std::string>& strings) : strings_(strings) {}
  void open(std::string_view name) override { cell_.open(name); }
  void attribute(std::string_view /*name*/, std::string_view /*value*/) override {}
  void text(std::string_view piece) override { cell_.text(piece); }
  void close(std::string_view name) override {
    cell_.close(name);
    if (name == "si") strings_.push_back(cell_.take());
  }
  bool wants_more() const override { return strings_.size() <= max_shared_strings; }

private:
  std::vector<std::string>& strings_;
  CellText cell_;
};

std::optional<std::string> cause_of(Unzipped outcome, const std::string& path, std::uint64_t most_bytes) {
  if (outcome == Unzipped::read) return std::nullopt;
  if (outcome == Unzipped::too_large) return tr("workbook.unpacks-large", cited(path), Count(most_bytes));
  return tr("workbook.damaged", cited(path));
}

// "yyyy-mm-dd" or "[h]:mm", once the quoted text, the padding and the colours in brackets are gone.
bool is_date_format(std::string_view code) {
  char closer = 0;
  for (const char c : lower_case(code)) {
    if (closer != 0) {
      if (c == closer || closer == '\\') closer = 0;
    } else if (c == '"' || c == '[' || c == '\\' || c == '_' || c == '*') {
      closer = c == '[' ? ']' : c == '"' ? c : '\\';
    } else if (c == 'y' || c == 'm' || c == 'd' || c == 'h' || c == 's') {
      return true;
    }
  }
  return false;
}

// The formats that need no definition. From 27 to 36 and from 50 they are East Asian, and from 71 Thai.
bool is_built_in_date(int id) {
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
         (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
}

std::vector<bool> date_styles(const Elements& styles) {
  std::map<std::string, bool> defined;
  std::vector<bool> is_date;
  for (const auto& element : styles.all) {
    const std::string id = element["numFmtId"];
    if (element.name == "numFmt" && element.parent == "numFmts")
      defined[id] = is_date_format(element["formatCode"]);
    if (element.name == "xf" && element.parent == "cellXfs")
      is_date.push_back(defined.contains(id) ? defined[id]
                                             : is_built_in_date(parse_int(id, 0, 99).value_or(0)));
  }
  return is_date;
}

bool is_set(const std::string& flag) { return flag == "1" || flag == "true"; }

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

std::string relations_path(const std::string& part) {
  return folder_of(part) + "_rels/" + part.substr(folder_of(part).size()) + ".rels";
}

std::string resolved(const std::string& part, std::string target) {
  std::ranges::replace(target, '\\', '/');
  if (!target.starts_with('/')) target.insert(0, folder_of(part));
  std::vector<std::string_view> steps;
  for (const std::string_view step : split(target, '/')) {
    if (step == ".." && !steps.empty()) steps.pop_back();
    if (!step.empty() && step != "." && step != "..") steps.push_back(step);
  }
  return join(steps, "/");
}

// What one part of the archive points to.
struct Relations {
  std::string part;
  Elements elements;

  // The path of the one whose attribute ends so, or empty.
  std::string path(std::string_view attribute, std::string_view ending) const {
    for (const auto& relation : elements.all) {
      const std::string value = relation[attribute];
      if (attribute == "Id" ? value == ending : value.ends_with(ending))
        return resolved(part, relation["Target"]);
    }
    return "";
  }
};

}  // namespace

Parsed<Workbook> Workbook::open(std::string archive) {
  if (archive.size() > max_workbook_bytes) return Error{tr("workbook.large", Count(max_workbook_bytes))};
  Workbook book;
  book.archive_ = std::move(archive);
  const auto read = [&book](const std::string& path, std::uint64_t most_bytes, XmlListener& listener) {
    if (path.empty()) return std::optional<std::string>();
    return cause_of(read_zipped_xml(book.archive_, path, most_bytes, listener), path, most_bytes);
  };

  Relations package;
  read_zipped_xml(book.archive_, relations_path(""), max_small_part_bytes, package.elements);
  std::string index_path = package.path("Type", "/officeDocument");
  if (index_path.empty()) index_path = "xl/workbook.xml";
  Elements index;
  const Unzipped outcome = read_zipped_xml(book.archive_, index_path, max_small_part_bytes, index);
  const bool is_other_document = !index.all.empty() && index.all[0].name != "workbook";
  if (outcome == Unzipped::missing || is_other_document || index_path.ends_with(".bin"))
    return Error{tr("workbook.none")};
  if (auto cause = cause_of(outcome, index_path, max_small_part_bytes)) return Error{*cause};
  Relations relations{index_path};
  if (auto cause = read(relations_path(index_path), max_small_part_bytes, relations.elements))
    return Error{*cause};
  for (const auto& element : index.all) {
    if (element.name == "workbookPr" && is_set(element["date1904"])) book.shared_.counts_from_1904 = true;
    if (element.name == "calcPr") book.shared_.was_computed = !is_set(element["fullCalcOnLoad"]);
    if (element.name != "sheet") continue;
    if (book.sheets_.size() == max_sheets) return Error{tr("workbook.many-sheets", max_sheets)};
    const bool is_hidden = !element["state"].empty() && element["state"] != "visible";
    book.sheets_.push_back({element["name"], relations.path("Id", element["id"]), is_hidden});
  }

  Elements styles;
  if (auto cause = read(relations.path("Type", "/styles"), max_small_part_bytes, styles))
    return Error{*cause};
  book.shared_.style_is_date = date_styles(styles);
  SharedStrings strings(book.shared_.strings);
  if (auto cause = read(relations.path("Type", "/sharedStrings"), max_unpacked_bytes, strings))
    return Error{*cause};
  if (!strings.wants_more()) return Error{tr("workbook.many-strings", Count(max_shared_strings))};
  return book;
}

std::vector<std::string> Workbook::sheet_names() const {
  std::vector<std::string> names;
  for (const Sheet& sheet : sheets_) names.push_back(sheet.name);
  return names;
}

std::vector<std::string> Workbook::hidden_sheet_names() const {
  std::vector<std::string> names;
  for (const Sheet& sheet : sheets_) {
    if (sheet.is_hidden) names.push_back(sheet.name);
  }
  return names;
}

Parsed<std::vector<RowSource>> Workbook::sources(const std::string& sheet) const {
  std::vector<RowSource> sources;
  std::string names;
  for (const Sheet& each : sheets_) {
    if (each.name == sheet) return std::vector{source(each)};
    if (sheet.empty() ? !each.is_hidden : fold(each.name) == fold(sheet)) sources.push_back(source(each));
    append_item(names, cited(each.name));
  }
  if (!sources.empty() || sheet.empty()) return sources;
  if (const auto number = parse_int(sheet, 1, static_cast<int>(sheets_.size())))
    return std::vector{source(sheets_[*number - 1])};
  return Error{tr("workbook.no-such-sheet", cited(sheet), names)};
}

RowSource Workbook::source(const Sheet& sheet) const {
  const auto read = [this, &sheet, uncomputed = std::make_shared<std::optional<Columns>>()](Extent /*extent*/,
                                                                                            RowSink& sink) {
    if (!*uncomputed)
      *uncomputed = shared_.was_computed ? Columns{} : columns_never_computed(archive_, sheet.path);
    SheetReader reader(shared_, **uncomputed, sink);
    return cause_of(read_zipped_xml(archive_, sheet.path, max_unpacked_bytes, reader), sheet.path,
                    max_unpacked_bytes);
  };
  return {.shape = Shape::sheet, .part = sheet.name, .read = read};
}

}  // namespace baccarat::history
