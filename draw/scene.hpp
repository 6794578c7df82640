#pragma once

#include <climits>
#include <string>
#include <vector>

#include "puzzles/puzzle.hpp"

namespace puzzlesat::draw {

// The side of a cell, in the units of a picture.
constexpr int cell_size = 40;

// Part of a picture that is there for some of the steps of a solution. Step 0 is the bare puzzle.
struct Layer {
  static constexpr int no_step = -1;  // For a layer of the summary alone.

  std::string svg;
  int first_step = 0;
  int last_step = INT_MAX;
  bool is_in_summary = true;  // Whether the one picture of the whole solution has it.
};

// A puzzle and its solution, ready to be shown as a still or step by step.
struct Scene {
  struct Box {
    int left;
    int top;
    int width;
    int height;
  };

  int last_step() const { return static_cast<int>(captions.size()) - 1; }

  Box box;
  std::vector<Layer> layers;          // From the back to the front.
  std::vector<std::string> captions;  // One a step.
};

// Throws Error if a picture of that many shapes would be too large for a viewer.
void require_drawable(double shapes);

// A standalone SVG document: the whole solution at a glance, or the puzzle if there is none.
std::string still_svg(const Scene& scene, std::string_view title);

// An element for a page that has player.css and player.js.
std::string player_element(const Scene& scene, std::string_view title);

// A page with one player.
std::string player_page(const Scene& scene, std::string_view title);

}  // namespace puzzlesat::draw
