#pragma once

#include "draw/scene.hpp"

namespace puzzlesat::draw {

Scene paint_futoshiki(const Puzzle& puzzle, const Solution* solution,
                      const std::vector<std::string>& labels);
Scene paint_tipover(const Puzzle& puzzle, const Solution* solution,
                    const std::vector<std::string>& labels);
Scene paint_planks(const Puzzle& puzzle, const Solution* solution,
                   const std::vector<std::string>& labels);

}  // namespace puzzlesat::draw
