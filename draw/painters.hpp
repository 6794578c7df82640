#pragma once

#include "draw/scene.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"
#include "puzzles/planks/planks.hpp"
#include "puzzles/tipover/tipover.hpp"

// `solution` has been checked, or is null. `labels` are as in Instance.
namespace puzzlesat::draw {

Scene paint_futoshiki(const futoshiki::Futoshiki& puzzle, const Solution* solution,
                      const std::vector<std::string>& labels);
Scene paint_tipover(const tipover::TipOver& board, const Solution* solution,
                    const std::vector<std::string>& labels);
Scene paint_planks(const planks::Planks& puzzle, const Solution* solution,
                   const std::vector<std::string>& labels);

}  // namespace puzzlesat::draw
