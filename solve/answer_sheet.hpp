#pragma once

#include <deque>
#include <functional>
#include <map>

#include "solve/answer_check.hpp"
#include "solve/inputs.hpp"

namespace puzzlesat::solve {

// Pairs the answers of a file with their puzzles. An answer that names one of the puzzles is that
// puzzle's; any other goes to the first puzzle that has none yet.
class AnswerSheet {
 public:
  using NextPuzzle = std::function<std::optional<Entry>()>;

  // Gets each puzzle in its order. One that could not be read has no judgement.
  using Report = std::function<void(const Entry&, const std::optional<Judgement>&)>;

  AnswerSheet(NextPuzzle next_puzzle, Report report, Limits limits)
      : next_puzzle_(std::move(next_puzzle)), report_(std::move(report)), limits_(limits) {}

  // Returns the line at which an answer starts that has no puzzle left, if any does.
  std::optional<Line> judge_all(Lines& answers);

 private:
  struct Slot {
    Entry entry;
    bool is_answered = false;
    std::optional<Judgement> judgement;
  };

  bool read_puzzle();
  Slot& slot_for(const std::string& given_name);
  // False if the answers are no output of a solver for one of our models.
  bool judge_model_output(Lines& answers);
  void report_finished();

  NextPuzzle next_puzzle_;
  Report report_;
  Limits limits_;
  bool has_all_puzzles_ = false;
  std::deque<Slot> slots_;  // From the first puzzle that has no answer.
  std::int64_t reported_ = 0;
  std::multimap<std::string, std::int64_t> places_;  // Of the slots, by their keys.
};

}  // namespace puzzlesat::solve
