#include "compare/report/plot.hpp"

#include <array>
#include <cmath>
#include <filesystem>

#include "base/escape.hpp"
#include "base/strings.hpp"
#include "base/table.hpp"
#include "base/unicode.hpp"
#include "system/output.hpp"
#include "system/process.hpp"

namespace puzzlesat::compare {
namespace {

// Okabe and Ito's colours, which the colour-blind can tell apart, and then some of Tol's. Dashes
// and marks do it in print.
constexpr std::array colours{"#0072B2", "#D55E00", "#009E73", "#000000", "#CC79A7", "#E69F00",
                             "#56B4E9", "#882255", "#999933", "#332288", "#8C510A"};
constexpr std::array greys{"#222222", "#666666", "#999999"};
constexpr std::array point_types{7, 5, 9, 13, 11, 6, 4, 8};
constexpr int characters_per_row = 74;

// A long name goes on over further entries of the legend.
std::vector<std::string> legend_lines(const std::string& label) {
  constexpr std::size_t width = characters_per_row - 8;
  const std::u32string characters = characters_of(label);
  std::vector<std::string> lines;
  for (std::size_t at = 0; at == 0 || at < characters.size(); at += width)
    lines.push_back(to_utf8(characters.substr(at, width)));
  return lines;
}

// The legend under a plot has as many columns as fit.
int legend_rows_of(const Plot& plot) {
  int longest = 0;
  int entries = 0;
  for (const Series& series : plot.series)
    for (const std::string& line : legend_lines(series.label)) {
      longest = std::max(longest, character_count(line));
      ++entries;
    }
  const int columns = std::max(1, characters_per_row / (longest + 8));
  return longest == 0 ? 0 : (entries + columns - 1) / columns;
}

// gnuplot runs `commands` and expands @macros in its strings, so such characters go in as octal
// escapes. Its SVG would pass "&#x" on as an entity.
std::string plot_string(std::string_view text) {
  std::string safe = "\"";
  for (const char c : replaced(printable(text), "&#", "& #"))
    safe += contains("`@'\"\\<>&$#;", c) ? fmt::format("\\{:03o}", c) : std::string(1, c);
  return safe + '"';
}

// A round number needs no zeros after its last digit.
std::string plain_number(double value) {
  std::string text = number_cell(value).text;
  while (value < 1 && text.ends_with('0')) text.pop_back();
  return text;
}

// A range of a few powers of ten is marked at 1, 2 and 5 of each.
std::string logarithmic_tics(double least, double most, bool is_time) {
  const double decades = std::log10(most / least);
  const std::vector<double> steps = decades < 0.6   ? std::vector<double>{1, 1.5, 2, 3, 4, 5, 7}
                                    : decades < 2.5 ? std::vector<double>{1, 2, 5}
                                                    : std::vector<double>{1};
  std::vector<std::string> tics;
  for (int power = static_cast<int>(std::floor(std::log10(least))); std::pow(10, power) <= most;
       ++power)
    for (const double step : steps) {
      const double value = step * std::pow(10, power);
      tics.push_back(fmt::format(
          "{} {:.3g}",
          plot_string(is_time ? duration_text(value * (1 + 1e-9)) : plain_number(value)), value));
    }
  return join(tics, ", ");
}

// Gnuplot cannot scale an axis whose values are all the same.
std::string axis_settings(char axis, bool is_logarithmic, bool is_time, double least, double most) {
  if (is_logarithmic) {
    const double factor = std::max(std::pow(most / least, 0.04), 1.25);
    return fmt::format(
        "set logscale {0}\nset {0}range [{1:.4g}:{2:.4g}]\nset {0}tics noenhanced ({3})\n", axis,
        least / factor, most * factor, logarithmic_tics(least / factor, most * factor, is_time));
  }
  const double margin = most > least ? (most - least) / 25 : 1;
  const bool is_short_count =
      most - least <= 8 && least == std::floor(least) && most == std::floor(most) && most > 1;
  return fmt::format("set {0}range [{1}:{2}]\n{3}", axis, least - margin, most + margin,
                     is_short_count ? fmt::format("set {}tics 1\n", axis) : "");
}

std::string axes_for(const Plot& plot) {
  std::array least{forever, forever};
  std::array most{-forever, -forever};
  for (const Series& series : plot.series)
    for (const auto& [x, y] : series.points) {
      least = {std::min(least[0], x), std::min(least[1], y)};
      most = {std::max(most[0], x), std::max(most[1], y)};
    }
  for (const Series& series : plot.series)
    for (const auto& [x, interval] : series.intervals) {
      least[1] = std::min(least[1], interval.first);
      most[1] = std::max(most[1], interval.second);
    }
  if (plot.is_share) {
    least[1] = 0;
    most[1] = 1;
  }
  std::vector<std::string> names;
  for (const auto& [x, name] : plot.x_names)
    names.push_back(fmt::format("{} {}", plot_string(name), x));
  if (plot.has_diagonal) {
    least.fill(std::min(least[0], least[1]));
    most.fill(std::max(most[0], most[1]));
  }
  return axis_settings('x', plot.log_x, plot.x_is_time, least[0], most[0]) +
         axis_settings('y', plot.log_y, plot.y_is_time, least[1], most[1]) +
         (names.empty() ? "" : fmt::format("set xtics noenhanced ({})\n", join(names, ", ")));
}

std::string script_for(const Plot& plot) {
  std::vector<std::string> curves;
  std::string crossings;
  const std::string guide = "dashtype 2 linecolor rgb '#777777'";
  for (const double x : plot.crossings)
    crossings += fmt::format("set arrow from {0}, graph 0 to {0}, graph 1 nohead {1}\n", x, guide);
  if (plot.is_share) curves.push_back("0.5 notitle with lines " + guide);
  if (plot.has_diagonal) curves.push_back("x notitle with lines " + guide);
  for (int index = 0; index < std::ssize(plot.series); ++index) {
    const Series& series = plot.series[index];
    const std::size_t style = series.style >= 0 ? series.style : -1 - series.style;
    const char* const colour =
        series.style >= 0 ? colours[style % colours.size()] : greys[style % greys.size()];
    if (!series.intervals.empty())
      curves.push_back(fmt::format(
          "'{}.dat' index {} using 1:2:3:4 notitle with yerrorbars linecolor rgb '{}' pointsize 0",
          plot.name, index, colour));
    const bool has_lines = plot.marks != Plot::Marks::points;
    const bool has_points = plot.marks != Plot::Marks::lines || series.points.size() < 30;
    const std::vector<std::string> label = legend_lines(series.label);
    std::string curve = fmt::format(
        "'{}.dat' index {} title {} noenhanced with {}{} linecolor rgb '{}'", plot.name, index,
        plot_string(label[0]), has_lines ? "lines" : "", has_points ? "points" : "", colour);
    if (has_lines)
      curve += fmt::format(" linewidth {} dashtype {}", plot.is_for_slide ? 3 : 2,
                           has_points ? 1 : style % 5 + 1);
    if (has_points)
      curve += fmt::format(" pointtype {} pointsize {}", point_types[style % point_types.size()],
                           plot.is_for_slide ? 1.1 : 0.6);
    curves.push_back(curve);
    for (const std::string& more : std::span(label).subspan(1))
      curves.push_back(
          fmt::format("keyentry title {} noenhanced with points pointsize 0", plot_string(more)));
  }
  // The picture grows with its legend, so that the plot keeps its size.
  const int legend_rows = legend_rows_of(plot);
  const int height = 480 + 23 * legend_rows;
  // Left to itself, gnuplot gives a legend in large type far too much room.
  const std::string key = plot.is_for_slide
                              ? fmt::format(
                                    "at screen 0.55, screen 0.99 center top horizontal maxcols 3 "
                                    "width -1\nset tmargin {}\nset rmargin 2\nset key",
                                    plot.series.size() > 3 ? 4 : 3)
                              : fmt::format(
                                    "at screen 0.5, screen 0.005 center bottom vertical maxrows "
                                    "{}\nset bmargin at screen {:.3f}\nset key",
                                    std::max(legend_rows, 1), 1 - 405.0 / height);
  return fmt::format(
      R"(# Run gnuplot on this file, in this folder, to draw the plot again.
set encoding utf8
set title {1} noenhanced
set xlabel {2} noenhanced
set ylabel {3} noenhanced
set grid linecolor rgb '#cccccc'
set key {8} Left reverse samplen 1.5
{4}set terminal svg size {5} dynamic font 'sans-serif,{6}' background 'white'
set output '{0}.svg'
plot {7}
set terminal pdfcairo size 12cm,{9:.1f}cm font 'sans-serif,10'
set output '{0}.pdf'
replot
)",
      plot.name, plot_string(plot.title), plot_string(plot.x_label), plot_string(plot.y_label),
      axes_for(plot) + crossings, plot.is_for_slide ? "680,560" : fmt::format("660,{}", height),
      plot.is_for_slide ? 24 : 15, join(curves, ", \\\n     "), key, 12.0 * height / 660);
}

// Leaves out what the axes cannot show.
Plot drawable(Plot plot) {
  for (Series& series : plot.series)
    std::erase_if(series.points, [&](const auto& point) {
      return !std::isfinite(point.first + point.second) || (plot.log_x && point.first <= 0) ||
             (plot.log_y && point.second <= 0);
    });
  std::erase_if(plot.series, [](const Series& series) { return series.points.empty(); });
  return plot;
}

}  // namespace

