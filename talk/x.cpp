#include "talk/talk.hpp"
namespace puzzlesat::talk {
std::vector<std::string> section_names() { return {}; }
std::string write_talk(const Request&, const NoteSink&, const std::function<void()>&) { return ""; }
}  // namespace puzzlesat::talk
