#include "puzzles/futoshiki/futoshiki.hpp"

#include "draw/painters.hpp"
#include "draw/shapes.hpp"

namespace puzzlesat::draw {
namespace {

constexpr int gap = 20;
constexpr int pitch = cell_size + gap;

}  // namespace

// Each step fills one row. Givens are bold on grey, and found values blue on white.
Scene paint_futoshiki(const futoshiki::Futoshiki& puzzle, const Solution* solution,
                      const std::vector<std::string>& /*labels*/) {
  const int n = puzzle.order;
  require_drawable(static_cast<double>(puzzle.signs.size()));
  const auto centre = [&](int cell) {
    return Spot{cell % n * pitch + cell_size / 2, cell / n * pitch + cell_size / 2};
  };
  const int side = n * pitch - gap;
  Scene scene{{-6, -6, side + 12, side + 12}, {}, {"The puzzle"}};

  std::string grid;
  for (int cell = 0; cell < n * n; ++cell) {
    const int given = puzzle.givens[cell];
    grid += rectangle({cell % n * pitch, cell / n * pitch, cell_size, cell_size},
                      paint(given != 0 ? "#e3e6ea" : "#fff", ink), 3);
    if (given != 0)
      grid += R"(<g font-weight="bold">)" + text(centre(cell), std::to_string(given), 24) + "</g>";
  }
  for (const auto [smaller, greater] : puzzle.signs) {
    const Spot low = centre(smaller);
    const Spot high = centre(greater);
    if (std::abs(low.x - high.x) + std::abs(low.y - high.y) == pitch) {
      grid += chevron({(low.x + high.x) / 2, (low.y + high.y) / 2}, low.x - high.x, low.y - high.y,
                      7, ink);
    } else {  // A sign between distant cells has no gap to stand in, and is listed below the grid.
      const std::string words = to_string(Point{smaller / n, smaller % n}) + " < " +
                                to_string(Point{greater / n, greater % n});
      grid += text({0, scene.box.height + 6}, words, 14, ink, "start");
      scene.box.height += 20;
    }
  }
  scene.layers.push_back({grid});

  for (int row = 0; solution != nullptr && row < n; ++row) {
    std::string values;
    for (int cell = row * n; cell < (row + 1) * n; ++cell)
      if (puzzle.givens[cell] == 0)
        values += text(centre(cell), std::to_string((*solution)[cell]), 24, accent);
    scene.layers.push_back({values, row + 1});
    scene.captions.push_back(fmt::format("Row {} of {}", row + 1, n));
  }
  return scene;
}

}  // namespace puzzlesat::draw
