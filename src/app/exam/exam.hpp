#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/exam/sittings.hpp"
#include "app/model.hpp"
#include "json/json_writer.hpp"

namespace baccarat {

// The class test, without a screen. Until it is finished, nothing that it says depends on what is right.
class Exam : public Model {
public:
  enum class Phase : std::uint8_t { waiting, running, finished };

  using Model::Model;

  // Opens the paper that the options set, or makes the game fail.
  void start();

  // What was stored, which another tab may have added to, and the time.
  bool receive(const Incoming& message);

  // The same paper, in the present language.
  void follow_language();

  std::optional<Error> send(std::string_view text);

  Phase phase() const;
  const Paper& paper() const { return paper_; }
  std::span<const Step> questions() const { return questions_; }
  bool can_store() const { return can_store_sittings(stored_); }

  // This tab's attempt, which is number 0 until one has begun.
  const HandIn& work() const { return sitting_.work; }
  int position() const { return sitting_.position; }
  int answered() const;
  int right() const { return count_right(work().answers, questions_); }
  std::optional<int> first_unanswered() const;
  std::optional<int> seconds_left() const;
  bool ran_out_of_time() const { return seconds_left() == 0; }

  // Null unless one is on show. After the last comes a page for handing in.
  const Step* question() const;

  // Goes on with that student's unfinished attempt, if there is one.
  std::optional<Error> begin(std::string_view name);

  // Whom the host page says that this is, as a school's system does, or nothing. They have one attempt.
  const std::string& student() const { return student_; }

  // What to tell a student who has been here before, or nothing.
  std::string note_for(std::string_view name) const;

  // What is in the box of a typed question. It counts when the question is left, or the time runs out.
  const std::string& draft() const { return draft_; }
  void type(std::string text);

  // Why the question could not be left, until something else is typed.
  const std::string& fault() const { return fault_; }

  // Answers the question, and goes on. The answer must be of its kind.
  void give(const Answer& answer);

  // These are refused while the box holds something that is no amount.
  std::optional<Error> go_to(int position);
  std::optional<Error> finish();

  // Leaves the result for the opening page, or goes back to it.
  void offer_retake(bool offers);

  // Puts the result out of this tab's reach. It stays for the teacher.
  void make_way();

  // Every attempt at this paper in this browser, finished or not, as one file for the teacher.
  int collectable() const { return static_cast<int>(sittings_.size()); }
  void collect();

  void download();
  void copy();

  std::string place() const;
  std::string verdict() const;

  // Adds the fields of state() to the object that is open.
  void write_state(JsonWriter& json) const;

private:
  void take_stored(std::string text);
  void follow_clock();
  std::optional<Error> seat(std::string_view name);
  void read_sittings();
  const Sitting* latest_by(std::string_view name) const;
  const Sitting* stored_copy() const;
  void restore(std::string_view note);
  void take_up(const Sitting& sitting);
  std::optional<Error> check_draft();
  void note_in_tab();
  void count_time();
  void ask_for_tick();
  void note(const Answer& answer);
  void keep_draft();
  void fill_draft();
  void close();
  void save();
  std::string speech() const;
  void write_progress(JsonWriter& json) const;

  Paper paper_;
  std::vector<Step> questions_;
  Sitting sitting_;
  std::string student_;
  std::string draft_;
  std::string fault_;
  std::string stored_;
  std::vector<Sitting> sittings_;  // those of stored_ that are at this paper
  std::string tab_note_;           // from before a reload, until the first start
  bool offers_retake_ = false;
  bool awaits_starting_time_ = false;
};

}  // namespace baccarat
