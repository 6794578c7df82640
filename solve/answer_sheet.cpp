#include "solve/answer_sheet.hpp"

#include "base/escape.hpp"
#include "solve/outside/model_output.hpp"
#include "system/decoding.hpp"

namespace puzzlesat::solve {
namespace {

// "set.txt#3" is "stdin#3" to a run that got the file through a pipe.
std::string place_in_file(const std::string& name) {
  const std::size_t mark = name.rfind('#');
  return mark == std::string::npos ? name : name.substr(mark);
}

// A name as it is after it has been printed and read again.
std::string as_read_back(const std::string& name) {
  return std::string(trim(plain_text(printable(name), fold_by_icu)));
}

}  // namespace

bool AnswerSheet::read_puzzle() {
  std::optional<Entry> entry = has_all_puzzles_ ? std::nullopt : next_puzzle_();
  has_all_puzzles_ = !entry;
  if (entry) slots_.push_back({std::move(*entry)});
  return !has_all_puzzles_;
}

// Answers mostly come in order. The other puzzles are read only once one does not.
AnswerSheet::Slot& AnswerSheet::slot_for(const std::string& given_name) {
  if (given_name.empty() || given_name == slots_.front().entry.instance.name) return slots_.front();
  const std::string name = as_read_back(given_name);
  if (!has_all_puzzles_ || places_.empty()) {
    while (!has_all_puzzles_) read_puzzle();
    for (std::int64_t index = 0; index < std::ssize(slots_); ++index) {
      const std::string own = as_read_back(slots_[index].entry.instance.name);
      places_.emplace(own, reported_ + index);
      if (place_in_file(own) != own) places_.emplace(place_in_file(own), reported_ + index);
    }
  }
  for (const std::string& key : {name, place_in_file(name)}) {
    if (key != name && places_.count(key) != 1) break;
    const auto [first, last] = places_.equal_range(key);
    for (auto place = first; place != last; ++place)
      if (place->second >= reported_ && !slots_[place->second - reported_].is_answered)
        return slots_[place->second - reported_];
  }
  return slots_.front();
}

void AnswerSheet::report_finished() {
  for (; !slots_.empty() && slots_.front().is_answered; slots_.pop_front()) {
    report_(slots_.front().entry, slots_.front().judgement);
    ++reported_;
  }
}

bool AnswerSheet::judge_model_output(Lines& answers) {
  if (!read_puzzle() || !slots_.front().entry.error.empty()) return false;
  const Puzzle& puzzle = *slots_.front().entry.instance.puzzle;
  const std::optional<ModelOutput> output = find_model_output(puzzle, answers);
  if (!output) return false;
  if (read_puzzle()) {
    if (output->could_be_plain_answers) return false;
    answers.here().fail(
        "this is a solver's output, which answers one puzzle; choose that puzzle with --index");
  }
  report_(slots_.front().entry, judge_answer(puzzle, answers, output->language, limits_));
  return true;
}

std::optional<Line> AnswerSheet::judge_all(Lines& answers) {
  if (judge_model_output(answers)) return std::nullopt;
  while (true) {
    if (slots_.empty()) read_puzzle();
    const std::optional<std::string> name = peek_answer_name(answers);
    if (slots_.empty()) return name ? answers.peek_content() : std::nullopt;
    Slot& slot = slot_for(name.value_or(""));
    slot.is_answered = true;
    if (slot.entry.error.empty())
      slot.judgement = judge_answer(*slot.entry.instance.puzzle, answers, limits_);
    else
      answers.next_content();  // `solve` has one line for it.
    answers.release();
    report_finished();
  }
}

}  // namespace puzzlesat::solve
