#include "system/interpreter.hpp"

#include <fstream>
#include <map>
#include <mutex>

#include "base/escape.hpp"
#include "base/strings.hpp"
#include "system/file.hpp"
#include "system/process.hpp"

namespace puzzlesat {
namespace {

namespace fs = std::filesystem;

// It first drops the current folder, where a student's file could pose as a module. It leaves
// sys.path unread, since `pip install -e` puts the teacher's own projects there.
constexpr const char* python_question = R"(import sys
sys.path = [folder for folder in sys.path if folder]
import sysconfig
print(sys.executable)
print(sys.prefix + '/pyvenv.cfg')
for name in 'stdlib', 'purelib', 'platlib': print(sysconfig.get_path(name)))";

// "python3.13t" gives "python".
std::string without_version(const fs::path& program) {
  const std::string name = program.filename();
  const std::size_t digit = std::min(name.find_first_of("0123456789"), name.size());
  const bool is_version = name.find_first_not_of("0123456789.t", digit) == std::string::npos;
  return is_version ? name.substr(0, digit) : name;
}

// The answer, if there is one, is the executable and then its parts, one to a line.
std::vector<std::string> question_for(const fs::path& program) {
  const std::string language = without_version(program);
  if (is_python(program)) return {"-E", "-s", "-c", python_question};
  if (language == "perl") return {"-T", "-l", "-e", "print for $^X, @INC"};
  if (language == "ruby") return {"-e", "puts RbConfig.ruby"};
  if (language == "node") return {"-p", "process.execPath"};
  if (language == "java") return {"-version"};
  if (language == "sh" || language == "bash") return {"-c", ":"};
  return {};
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::error_code if_there_is_none;
  return {fs::directory_iterator(folder, if_there_is_none), fs::directory_iterator()};
}

// The lines of ldd read "libz.so.1 => /lib/libz.so.1 (0x7f00)".
void add_shared_libraries(Interpreter& interpreter) {
  std::vector<std::string> words{"ldd", fs::canonical(interpreter.executable)};
  for (const fs::path& part : interpreter.parts)
    for (const fs::path& python_module : entries_of(part / "lib-dynload"))
      words.push_back(python_module);
  for (const std::string& line : split(ask_program({.arguments = words}).output, '\n')) {
    const std::size_t start = line.find('/');
    const std::size_t end = line.rfind(" (0x");
    if (start < end && end != std::string::npos)
      interpreter.parts.emplace_back(line.substr(start, end - start));
  }
}

// The folder above `bin` may be ~/.local or the home folder, so it is never a part as a whole.
void add_installation(Interpreter& interpreter) {
  const fs::path file = fs::canonical(interpreter.executable);
  const fs::path prefix = file.parent_path().parent_path();
  if (prefix == "/usr") return;
  std::vector<fs::path>& parts = interpreter.parts;
  std::error_code if_it_is_unreadable;
  const auto has = [&](const fs::path& part) {
    return fs::exists(prefix / part, if_it_is_unreadable);
  };
  // The folder `lib` of conda or of Java holds only what was installed, and is loaded from at will.
  if (has("lib/jvm.cfg")) parts.push_back(prefix / "conf");
  if (has("lib/jvm.cfg") || has("conda-meta")) {
    parts.push_back(prefix / "lib");
    return;
  }
  // One that has not named its parts has them under its own name, by custom.
  const fs::path name = without_version(file);
  if (parts.empty() && !name.empty() && file.parent_path().filename() == "bin" && has("lib" / name))
    parts = {prefix / "lib" / name, prefix / "share" / name};
  add_shared_libraries(interpreter);
}

Interpreter examined(const fs::path& program, const std::string& folder) {
  Interpreter interpreter{program, program, {}, question_for(program)};
  if (interpreter.question.empty()) interpreter.question = question_for(fs::canonical(program));
  if (!interpreter.question.empty()) {
    Launch launch{.arguments = interpreter.question, .folder = folder};
    launch.arguments.insert(launch.arguments.begin(), program);
    const ProgramReply reply = ask_program(launch);
    if (!reply.exit.succeeded()) throw BrokenInterpreter(program, reply.exit.description());
    for (const std::string& line : split(reply.output, '\n')) {
      if (!line.starts_with('/')) continue;
      if (interpreter.answer.empty())
        interpreter.answer = line;
      else
        interpreter.parts.emplace_back(line);
    }
    if (is_executable(interpreter.answer)) interpreter.executable = interpreter.answer;
  }
  add_installation(interpreter);
  return interpreter;
}

}  // namespace

BrokenInterpreter::BrokenInterpreter(const fs::path& program, std::string_view cause)
    : Error(fmt::format("the interpreter {} does not work: it {}", printable(program.string()),
                        cause)),
      name(program.filename()) {}

bool is_known_interpreter(const fs::path& program) { return !question_for(program).empty(); }

bool is_python(const fs::path& program) {
  const std::string language = without_version(program);
  return language == "python" || language == "pypy";
}

const Interpreter& examine_interpreter(const fs::path& program, const std::string& folder) {
  static std::mutex mutex;
  static std::map<std::pair<fs::path, fs::path>, Interpreter> known;
  const std::scoped_lock lock(mutex);
  const std::pair key{program, fs::canonical(folder)};
  if (!known.contains(key)) known.emplace(key, examined(program, folder));
  return known.at(key);
}

fs::path interpreter_named_in(const fs::path& script) {
  std::string start(256, '\n');  // Linux reads no more.
  std::ifstream(script).read(start.data(), std::ssize(start));
  if (!start.starts_with("#!")) return {};
  std::string_view line = std::string_view(start).substr(2, start.find_first_of("\r\n") - 2);
  std::string_view word = take_word(line);
  if (fs::path(word).filename() != "env") return word;
  word = take_word(line);
  while (word.starts_with('-') || contains(word, '=')) word = take_word(line);
  return word;
}

}  // namespace puzzlesat
