#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tutor/exam/hand_in.hpp"

namespace baccarat::cli {

// Marks a class's answers afresh, and finds what it is weak at. docs/teaching.md has the columns.
class ClassResults {
public:
  // A hand-in that comes twice, as in a reply that quotes it, counts once.
  std::optional<Error> add(const HandIn& hand_in);

  bool empty() const { return students_.empty(); }
  std::string csv() const;

private:
  struct Mark {
    std::string topic;
    std::string answer;
    bool right = false;
  };

  struct Student {
    HandIn hand_in;
    std::string paper;  // the same for all who took the same one
    std::vector<Mark> marks;
  };

  std::string student_row(const Student& student, const std::string& usual_paper) const;
  std::string weak_rows() const;

  std::multimap<std::string, Student> students_;  // by name, in lower case
  std::map<std::string, int> takers_;             // of each paper
  std::map<std::string, int> namesakes_;
  std::set<std::string> seen_;

  // Of the latest paper, which is usually everyone's.
  std::string paper_;
  std::vector<Step> questions_;
};

}  // namespace baccarat::cli
