#pragma once

#include <string>
#include <vector>

#include "base/table.hpp"
#include "compare/report/plot.hpp"
#include "talk/talk.hpp"

namespace puzzlesat::talk {

// Slides must keep apart how each thing on them is known.
enum class Basis { proved, cited, measured, assumed };

struct Slide {
  std::string title;
  std::vector<std::string> panels;  // HTML, side by side.
  std::string command;              // Empty for the command that makes its section again.
  std::string data_file;
  std::string layout = "even";  // A class of deck.css.
};

// The slides so far, and the folder that gets their data.
class Deck {
 public:
  Deck(const Request& talk_request, NoteSink on_note)
      : request(talk_request), on_note_(std::move(on_note)) {}

  void begin_section(std::string name) { section_ = std::move(name); }
  void add(const Slide& slide);

  // Saves a table as NAME.csv, and returns that file's name.
  std::string save(const std::string& name, const Table& table) const;
  void save_file(const std::string& name, std::string_view text) const;

  // A panel with the plot; without gnuplot, with the table.
  std::string plot_panel(compare::Plot plot, const Table& fallback);

  std::string page() const;

  const Request& request;

 private:
  NoteSink on_note_;
  std::string section_;
  std::string slides_;
  int count_ = 0;
  bool has_complained_ = false;
};

// Pieces of panels. All take plain text, and give HTML.
std::string say(std::string_view text);
std::string say(Basis basis, std::string_view text);
std::string text_panel(const std::vector<std::string>& paragraphs);

std::string picture_panel(const Instance& instance, const Solution* solution = nullptr,
                          std::string_view caption = {});
std::string player_panel(const Instance& instance, const Solution& solution);

}  // namespace puzzlesat::talk
