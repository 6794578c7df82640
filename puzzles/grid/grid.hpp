#pragma once

#include "puzzles/grid/model.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::grid {

// What the kinds of grid puzzle have in common. A Solution is the value of each cell.
class Grid : public Puzzle, public Model {
 public:
  int size() const final { return order; }
  std::optional<int> length(const Solution& /*solution*/) const final { return std::nullopt; }
  // As rows of numbers.
  void append_text(std::string& out, const Solution& solution,
                   const Presentation& how) const override;
  void write_json(JsonWriter& json, const Solution& solution) const final;
  Solution read_solution(Lines& lines) const final;
  Solution as_filled_in() const final { return givens; }

 protected:
  explicit Grid(Model model) : Model(std::move(model)) {}

  // An answer may come in these, and then in any notation of Futoshiki.
  virtual std::vector<const Format*> answer_formats() const { return {}; }
};

// The parts of a checker that several kinds need. Each returns the first rule that is broken.
// The size, the givens, and each value once in each row and column:
std::optional<std::string> broken_square(const Model& puzzle, const Solution& solution);
// For a solution that has passed that:
std::optional<std::string> broken_sign(const Model& puzzle, const Solution& solution);

// The members "givens" and "less" of the json format. These throw Error.
Model model_in(const Fields& fields);
Fields fields_of_model(const Model& model);
// Two cells from a row [r1, c1, r2, c2] of the table of that name, and back.
std::pair<int, int> cells_in(const std::vector<int>& row, int order, const std::string& key);
std::vector<int> row_for(int first, int second, int order);

}  // namespace puzzlesat::grid
