#pragma once

#include <string>
#include <vector>

#include "audit/summary.hpp"
#include "import/reader.hpp"

// What both the command and the viewer say of a whole file.
namespace baccarat::history {

// Rows of cells for people, the first being the headings.
using TextTable = std::vector<std::vector<std::string>>;
TextTable results_table(const Summary& summary);
TextTable money_table(const Summary& summary);  // empty if nothing was bet

// Whole sentences.
struct Remark {
  std::string text;
  bool is_warning = false;
};

// In the order in which to show them.
struct SummaryWords {
  std::string counts;           // of rounds, shoes and problems
  std::vector<Remark> checked;  // what was and was not: it belongs beside every count of problems
  TextTable results;
  TextTable money;
  std::vector<Remark> about_money;
  Remark verdict;  // "Does this look fair? …"
  std::vector<Remark> tests;
  std::vector<Remark> limits;  // what the verdict does not show
};

SummaryWords summary_words(const Summary& summary, const Reading& reading);

}  // namespace baccarat::history
