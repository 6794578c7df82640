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
    captions += "<li>" + escape_html(caption) + "</li>";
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
<ol hidden>{}</ol>
</figure>
)",
                     svg_element(scene, title, content), scene.last_step(),
                     escape_html(scene.captions[0]), captions);
}

std::string player_page(const Scene& scene, std::string_view title) {
  return html_page(title, std::string(assets::player_css) + std::string(assets::page_css),
                   fmt::format("<h1>{}</h1>\n{}<p>Keys: &larr; &rarr; step, Home and End jump, + "
                               "and &minus; zoom. Drag to move the board.</p>\n",
                               escape_html(title), player_element(scene, title)),
                   std::string(assets::player_js) + std::string(assets::page_js));
}

}  // namespace puzzlesat::draw
