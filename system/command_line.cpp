#include "system/command_line.hpp"

#include <boost/spirit/home/x3.hpp>
#include <filesystem>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "system/file.hpp"

namespace puzzlesat {

std::optional<std::string> find_program(const std::string& name, const std::string& folder) {
  const char* const path = std::getenv("PATH");
  const std::vector<std::string> places =
      contains(name, '/') ? std::vector{folder} : split(path != nullptr ? path : "", ':');
  for (const std::filesystem::path place : places)
    if (is_executable(place / name)) return std::filesystem::absolute(place / name);
  return std::nullopt;
}

std::string own_program() { return std::filesystem::read_symlink(running_image); }

// Boost's split_unix would drop an empty word, and end "it's" at its apostrophe.
std::vector<std::string> split_command(std::string_view command) {
  namespace x3 = boost::spirit::x3;
  const auto piece = x3::rule<class Piece, std::string>() = ('"' >> *~x3::char_('"') >> '"') |
                                                            ('\'' >> *~x3::char_('\'') >> '\'') |
                                                            +~x3::char_(" \t'\"");
  const auto word = x3::rule<class Word, std::vector<std::string>>() = +piece;
  const auto gap = x3::omit[*x3::char_(" \t")];
  std::vector<std::string> words;
  const auto add_word = [&](const auto& context) { words.push_back(join(x3::_attr(context), "")); };
  const bool is_whole =
      x3::parse(command.begin(), command.end(), gap >> *(word[add_word] >> gap) >> x3::eoi);
  if (!is_whole) fail("a quote is not closed in the command {}", excerpt(command));
  return words;
}

}  // namespace puzzlesat
