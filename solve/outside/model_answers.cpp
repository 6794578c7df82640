#include "solve/outside/model_answers.hpp"

#include <map>

#include "puzzles/tipover/tipover.hpp"

namespace puzzlesat::solve {
namespace {

[[noreturn]] void refuse_output(std::string_view cause) {
  throw Undecided(Obstacle::malformed, fmt::format("the solver's answer is malformed: {}", cause));
}

// Each run of digits. A minus sign makes it 0, which is no row, column or value.
void append_numbers(std::vector<int>& numbers, std::string_view text) {
  const auto separates = [](char c) { return !is_digit(c) && c != '-'; };
  for (auto word = take_word(text, separates); !word.empty(); word = take_word(text, separates))
    numbers.push_back(
        static_cast<int>(std::clamp<std::int64_t>(to_integer(word).value_or(0), 0, INT_MAX)));
}

// From atoms such as tip((4,1),e,1), which come in any order.
Solution tips_in(std::string_view line) {
  std::multimap<int, tipover::Tip> by_step;
  for (auto atom = take_word(line); !atom.empty(); atom = take_word(line)) {
    std::vector<int> numbers;
    append_numbers(numbers, atom);
    const auto* const direction =
        std::ranges::find_if(tipover::directions, [&](const tipover::Direction& own) {
          return atom.find(std::string{',', own.name[0], ','}) != std::string_view::npos;
        });
    if (numbers.size() != 3 || direction == tipover::directions.end())
      refuse_output(excerpt(atom) + " is no tip");
    by_step.emplace(numbers[2],
                    tipover::Tip{{numbers[0] - 1, numbers[1] - 1},
                                 static_cast<int>(direction - tipover::directions.begin())});
  }
  std::vector<tipover::Tip> tips;
  for (const auto& [step, tip] : by_step) tips.push_back(tip);
  return tipover::to_solution(tips);
}

}  // namespace

void ModelAnswers::add(std::string_view piece) {
  constexpr std::size_t most_held = 1 << 24;
  for (std::size_t end = 0; (end = piece.find('\n')) != std::string_view::npos;
       piece.remove_prefix(end + 1)) {
    pending_ += piece.substr(0, end);
    const std::string_view line = trim(pending_);
    if (language_ == "minizinc") read_minizinc(line);
    if (language_ == "smtlib") read_smtlib(line);
    if (language_ == "opb") read_opb(line);
    if (language_ == "asp") read_asp(line);
    read_count(line);
    pending_.clear();
  }
  pending_ += piece;
  if (pending_.size() + numbers_.size() > most_held)
    refuse_output("it is far longer than a solution");
}

void ModelAnswers::finish(Stats& stats) {
  add("\n");
  if (is_in_model_ && !is_exhausted_) refuse_output("its last solution is cut off");
  if (nodes_) stats.nodes += *nodes_;
  if (conflicts_) stats.conflicts += *conflicts_;
  if (conflicts_) stats.backtracks += *conflicts_;
  if (decisions_) stats.decisions += *decisions_;
}

Solution ModelAnswers::grid_of(const std::vector<int>& triples) const {
  const int n = puzzle_.size();
  Solution cells(n * n);
  if (triples.size() % 3 != 0) refuse_output("it is not a list of cells and values");
  for (std::size_t at = 0; at < triples.size(); at += 3) {
    const int row = triples[at];
    const int column = triples[at + 1];
    if (row < 1 || row > n || column < 1 || column > n)
      refuse_output("it names a cell outside the grid");
    int& cell = cells[(row - 1) * n + column - 1];
    if (cell != 0)
      throw WrongAnswer(fmt::format("the solver gives row {}, column {} two values", row, column));
    cell = triples[at + 2];
  }
  return cells;
}

void ModelAnswers::read_minizinc(std::string_view line) {
  if (line == "----------") on_solution_(std::exchange(numbers_, {}));
  if (line == "==========" && models_ == 0)
    refuse_output("it ends a list of solutions that is empty");
  if (line == "==========" || line == "=====UNSATISFIABLE=====") is_exhausted_ = true;
  if (!line.empty() && is_digit(line[0])) append_numbers(numbers_, line);
  if (line == "----------") ++models_;
}

// After "sat" come the pairs (x_r_c value), on one line or many.
void ModelAnswers::read_smtlib(std::string_view line) {
  if (is_in_model_) append_numbers(numbers_, line);
  if (is_in_model_ && std::ssize(numbers_) >= 3 * puzzle_.size() * puzzle_.size()) {
    is_in_model_ = false;
    on_solution_(grid_of(numbers_));
  }
  if (line == "sat") is_in_model_ = true;
  if (line == "unsat") is_exhausted_ = true;
}

void ModelAnswers::end_opb_model() {
  is_in_model_ = false;
  ++models_;
  on_solution_(grid_of(std::exchange(numbers_, {})));
}

// clasp and clingo write "Models : 3" if that is all, and "3+" if there may be more.
void ModelAnswers::read_total(std::string_view line) {
  const auto total = to_integer(trim(line.substr(line.find(':') + 1)));
  if (total && *total != models_)
    refuse_output(fmt::format("it counts {}, and prints {}", counted(*total, "model"), models_));
  if (total > 0) is_exhausted_ = true;
}

void ModelAnswers::read_opb(std::string_view line) {
  const int n = puzzle_.size();
  if (is_in_model_ && !line.starts_with("v ")) end_opb_model();
  if (line == "s UNSATISFIABLE") is_exhausted_ = true;
  if (line.starts_with("c Models ")) read_total(line);
  if (!line.starts_with("v ")) return;
  is_in_model_ = true;
  for (auto word = take_word(line); !word.empty(); word = take_word(line))
    if (const auto variable = word[0] == 'x' ? to_integer(word.substr(1)) : std::nullopt) {
      const auto index = static_cast<int>(std::clamp<std::int64_t>(*variable - 1, 0, INT_MAX));
      numbers_.insert(numbers_.end(), {index / n / n + 1, index / n % n + 1, index % n + 1});
    }
}

void ModelAnswers::read_asp(std::string_view line) {
  if (is_in_model_ && puzzle_.length({})) {
    on_solution_(tips_in(line));
  } else if (is_in_model_) {
    append_numbers(numbers_, line);
    on_solution_(grid_of(std::exchange(numbers_, {})));
  }
  is_in_model_ = line.starts_with("Answer: ");
  if (is_in_model_) ++models_;
  if (line == "UNSATISFIABLE") is_exhausted_ = true;
  if (line.starts_with("Models ")) read_total(line);
}

// As in "%%%mzn-stat: nodes=12", " :conflicts 12" and "c Choices : 12".
void ModelAnswers::read_count(std::string_view line) {
  const auto separates = [](char c) { return is_space(c) || contains(":=()", c); };
  std::string_view name = take_word(line, separates);
  if (name == "%%%mzn-stat" || name == "c") name = take_word(line, separates);
  const auto count = to_integer(take_word(line, separates));
  if (!count || *count < 0) return;
  if (name == "nodes") nodes_ = count;
  if (name == "failures" || equals_ignoring_case(name, "conflicts")) conflicts_ = count;
  if (name == "decisions" || name == "Choices") decisions_ = count;
}

}  // namespace puzzlesat::solve
