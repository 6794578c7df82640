#pragma once

#include <map>

#include "base/table.hpp"
#include "compare/report/plot.hpp"
#include "draw/scene.hpp"
#include "talk/deck_folder.hpp"
#include "talk/talk.hpp"

namespace puzzlesat::talk {

class Findings;

struct Experiment {
  std::string_view name;
  void (*run)(Findings& findings);
};

// What the experiments found, for the slides to quote. Each finding is named EXPERIMENT-KEY.
class Findings {
 public:
  struct Picture {
    std::string svg;
    std::optional<draw::Scene> steps;  // If it is a player, `svg` sums it up.
    std::optional<Table> stand_in;     // For a plot that could not be drawn.
  };

  Findings(const Request& talk_request, DeckFolder& folder, NoteSink on_note)
      : request(talk_request), folder_(folder), on_note_(std::move(on_note)) {}

  void run(const Experiment& experiment);

  // These take the key alone.
  void add(const std::string& key, std::string text) { texts[prefix_ + key] = std::move(text); }
  void add(const std::string& key, Table table) { tables[prefix_ + key] = std::move(table); }
  void add_still(const std::string& key, const draw::Scene& scene);
  // Where these cannot play, a player shows all its steps at once, and a story its last step.
  void add_player(const std::string& key, const draw::Scene& scene);
  void add_story(const std::string& key, const draw::Scene& scene);
  void add_plot(const std::string& key, compare::Plot plot, const Table& stand_in);

  void save_table(const std::string& name, const Table& table) const;
  void save_file(const std::string& name, std::string_view content) const;

  const Request& request;
  std::map<std::string, std::string> texts;
  std::map<std::string, Table> tables;
  std::map<std::string, Picture> pictures;

 private:
  void add_picture(const std::string& key, Picture picture);

  DeckFolder& folder_;
  NoteSink on_note_;
  std::string prefix_;
  bool has_complained_ = false;
};

}  // namespace puzzlesat::talk
