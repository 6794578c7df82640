#include "tests/support/support.hpp"

#include <filesystem>

#include "base/escape.hpp"
#include "kinds/engines/built_in.hpp"
#include "puzzles/reader.hpp"
#include "system/output.hpp"
#include "system/process.hpp"

namespace puzzlesat::test {

Instance parse(const std::string& text) {
  const std::unique_ptr<Text> source = text_of("test", text);
  std::optional<Instance> instance =
      InstanceReader(Lines(*source), all_formats(), {}, {}, quick_counter(limits_for())).next();
  if (!instance) fail("test: there is no puzzle in it");
  return *instance;
}

std::string refusal_of(const std::string& text) {
  try {
    parse(text);
    return "";
  } catch (const Error& error) {
    return error.what();
  }
}

Outcome solve(const Puzzle& puzzle, const std::string& engine, Goal goal) {
  return solve::AnyEngine(engine).solve(puzzle, goal, limits_for());
}

std::vector<std::string> Ran::lines() const {
  std::vector<std::string> all = split(out, '\n');
  all.pop_back();
  return all;
}

InFolder::InFolder() : folder_(std::filesystem::temp_directory_path() / "puzzlesat-test-XXXXXX") {
  if (mkdtemp(folder_.data()) == nullptr) fail_with_errno("make", folder_);
}

InFolder::~InFolder() { std::filesystem::remove_all(folder_); }

void InFolder::write(const std::string& name, const std::string& text) const {
  write_file(path(name), text);
  if (text.starts_with("#!"))
    std::filesystem::permissions(path(name), std::filesystem::perms::owner_all);
}

std::string InFolder::read(const std::string& name) const { return read_file(path(name)); }

Ran InFolder::run(const std::string& command) const {
  Ran ran{};
  Budget budget({.seconds = 300});
  const Exit exit = run_program(
      {.arguments = {"bash", "-c",
                     fmt::format("PATH={}:$PATH; {}", shell_word(PUZZLESAT_BINARY_DIR), command)},
       .folder = folder_,
       .on_output = [&](std::string_view piece) { ran.out += piece; }},
      budget);
  ran.code = exit.signal != 0 ? 128 + exit.signal : exit.code;
  ran.err = exit.errors;
  return ran;
}

void InFolder::expect(const std::string& command, int code, const std::string& words) const {
  const Ran ran = run(command);
  EXPECT_EQ(ran.code, code) << command << '\n' << ran.out << ran.err;
  EXPECT_THAT(ran.out + ran.err, HasSubstr(words)) << command;
}

}  // namespace puzzlesat::test