std::optional<std::string> draw_plot(const Plot& whole_plot, const std::string& folder,
                                     std::string& problem) {
  const Plot plot = drawable(whole_plot);
  const std::string stem = folder + '/' + plot.name;
  make_folder(folder);
  for (const char* ending : {".svg", ".pdf"})
    std::filesystem::remove(stem + ending);  // They would be out of date.
  if (plot.series.empty()) return std::nullopt;
  std::string data;
  for (const Series& series : plot.series) {
    data += fmt::format("# {}: {}, {}\n", plot_string(series.label), plot_string(plot.x_label),
                        plot_string(plot.y_label));
    for (const auto& [x, y] : series.points) {
      data += fmt::format("{:.9g} {:.9g}", x, y);
      if (series.intervals.contains(x))
        data += fmt::format(" {:.9g} {:.9g}", series.intervals.at(x).first,
                            series.intervals.at(x).second);
      data += '\n';
    }
    data += "\n\n";
  }
  write_file(stem + ".dat", data);
  write_file(stem + ".gp", script_for(plot));

  if (!find_program("gnuplot")) {
    problem = "There are no plots, because gnuplot is not installed (on Debian: gnuplot-nox).";
    return std::nullopt;
  }
  Budget unlimited;
  const Exit exit = run_program(
      {.arguments = {"gnuplot", "--default-settings", plot.name + ".gp"}, .folder = folder},
      unlimited);
  if (exit.succeeded() && std::filesystem::exists(stem + ".svg")) return read_file(stem + ".svg");
  problem = "A plot is missing, because gnuplot " + exit.description();
  return std::nullopt;
}

}  // namespace puzzlesat::compare
