#include <unistd.h>

#include <csignal>

#include "system/output.hpp"
#include "system/process.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using System = InFolder;

TEST_F(System, ACommandIsSplitWithoutAShell) {
  EXPECT_THAT(split_command(R"(solver  'a b' "" $HOME;{} --x="it's"\y)"),
              testing::ElementsAre("solver", "a b", "", "$HOME;{}", "--x=it's\\y"));
  EXPECT_THROW(split_command("solver 'a"), Error);
}

TEST_F(System, FilesAreReplacedOnlyWhenWhole) {
  write("file", "old");
  {
    Output unfinished(path("file"));
    unfinished.write(std::string(1 << 20, 'x'));
  }
  EXPECT_EQ(read("file"), "old");
  EXPECT_EQ(run("ls -A").out, "file\n");
}

TEST_F(System, FilesKeepTheirLinksAndPermissions) {
  run("echo old > file; chmod 640 file; ln -s file link");
  write("link", "new");
  EXPECT_EQ(run("cat file; stat -c %a file; readlink link").out, "new640\nfile\n");
}

TEST_F(System, TheLeastLimitOfAnyCgroupAboveCounts) {
  run("mkdir -p g/job/step g/memory/old; echo max > g/job/step/memory.max; echo 5000 > "
      "g/job/memory.max; echo 700 > g/memory/old/memory.limit_in_bytes");
  write("two", "0::/job/step\n");
  write("one", "3:cpu:/job\n2:memory:/old\n");
  EXPECT_EQ(cgroup_limit_bytes(path("two"), path("g")), 5000);
  EXPECT_EQ(cgroup_limit_bytes(path("one"), path("g")), 700);
  EXPECT_EQ(cgroup_limit_bytes(path("none"), path("g")), forever);
}

TEST_F(System, DescendantsAreFoundWithoutTheKernelsList) {
  std::vector<int> found;
  std::string printed;
  const auto look = [&](std::string_view piece) {
    printed += piece;
    if (!printed.ends_with('\n') || !found.empty()) return;
    found = descendants_by_scan(getpid());
    kill(std::stoi(printed), SIGKILL);
  };
  Budget budget;
  run_program({.arguments = {"bash", "-c", "sleep 100 & echo $!; wait"}, .on_output = look},
              budget);
  EXPECT_EQ(found.size(), 3);  // With the guard.
  EXPECT_THAT(found, testing::Contains(std::stoi(printed)));
}

TEST_F(System, ScratchFilesHaveNamesAndAreNeverLeftBehind) {
  write("waits", "#!/bin/bash\nrealpath -e $1 > seen.part && mv seen.part seen; sleep 100\n");
  const std::string start =
      "export TMPDIR=$PWD/tmp; mkdir -p tmp; rm -f seen; puzzlesat solve 0-0--0-0 --engine "
      "cmd:./waits & until [ -s seen ]; do sleep 0.02; done; ";
  expect(start + "puzzlesat solve 0-0--0-2; stat -c %a tmp/*; kill $!; wait; cat seen", 0,
         "700\n" + path("tmp/puzzlesat-scratch-"));
  EXPECT_EQ(run("ls -A tmp").out, "");
  run(start + "kill -9 $!; wait");
  EXPECT_NE(run("ls -A tmp").out, "");
  EXPECT_EQ(run("TMPDIR=$PWD/tmp puzzlesat solve 0-0--0-2 > /dev/null; ls -A tmp").out, "");
}

TEST_F(System, AnyInputMayBeCompressed) {
  write("f.txt", small_futoshiki);
  const std::string answer = run("puzzlesat solve f.txt").out;
  for (const std::string tool : {"gzip", "xz", "bzip2"}) {
    EXPECT_EQ(run(tool + " < f.txt > packed; puzzlesat solve packed").out, answer);
    EXPECT_EQ(run("cat packed | puzzlesat solve -").out, answer);
    expect("head -c 40 packed > cut; puzzlesat solve cut", 2, "cannot unpack cut");
  }
}

}  // namespace
}  // namespace puzzlesat::test
