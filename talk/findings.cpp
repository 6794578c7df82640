#include "talk/findings.hpp"

#include "draw/shapes.hpp"

namespace puzzlesat::talk {

void Findings::run(const Experiment& experiment) {
  prefix_ = std::string(experiment.name) + '-';
  experiment.run(*this);
}

void Findings::add_picture(const std::string& key, Picture picture) {
  save_file("pictures/" + prefix_ + key + ".svg", picture.svg);
  pictures[prefix_ + key] = std::move(picture);
}

void Findings::add_still(const std::string& key, const draw::Scene& scene) {
  add_picture(key, {still_svg(scene, prefix_ + key)});
}

void Findings::add_player(const std::string& key, const draw::Scene& scene) {
  add_picture(key, {still_svg(scene, prefix_ + key), scene});
}

void Findings::add_story(const std::string& key, const draw::Scene& scene) {
  add_picture(key, {step_svg(scene, scene.last_step(), prefix_ + key), scene});
}

void Findings::add_plot(const std::string& key, compare::Plot plot, const Table& stand_in) {
  plot.is_for_slide = true;
  std::string problem;
  if (const auto svg = draw_plot(plot, request.folder + "/plots", problem))
    return add_picture(key, {*svg});
  if (!has_complained_) on_note_(problem + " The slides show tables in their place.");
  has_complained_ = true;
  const draw::Scene notice{{0, 0, 400, 60},
                           {{draw::text({200, 30}, "This plot needs gnuplot.", 24)}}};
  add_picture(key, {still_svg(notice, plot.name), std::nullopt, stand_in});
}

void Findings::save_table(const std::string& name, const Table& table) const {
  save_file(name + ".csv", table.to_csv());
}

void Findings::save_file(const std::string& name, std::string_view content) const {
  folder_.save(name, content);
}

}  // namespace puzzlesat::talk
