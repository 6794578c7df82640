#include "explain/grid/work.hpp"

#include "explain/explainers.hpp"
#include "explain/grid/sentences.hpp"
#include "explain/native_solutions.hpp"

namespace puzzlesat::explain {
namespace {

bool leaves_out(Mask marks, int value) { return marks != 0 && !has(marks, value - 1); }

bool agrees_with_marks(const Solution& solution, const Question& work) {
  for (std::size_t cell = 0; cell < solution.size(); ++cell)
    if (leaves_out(work.marks[cell], solution[cell])) return false;
  return true;
}

std::vector<Solution> completions(const grid::Grid& puzzle, const Solution& entries,
                                  std::uint64_t most, Budget& budget) {
  grid::Model filled = puzzle;  // NOLINT(cppcoreguidelines-slicing)
  filled.givens = entries;
  return native_solutions(puzzle, filled, {.count = most}, budget);
}

// Entries that no solution has together, of which none can be left out.
Explanation clashing_entries(const grid::Grid& puzzle, const Question& work, Budget& budget) {
  Explanation result{.verdict = Verdict::mistake, .state = work.state, .marks = work.marks};
  Solution entries = work.state;
  std::vector<std::string> names;
  for (int cell = 0; cell < puzzle.cell_count(); ++cell) {
    const int value = std::exchange(entries[cell], puzzle.givens[cell]);
    if (value == puzzle.givens[cell] || completions(puzzle, entries, 1, budget).empty()) continue;
    entries[cell] = value;
    result.wrong_cells.push_back({cell / puzzle.order, cell % puzzle.order});
    names.push_back(fmt::format("{} = {}", cell_name(cell, puzzle.order), value));
  }
  result.summary = fmt::format(
      "There is a mistake. The puzzle has several solutions, but none with {}.", in_words(names));
  return result;
}

// The values in braces, as in {135} or {1,3,12}.
Mask marks_in(std::string_view inside, int order, const Line& line) {
  Mask marks = 0;
  for (const std::string_view field : fields_of(inside))
    for (std::size_t at = 0; at<field.size(); at += order> 9 ? field.size() : 1)
      marks |=
          bit(line.integer(order > 9 ? field : field.substr(at, 1), "a pencil mark", 1, order) - 1);
  return marks;
}

// Signs, bars and the lines of boxes only repeat the puzzle.
void read_marked_row(const Line& line, int order, Question& work) {
  for (std::string_view rest = line.text; !rest.empty();) {
    std::size_t length = 1;
    if (rest[0] == '{') {
      length = rest.find('}') + 1;
      if (length == 0) line.fail("a brace is not closed");
      work.state.push_back(0);
      work.marks.push_back(marks_in(rest.substr(1, length - 2), order, line));
    } else if (is_digit(rest[0]) || rest[0] == '.' || rest[0] == '_') {
      if (order > 9 && is_digit(rest[0]))
        length = std::min(rest.find_first_not_of("0123456789"), rest.size());
      work.state.push_back(
          is_digit(rest[0]) ? line.integer(rest.substr(0, length), "an entry", 0, order) : 0);
      work.marks.push_back(0);
    } else if (!is_separator(rest[0]) && !contains("<>^vV|-+=", rest[0])) {
      line.fail("{} is no entry, blank, sign or pencil mark", excerpt(rest));
    }
    rest.remove_prefix(length);
  }
}

}  // namespace

Grid grid_at(const grid::Model& puzzle, const Solution& entries, const std::vector<Mask>& marks) {
  Grid grid = grid_with(puzzle, entries);
  for (int cell = 0; cell < std::ssize(marks); ++cell)
    for (const int value : Members(marks[cell] != 0 ? grid.domains[cell] & ~marks[cell] : 0))
      grid.remove({cell, value});
  return grid;
}

std::optional<Explanation> mistakes_against(const Solution& solution, const grid::Model& puzzle,
                                            const Question& work) {
  Explanation result{.verdict = Verdict::mistake, .state = work.state, .marks = work.marks};
  std::vector<std::string> claims;
  for (int cell = 0; cell < puzzle.cell_count(); ++cell) {
    const std::string name = cell_name(cell, puzzle.order);
    const int entry = work.state[cell];
    if (entry != 0 && entry != solution[cell])
      claims.push_back(
          puzzle.givens[cell] != 0
              ? fmt::format("{} is given as {}, and was copied as {}", name, solution[cell], entry)
              : fmt::format("{} is not {}", name, entry));
    else if (leaves_out(work.marks[cell], solution[cell]))
      claims.push_back(fmt::format("the pencil marks of {} leave out its value", name));
    else
      continue;
    result.wrong_cells.push_back({cell / puzzle.order, cell % puzzle.order});
  }
  if (claims.empty()) return std::nullopt;
  result.summary = fmt::format("There {} {}: {}.", claims.size() == 1 ? "is" : "are",
                               counted(claims.size(), "mistake"), in_words(claims));
  return result;
}

// No search takes pencil marks, so those are judged only if the solutions are few enough to list.
std::optional<Explanation> mistakes_among_many(const grid::Grid& puzzle, const Question& work,
                                               std::vector<Solution>& solutions, Budget& budget) {
  constexpr std::uint64_t most_listed = 2000;
  Solution as_given = work.state;
  for (int cell = 0; cell < puzzle.cell_count(); ++cell)
    if (puzzle.givens[cell] != 0) as_given[cell] = puzzle.givens[cell];
  if (as_given != work.state)
    return mistakes_against(as_given, puzzle,
                            {.state = work.state, .marks = std::vector<Mask>(as_given.size())});

  const bool has_marks = std::ranges::count(work.marks, 0) < std::ssize(work.marks);
  const std::vector<Solution> all =
      completions(puzzle, work.state, has_marks ? most_listed : 2, budget);
  if (all.empty()) return clashing_entries(puzzle, work, budget);
  solutions = all;
  if (all.size() < most_listed)
    std::erase_if(solutions, [&](const Solution& own) { return !agrees_with_marks(own, work); });
  solutions.resize(std::min<std::size_t>(solutions.size(), 2));
  if (!solutions.empty()) return std::nullopt;
  Explanation result = mistakes_against(all[0], puzzle, work).value();
  if (all.size() > 1)
    result.summary =
        "There is a mistake: no solution agrees with all the pencil marks. One does if the marked "
        "cells get more.";
  return result;
}

std::optional<Question> read_pencil_marks(const grid::Grid& puzzle, Lines lines,
                                          Budget& /*budget*/) {
  const auto has_marks = [](const Line& line) {
    const std::size_t brace = line.text.find('{');
    const std::string_view after =
        brace == std::string_view::npos ? "" : trim(line.text.substr(brace + 1));
    return !after.empty() && (is_digit(after[0]) || after[0] == '}');
  };
  std::vector<Line> rows;
  while (const auto line = lines.next_content())
    if (const std::string_view start = line->content();
        start[0] != '`' && !(start.size() > 1 && is_letter(start[0]) && is_letter(start[1])))
      rows.push_back(*line);
  if (std::ranges::none_of(rows, has_marks) || puzzle.order > largest_explained_order)
    return std::nullopt;
  Question work;
  for (const Line& line : rows) {
    read_marked_row(line, puzzle.order, work);
    if (work.state.size() % puzzle.order != 0)
      line.fail("a row must have {}; write a blank as a dot", counted(puzzle.order, "cell"));
  }
  if (std::ssize(work.state) != puzzle.cell_count())
    lines.here().fail("the state has {} cells, and a grid of order {} has {}", work.state.size(),
                      puzzle.order, puzzle.cell_count());
  return work;
}

}  // namespace puzzlesat::explain
