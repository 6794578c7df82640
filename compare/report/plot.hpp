#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace puzzlesat::compare {

struct Series {
  std::string label;
  std::vector<std::pair<double, double>> points;
  int style = 0;  // Series of one style look alike in all plots. Those below 0 are grey.
  std::map<double, std::pair<double, double>> intervals;  // For error bars, by x.
};

struct Plot {
  enum class Marks { lines, points, lines_and_points };

  std::string name;  // Of its files; letters, digits and dashes.
  std::string title;
  std::string x_label;
  std::string y_label;
  Marks marks = Marks::lines_and_points;
  bool log_x = false;
  bool log_y = true;
  bool has_diagonal = false;
  bool is_for_slide = false;  // Large type.
  std::vector<Series> series;
  bool is_share = false;                  // The y axis runs from 0 to 1.
  std::map<double, std::string> x_names;  // For an x axis of words.
  bool x_is_time = false;                 // Its marks then have units.
  bool y_is_time = false;
  std::vector<double> crossings;  // Each gets an upright line.
};

// Writes the plot's data and script to `folder` and has gnuplot make its SVG and PDF there. Returns
// the SVG; or nothing, with the cause in `problem`, if there is no data or gnuplot is missing or
// fails.
std::optional<std::string> draw_plot(const Plot& plot, const std::string& folder,
                                     std::string& problem);

}  // namespace puzzlesat::compare
