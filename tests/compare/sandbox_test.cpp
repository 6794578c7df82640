// What a submission sees of the teacher's files, and which interpreter runs it.
#include "base/escape.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

// The test's folder is the teacher's home. The study is in course/, and the class in course/class/.
class Sandboxes : public InFolder {
 protected:
  Sandboxes() {
    run("mkdir -p course/class bin lib .local/{bin,lib,share}");
    write("course/puzzles.txt", "0<0--0-0\n");
    for (const char* folder :
         {".", "course", "bin", "lib", ".local/bin", ".local/lib", ".local/share"})
      write(folder + std::string("/secret"), "#!/bin/sh\necho 1 2; echo 2 1\n");
  }

  // `bin` comes first on the PATH, and `keys` are added to the table of engines.
  std::string study(const std::string& bin, const std::string& keys = "") const {
    write(
        "course/s.toml",
        "[[instances]]\nfiles = 'puzzles.txt'\n[[engines]]\nprograms = 'class'\nformat = 'line'\n" +
            keys);
    return fmt::format(
        "rm -rf r; HOME=$PWD PATH=$PWD/{}:/usr/bin:/bin {}/puzzlesat study course/s.toml --out r",
        bin, shell_word(PUZZLESAT_BINARY_DIR));
  }

  // Only this environment has the module `answer`, which prints the solution.
  void make_venv(const std::string& prefix) const {
    expect(
        fmt::format("/usr/bin/python3 -m venv --without-pip {0} && cd {0}/lib/*/site-packages && "
                    "echo 'print(\"1 2\\n2 1\")' > answer.py",
                    prefix),
        0);
  }

  // It fails if it finds a secret.
  std::string spy(const std::string& last_line = "import answer") const {
    return fmt::format(
        "import os\nfor folder, _, files in os.walk('{}', followlinks=True):\n"
        "    assert 'secret' not in files, folder\n{}\n",
        path(""), last_line);
  }

  std::string marks() const { return read("r/tables/marks.csv"); }

  const std::string print_solution = "print('1 2\\n2 1')";
};

TEST_F(Sandboxes, AnInterpreterShowsNothingOfTheFolderAboveIt) {
  write("course/class/spy.py", spy(print_solution));
  for (const char* way : {"ln -s /usr/bin/python3 .local/bin", "cp /usr/bin/python3 .local/bin",
                          "ln -s ../../bin/python3 .local/bin; ln -s /usr/bin/python3 bin"}) {
    run(std::string("rm -f .local/bin/python3; ") + way);
    expect(study(".local/bin"), 0, "1 of 1 run decided");
  }
  run("cp /usr/bin/env .local/bin/launch");
  expect(study(".local/bin", "command = 'launch python3 {program}'"), 0, "1 of 1 run decided");
}

TEST_F(Sandboxes, AVirtualEnvironmentWorksWhereverItIs) {
  write("course/class/spy.py", spy());
  for (const std::string prefix : {"env", "course", "."}) {
    make_venv(prefix);
    expect(study(prefix + "/bin"), 0, "1 of 1 run decided");
    expect(study("none", "command = '../" + prefix + "/bin/python {program}'"), 0,
           "1 of 1 run decided");
  }
  run("ln -s env linked");
  expect(study("linked/bin"), 0, "1 of 1 run decided");
}

TEST_F(Sandboxes, EveryWayToCallPythonGetsTheOneBehindTheShim) {
  make_venv("env");
  write("bin/python3", "#!/bin/sh\nexec " + path("env/bin/python") + " \"$@\"\n");
  write("course/class/plain.py", spy());
  write("course/class/by-env", "#!/usr/bin/env python3\n" + spy());
  write("course/class/unzipped", "#!/usr/bin/env -S python3 -u\n" + spy());
  write("course/class/by-shell", "#!/bin/sh\npython3 -c 'import answer'\n");
  run("chmod -x course/class/unzipped");
  expect(study("bin"), 0, "4 of 4 runs decided");
}

