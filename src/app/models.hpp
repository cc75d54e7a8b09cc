#pragma once

#include <tuple>
#include <type_traits>
#include <utility>

#include "app/exam/exam.hpp"
#include "app/exhibit/exhibit_mode.hpp"
#include "app/gate.hpp"
#include "app/hand/hand_mode.hpp"
#include "app/learn/learn.hpp"
#include "app/odds/odds_desk.hpp"
#include "app/play/play_mode.hpp"
#include "app/replay/replay_mode.hpp"
#include "app/score/scorekeeper.hpp"
#include "app/tournament/tournament_mode.hpp"

// The models of the table of modes, and the ways to reach them.
namespace baccarat {

template <std::size_t row>
using ModelOfRow = typename std::tuple_element_t<row, decltype(mode_table)>::Model;

// The first that names it.
template <class M, std::size_t row = 0>
constexpr std::size_t row_of_model() {
  if constexpr (std::is_same_v<M, ModelOfRow<row>>) {
    return row;
  } else {
    return row_of_model<M, row + 1>();
  }
}

template <class M>
concept InFirstDownload = modes[row_of_model<M>()].download == Download::first;

// One of each model in the table of modes, behind a gate if it is of the second download.
template <class Rows>
class ModelsOfRows;

template <std::size_t... rows>
class ModelsOfRows<std::index_sequence<rows...>> {
public:
  explicit ModelsOfRows(Game& game) : held_((static_cast<void>(rows), game)...) {}

  template <InFirstDownload M>
  M& get() {
    return std::get<row_of_model<M>()>(held_);
  }

  // Each of these calls work(model), and is false if a model was passed over because it has not arrived.
  template <class M, class Work>
  bool with(const Work& work) {
    if constexpr (InFirstDownload<M>) {
      work(get<M>());
      return true;
    } else {
      return std::get<row_of_model<M>()>(held_).enter(work);
    }
  }

  template <class Work>
  bool with(Mode mode, const Work& work) {
    return ((modes[rows].mode == mode && with<ModelOfRow<rows>>(work)) || ...);
  }

  // Each model once, in the table's order, if `wanted` is true of its row.
  template <class Work, class Wanted>
  bool with_each(const Work& work, const Wanted& wanted) {
    bool has_all = true;
    ((has_all &= !holds_model<rows> || !wanted(modes[rows]) || with<ModelOfRow<rows>>(work)), ...);
    return has_all;
  }

  template <class Work>
  bool with_each(const Work& work) {
    return with_each(work, [](const ModeInfo&) { return true; });
  }

private:
  template <std::size_t row>
  static constexpr bool holds_model = row_of_model<ModelOfRow<row>>() == row;

  struct HeldByEarlierRow {
    explicit HeldByEarlierRow(Game& /*game*/) {}
  };

  template <class M>
  using Holder = std::conditional_t<InFirstDownload<M>, M, Gate<M>>;

  std::tuple<std::conditional_t<holds_model<rows>, Holder<ModelOfRow<rows>>, HeldByEarlierRow>...> held_;
};

using Models = ModelsOfRows<std::make_index_sequence<modes.size()>>;

}  // namespace baccarat
