#pragma once

#include "draw/scene.hpp"
#include "explain/trace.hpp"
#include "puzzles/planks/planks.hpp"

namespace puzzlesat::draw {

// `answer` may be null, partial or wrong; a fault is marked. `labels` are as in Instance.
Scene paint_grid(const grid::Model& puzzle, const Solution* answer,
                 const std::vector<std::string>& labels);
Scene paint_tipover(const tipover::TipOver& board, const Solution* answer,
                    const std::vector<std::string>& labels);
Scene paint_planks(const planks::Planks& puzzle, const Solution* answer,
                   const std::vector<std::string>& labels);

Scene paint_grid_explanation(const grid::Model& puzzle, const explain::Explanation& explanation,
                             Budget& budget);
Scene paint_tipover_explanation(const tipover::TipOver& board,
                                const explain::Explanation& explanation, Budget& budget);
Scene paint_planks_explanation(const planks::Planks& puzzle,
                               const explain::Explanation& explanation, Budget& budget);

Scene paint_grid_trace(const grid::Model& puzzle, const explain::Trace& trace, Budget& budget);
Scene paint_tipover_trace(const tipover::TipOver& board, const explain::Trace& trace,
                          Budget& budget);

Scene paint_planks_trace(const planks::Planks& puzzle, const explain::Trace& trace, Budget& budget);

}  // namespace puzzlesat::draw
