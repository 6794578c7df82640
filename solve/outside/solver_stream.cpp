#include "solve/outside/solver_stream.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"

namespace puzzlesat::solve {

bool is_solver_error(std::string_view line) {
  constexpr std::array marks{"ERROR", "error:", "Error:", "*** picosat:"};
  return std::ranges::any_of(
      marks, [&](const char* mark) { return line.find(mark) != std::string_view::npos; });
}

void SolverStream::add(std::string_view piece) {
  constexpr std::size_t longest_remark = 100;
  while (!piece.empty()) {
    if (at_line_start_) in_answer_ = piece[0] == 's' || piece[0] == 'v';
    const std::string_view part = piece.substr(0, std::min(piece.find('\n'), piece.size() - 1) + 1);
    piece.remove_prefix(part.size());
    if (in_answer_)
      answer_ += part;
    else
      remark_ += part.substr(0, longest_remark - remark_.size());
    at_line_start_ = part.ends_with('\n');
    if (!at_line_start_) continue;
    read_remark(remark_);
    remark_.clear();
  }
  if (answer_.size() > most_answer_bytes_)
    throw Undecided(Obstacle::malformed, "the solver printed far more than a model takes");
}

// Most write "c conflicts: 12". PicoSAT writes "c 12 conflicts", and clasp "c Choices : 12".
void SolverStream::read_remark(std::string_view remark) {
  const auto separates = [](char c) { return is_space(c) || contains(":\r\n", c); };
  constexpr std::array words_of_giving_up{"UNKNOWN", "INDETERMINATE", "*** INTERRUPTED ***"};
  remark = trim(remark, separates);
  if (remark.starts_with("c "))
    remark.remove_prefix(2);
  else if (error_.empty() && is_solver_error(remark))
    error_ = remark;
  if (std::ranges::count(words_of_giving_up, remark) > 0) mentions_giving_up_ = true;
  std::string_view name = take_word(remark, separates);
  std::string_view number = take_word(remark, separates);
  if (to_integer(name) && take_word(remark, separates).empty()) std::swap(name, number);
  const auto count = to_integer(number);
  if (!count || *count < 0) return;
  if (equals_ignoring_case(name, "conflicts")) conflicts_ = *count;
  if (equals_ignoring_case(name, "decisions") || equals_ignoring_case(name, "choices"))
    decisions_ = *count;
}

void SolverStream::add_counts_to(Stats& stats) const {
  if (conflicts_) stats.conflicts += *conflicts_;
  if (conflicts_) stats.backtracks += *conflicts_;
  if (decisions_) stats.decisions += *decisions_;
}

}  // namespace puzzlesat::solve
