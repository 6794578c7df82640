#include "kinds/model_check.hpp"

#include "encoder/grid/foreign_cnf.hpp"
#include "kinds/engines/engine.hpp"
#include "native/grid/engines.hpp"

namespace puzzlesat {
namespace {

// Ends the listing.
struct Excluded {
  Solution solution;
};

Judgement compare_models_with_solutions(const grid::Grid& puzzle, encoder::ForeignCnf& formula,
                                        Limits limits) {
  Job listing({.count = all_solutions}, limits);
  listing.on_solution = [&](const Solution& solution) {
    if (const auto fault = fault_of(puzzle, solution)) throw WrongAnswer(*fault);
    if (!formula.allows(solution, listing)) throw Excluded{solution};
  };
  bool has_no_extra = false;
  try {
    if (const auto extra = formula.find_extra(listing))
      return {.validity = Validity::invalid,
              .reason = "the formula allows a grid that the rules forbid: " + extra->fault,
              .extra = extra->grid};
    has_no_extra = true;
    native::solve_tuned(puzzle, listing);
  } catch (const Excluded& excluded) {
    return {.validity = Validity::invalid,
            .reason = "the formula excludes a solution of the puzzle",
            .missing = excluded.solution};
  } catch (const Undecided& limit) {
    if (!has_no_extra)
      return {
          Validity::undecided,
          fmt::format("{} before it was known whether the formula allows too much", limit.what())};
    return {Validity::undecided, fmt::format("every model is a solution, and the formula allows "
                                             "the first {}; {} before all were tried",
                                             counted(listing.count, "solution"), limit.what())};
  }
  if (listing.count == 0)
    return {Validity::valid, "the formula has no model, and the puzzle no solution"};
  return {Validity::valid, fmt::format("the formula's models are just the puzzle's {}",
                                       counted(listing.count, "solution"))};
}

}  // namespace

Judgement judge_grid_encoding(const grid::Grid& puzzle, Lines& dimacs, Lines* map, Limits limits) {
  encoder::ForeignCnf formula(puzzle, dimacs, map);
  Judgement judgement = compare_models_with_solutions(puzzle, formula, limits);
  if (!formula.guessed_numbering().empty())
    judgement.reason += fmt::format(
        " (variable {} is taken to say that row r, column c holds v{})",
        formula.guessed_numbering(),
        judgement.validity == Validity::invalid ? "; --map gives another numbering" : "");
  return judgement;
}

}  // namespace puzzlesat