TEST_F(Sandboxes, AStudentCannotChooseWhatIsShownOrRunOutside) {
  const std::string escapes = "#!/bin/sh\ntouch " + path("escaped") + '\n';
  for (const char* name : {"python3", "cadical"})
    write("course/class/" + std::string(name), escapes);
  write("course/class/by-path", "#!" + path("course/class/python3") + '\n');
  write("course/class/by-env", "#!/usr/bin/env secret\n");
  write("course/class/unzipped", "#!/usr/bin/env secret\n");
  run("chmod -x course/class/unzipped");
  expect(study("bin"), 0, "0 of 4 runs decided");
  EXPECT_THAT(marks(), HasSubstr("could not run: its first line names 'secret'"));
  expect("test -e escaped", 1);
}

TEST_F(Sandboxes, AnInterpreterThatDoesNotWorkIsRefused) {
  write("course/class/right.py", print_solution);
  write("bin/python3", "#!/bin/sh\necho no such version >&2; exit 1\n");
  for (const char* keys : {"", "sandbox = false", "command = '../bin/python3 {program}'"})
    expect(study("bin", keys), 2, "does not work: it ended with exit code 1: no such version");
  write("bin/launch", "#!/bin/sh\nexec " + path("lib/secret") + '\n');
  expect(study("none", "command = '../bin/launch {program}'"), 2, "was tried in the sandbox");
  expect("test -e r", 1);

  run("mv bin/python3 bin/python2");
  write("course/class/odd", "#!/usr/bin/env python2\n");
  expect(study("bin"), 0, "1 of 1 run decided");
  EXPECT_THAT(marks(), testing::ContainsRegex("\nodd,0,[^\n]*no such version"));
}

TEST_F(Sandboxes, ACrashIsTheSameInsideAndOutside) {
  write("course/puzzles.txt", "1<0--0-1\n1-1--0-0\n");
  write("course/class/dies", "#!/bin/sh\necho unsolvable; kill -SEGV $$\n");
  write("course/class/error.py", "print(1)\ndef (\n");
  write("course/class/indented.py", "  warning = 'error'\n");
  for (const char* keys : {"", "sandbox = false"}) {
    expect(study("none", keys), 0, "0 of 6 runs decided");
    EXPECT_THAT(marks(), HasSubstr("was killed by signal 11"));
    EXPECT_THAT(marks(), HasSubstr("SyntaxError: invalid syntax (line 2)"));
    EXPECT_THAT(marks(), HasSubstr("IndentationError: unexpected indent (line 1)"));
  }
}

TEST_F(Sandboxes, AFilesNameStaysText) {
  for (const std::string name : {"{text}", "{}", "{seed}{brace}{program}", "-c 'a' \"b\" $(c);"})
    write("course/class/" + name + ".py",
          "#!/usr/bin/python3\nassert input().startswith('0<0')\n" + print_solution);
  for (const char* keys :
       {"", "sandbox = false", "command = '{program}'", "command = 'python3 \"{program}\"'",
        R"(command = "sh -c 'python3 {program}'")", R"(command = "sh -c 'python3 \"{program}\"'")"})
    expect(study("none", keys), 0, "4 of 4 runs decided");
}

TEST_F(Sandboxes, ARefusalSaysHowToMendBubblewrap) {
  write("course/class/right.py", print_solution);
  for (const auto& [complaint, remedy] :
       {std::pair{"Unknown option --size", "0.7 or later"},
        {"setting up uid map: Permission denied", "apparmor_parser -r"},
        {"No permissions to create new namespace", "sysctl user.max_user_namespaces"}}) {
    write("bin/bwrap", fmt::format("#!/bin/sh\necho 'bwrap: {}' >&2; exit 1\n", complaint));
    expect(study("bin"), 2, remedy);
  }
}

}  // namespace
}  // namespace puzzlesat::test
