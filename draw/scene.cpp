#include "draw/scene.hpp"

#include "base/escape.hpp"
#include "base/html.hpp"
#include "draw/assets.hpp"
#include "draw/shapes.hpp"

namespace puzzlesat::draw {
namespace {

std::string svg_element(const Scene& scene, std::string_view title, const std::string& content) {
  constexpr double longest_side = 1600;  // Pixels. A viewer can zoom in from there.
  const auto [left, top, width, height] = scene.box;
  const double scale = std::min(1.0, longest_side / std::max(width, height));
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}" width="{:.0f}" height="{:.0f}" role="img" )"
      R"(font-family="Helvetica, Arial, 'DejaVu Sans', sans-serif" stroke-linejoin="round">)"
      "\n<title>{}</title>\n{}\n{}</svg>\n",
      left, top, width, height, std::max(1.0, width * scale), std::max(1.0, height * scale),
      escape_html(title), rectangle(scene.box, paint("#fff")), content);
}

std::string escape_lines(const std::string& text) {
  std::vector<std::string> lines = split(text, '\n');
  for (std::string& line : lines) line = escape_html(line);
  return join(lines, "\n");
}

}  // namespace

// Each takes about 200 bytes, and a browser needs minutes for a million.
void require_drawable(double shapes) {
  constexpr double most_shapes = 500'000;
  if (shapes > most_shapes)
    fail("the puzzle is too large to draw: it would take {} shapes, and the limit is {}",
         with_commas(static_cast<std::uint64_t>(shapes)),
         with_commas(static_cast<std::uint64_t>(most_shapes)));
}

std::string still_svg(const Scene& scene, std::string_view title) {
  std::string content;
  for (const Layer& layer : scene.layers)
    if (layer.is_in_summary) content += layer.svg + '\n';
  return svg_element(scene, title, content);
}

std::string step_svg(const Scene& scene, int step, std::string_view title) {
  std::string content;
  for (const Layer& layer : scene.layers)
    if (layer.first_step != Layer::no_step && layer.first_step <= step && step <= layer.last_step)
      content += layer.svg + '\n';
  return svg_element(scene, title, content);
}

std::string player_element(const Scene& scene, std::string_view title) {
  std::string content;
  for (const Layer& layer : scene.layers) {
    if (layer.first_step == 0 && layer.last_step == INT_MAX)
      content += layer.svg + '\n';
    else if (layer.first_step != Layer::no_step)
      content += fmt::format("<g data-first=\"{}\" data-last=\"{}\"{}>{}</g>\n", layer.first_step,
                             std::min(layer.last_step, scene.last_step()),
                             layer.first_step > 0 ? R"( display="none")" : "", layer.svg);
  }
  std::string captions;
  for (const std::string& caption : scene.captions)
    captions += "<li>" + escape_lines(caption) + "</li>";
  std::string legend;
  for (const auto& [svg, meaning] : scene.legend)
    legend +=
        fmt::format(R"(<span><svg viewBox="-4 -4 {0} {0}" aria-hidden="true">{1}</svg>{2}</span>)",
                    cell_size + 8, svg, escape_html(meaning));
  return fmt::format(R"(<figure class="player" data-step="0">
<div class="stage">{}</div>
<div class="controls">
<button data-action="first" aria-label="First step">|&lt;</button>
<button data-action="back" aria-label="Previous step">&lt;</button>
<button data-action="forward" aria-label="Next step">&gt;</button>
<button data-action="last" aria-label="Last step">&gt;|</button>
<input type="range" min="0" max="{}" value="0" aria-label="Step">
<button data-action="out" class="zoom" aria-label="Zoom out">&minus;</button>
<button data-action="in" class="zoom" aria-label="Zoom in">+</button>
</div>
<figcaption aria-live="polite">{}</figcaption>
<div class="legend">{}</div>
<ol start="0">{}</ol>
</figure>
)",
                     svg_element(scene, title, content), scene.last_step(),
                     escape_lines(scene.captions[0]), legend, captions);
}

std::string player_page(const std::vector<Scene>& scenes, std::string_view title) {
  std::string players;
  for (const Scene& scene : scenes) players += player_element(scene, title);
  return html_page(title, std::string(assets::player_css) + std::string(assets::page_css),
                   fmt::format("<h1>{}</h1>\n<main>{}</main>\n<p>Swipe or press &larr; &rarr; to "
                               "step. Home and End jump, + and &minus; zoom.</p>\n",
                               escape_html(title), players),
                   std::string(assets::player_js) + std::string(assets::page_js));
}

std::string worksheet_page(const std::vector<Exercise>& exercises) {
  std::string puzzles;
  std::string key;
  int number = 0;
  for (const auto& [name, puzzle, solution] : exercises) {
    ++number;
    const auto figure = [&, caption = escape_html(name)](const std::string& content) {
      return fmt::format("<figure><figcaption>{}. {}</figcaption>\n{}</figure>\n", number, caption,
                         content);
    };
    puzzles += figure(still_svg(puzzle, name));
    key += figure(solution ? still_svg(*solution, name) : "<p>There is no solution.</p>");
  }
  return html_page("Puzzles", assets::sheet_css,
                   fmt::format("<section><h1>Puzzles</h1>\n{}</section>\n"
                               "<section class=\"key\"><h1>Key</h1>\n{}</section>\n",
                               puzzles, key),
                   "");
}

}  // namespace puzzlesat::draw
