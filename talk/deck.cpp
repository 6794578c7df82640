#include "talk/deck.hpp"

#include "base/escape.hpp"
#include "base/html.hpp"
#include "draw/assets.hpp"
#include "solve/catalogue.hpp"
#include "system/output.hpp"
#include "talk/assets.hpp"

namespace puzzlesat::talk {
namespace {

draw::Scene scene_of(const Instance& instance, const Solution* solution) {
  return solve::kind_of(*instance.puzzle).painter(*instance.puzzle, solution, instance.labels);
}

std::string figure(const std::string& image, std::string_view caption) {
  return fmt::format(
      "<figure class=\"picture\"><div>{}</div><figcaption>{}</figcaption></figure>\n", image,
      escape_html(caption));
}

}  // namespace

void Deck::add(const Slide& slide) {
  const std::string own_formula = request.formula && section_ == "hardness"
                                      ? " --formula " + shell_word(request.formula->path)
                                      : "";
  const std::string command =
      slide.command.empty()
          ? fmt::format("puzzlesat talk --only {}{} --out {}", section_, own_formula, section_)
          : slide.command;
  const std::string link =
      slide.data_file.empty() ? "" : fmt::format("<a href=\"{0}\">{0}</a>", slide.data_file);
  ++count_;
  slides_ += fmt::format(
      "<section class=\"{}\">\n<h2>{}</h2>\n<div class=\"panels\">\n{}</div>\n<footer><code>{}</"
      "code>{}<span>{}</span></footer>\n</section>\n",
      slide.layout, escape_html(slide.title), join(slide.panels, ""), escape_html(command), link,
      count_);
}

std::string Deck::save(const std::string& name, const Table& table) const {
  save_file(name + ".csv", table.to_csv());
  return name + ".csv";
}

void Deck::save_file(const std::string& name, std::string_view text) const {
  write_file(request.folder + '/' + name, text);
}

std::string Deck::plot_panel(compare::Plot plot, const Table& fallback) {
  plot.is_for_slide = true;
  std::string problem;
  if (const auto svg = draw_plot(plot, request.folder + "/plots", problem))
    return figure(html_image(*svg, plot.y_label + " against " + plot.x_label), {});
  if (!has_complained_) on_note_(problem + " The slides show tables in their place.");
  has_complained_ = true;
  return "<div class=\"text small\">" + fallback.to_html() + "</div>\n";
}

std::string Deck::page() const {
  return html_page("How hard is a puzzle?",
                   std::string(draw::assets::player_css) + std::string(assets::deck_css), slides_,
                   std::string(draw::assets::player_js) + std::string(assets::deck_js));
}

std::string say(std::string_view text) { return "<p>" + escape_html(text) + "</p>\n"; }

std::string say(Basis basis, std::string_view text) {
  constexpr std::array names{"proved", "cited", "measured", "assumed"};
  return fmt::format("<p><b class=\"{0}\">{0}</b> {1}</p>\n", names[static_cast<int>(basis)],
                     escape_html(text));
}

std::string text_panel(const std::vector<std::string>& paragraphs) {
  return "<div class=\"text\">\n" + join(paragraphs, "") + "</div>\n";
}

std::string picture_panel(const Instance& instance, const Solution* solution,
                          std::string_view caption) {
  return figure(html_image(still_svg(scene_of(instance, solution), instance.name), instance.name),
                caption);
}

std::string player_panel(const Instance& instance, const Solution& solution) {
  return player_element(scene_of(instance, &solution), instance.name);
}

}  // namespace puzzlesat::talk
