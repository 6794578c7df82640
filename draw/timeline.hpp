#pragma once

#include <map>

#include "base/budget.hpp"
#include "draw/scene.hpp"

namespace puzzlesat::draw {

// Turns a picture for each step into layers, so that what stays from step to step is stored once.
class Timeline {
 public:
  Timeline(Scene& scene, Budget& budget) : scene_(scene), budget_(budget) {}

  // The shapes of the next step.
  void add(const std::vector<std::string>& shapes, std::string caption) {
    const int step = static_cast<int>(scene_.captions.size());
    scene_.captions.push_back(std::move(caption));
    for (const std::string& shape : shapes) {
      budget_.spend(10);
      const auto [known, is_new] = layer_of_.try_emplace(shape, scene_.layers.size());
      if (is_new || scene_.layers[known->second].last_step < step - 1) {
        known->second = scene_.layers.size();
        scene_.layers.push_back({shape, step});
      }
      scene_.layers[known->second].last_step = step;
    }
    require_drawable(static_cast<double>(scene_.layers.size()));
  }

 private:
  Scene& scene_;
  Budget& budget_;
  std::map<std::string, std::size_t> layer_of_;  // The latest of each shape.
};

}  // namespace puzzlesat::draw
