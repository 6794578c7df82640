#include "base/escape.hpp"
#include "system/output.hpp"
#include "system/process.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using namespace std::string_literals;
using Strings = std::vector<std::string>;

Strings lines_of(const std::string& bytes) {
  Text text("test", bytes);
  Strings found;
  for (Lines lines(text); const auto line = lines.next(); lines.release())
    found.emplace_back(line->text);
  return found;
}

TEST(Text, TakesEveryLineEndingAndEncoding) {
  for (const std::string& bytes :
       {"a\nb\n"s, "a\r\nb"s, "a\rb\r"s, "a\r\r\nb\r\r\n"s, "\uFEFFa\nb\x1A"s, "a\u2028b"s,
        "\xFF\xFE"
        "a\0\r\0\n\0b\0"s,
        "\xFE\xFF\0a\0\n\0b"s, "a\0\n\0b\0"s, "\xFF\xFE\0\0a\0\0\0\n\0\0\0b\0\0\0"s})
    EXPECT_EQ(lines_of(bytes), (Strings{"a", "b"})) << printable(bytes);
}

TEST(Text, MakesOddSpacesAndSignsPlainButKeepsComments) {
  EXPECT_EQ(lines_of("1\u00A02\u200B ∧∨−\n# x ∨ y\n1\xA0"
                     "2"),
            (Strings{"1 2 ^v-", "# x ∨ y", "1 2"}));
}

TEST(Text, ALineEndingMayStraddleTwoReads) {
  for (std::size_t length = (1 << 16) - 3; length <= 1 << 16; ++length)
    for (const char* ending : {"\r\n", "\r", "\r\r\n"})
      EXPECT_EQ(lines_of(std::string(length, 'x') + ending + "y"),
                (Strings{std::string(length, 'x'), "y"}));
}

TEST(Text, RefusesBinaryData) {
  EXPECT_THAT(refusal_of("0-0<-0-0\n\n\0"s), HasSubstr("test:3: this is not a text file"));
}

TEST(Escape, TextStaysText) {
  EXPECT_EQ(escape_html("<b a='1'>&\""), "&lt;b a=&#39;1&#39;&gt;&amp;&quot;");
  EXPECT_EQ(csv_field("=1+1"), "'=1+1");
  EXPECT_EQ(csv_field("a,\"b\""), R"("a,""b""")");
  EXPECT_EQ(shell_word("it's $x"), R"('it'\''s $x')");
  EXPECT_EQ(printable("a\033[2Jb\n"), "a?[2Jb?");
  EXPECT_EQ(base64("sure."), "c3VyZS4=");
  std::string json;
  append_json_string(json, "</\"\xE9");
  EXPECT_EQ(json, "\"\\u003c/\\u0022é\"");
}

TEST(Random, IsSplitMix64) { EXPECT_EQ(Random(0).next(), 0xE220A8397B1DCDAF); }

TEST(Process, SplitsACommandWithoutAShell) {
  EXPECT_EQ(split_command(R"(solver  'a b' "" $HOME;{})"),
            (Strings{"solver", "a b", "", "$HOME;{}"}));
  EXPECT_THROW(split_command("solver 'a"), Error);
}

using Files = InFolder;

TEST_F(Files, AreReplacedOnlyWhenWhole) {
  write("file", "old");
  {
    Output unfinished(path("file"));
    unfinished.write(std::string(1 << 20, 'x'));
  }
  EXPECT_EQ(read("file"), "old");
  EXPECT_EQ(run("ls -A").out, "file\n");
}

TEST_F(Files, KeepTheirLinksAndPermissions) {
  run("echo old > file; chmod 640 file; ln -s file link");
  write("link", "new");
  EXPECT_EQ(run("cat file; stat -c %a file; readlink link").out, "new640\nfile\n");
}

}  // namespace
}  // namespace puzzlesat::test
