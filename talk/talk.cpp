#include "talk/talk.hpp"

#include <filesystem>

#include "system/file.hpp"
#include "talk/sections.hpp"

namespace puzzlesat::talk {
namespace {

struct Section {
  const char* name;
  void (*add)(Deck& deck);
};

constexpr std::array<Section, 7> sections{{{"puzzles", introduce_puzzles},
                                           {"ladder", climb_the_ladder},
                                           {"signs", test_the_halving_claim},
                                           {"sweep", sweep_the_clues},
                                           {"membership", show_membership},
                                           {"hardness", show_hardness},
                                           {"planks", show_planks}}};

}  // namespace

std::vector<std::string> section_names() {
  std::vector<std::string> names;
  names.reserve(sections.size());
  for (const Section& section : sections) names.emplace_back(section.name);
  return names;
}

std::string write_talk(const Request& request, const NoteSink& on_note,
                       const std::function<void()>& on_section) {
  const std::vector<std::string> names = section_names();
  if (request.only && std::find(names.begin(), names.end(), *request.only) == names.end())
    fail("there is no section {}; there are {}", excerpt(*request.only), join(names, ", "));
  make_folder(request.folder);
  Deck deck(request, on_note);
  for (const Section& section : sections) {
    if (request.only.value_or(section.name) != section.name) continue;
    deck.begin_section(section.name);
    section.add(deck);
    on_section();
  }
  deck.save_file("index.html", deck.page());
  return std::filesystem::path(request.folder) / "index.html";
}

}  // namespace puzzlesat::talk
