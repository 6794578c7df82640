#include "base/escape.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using namespace std::string_literals;
using Strings = std::vector<std::string>;

Strings lines_of(const std::string& bytes) {
  Text text("test", plain_lines("test", bytes_of(bytes), any_size));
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
        "\xFE\xFF\0a\0\n\0b"s, "\xFF\xFE\0\0a\0\0\0\n\0\0\0b\0\0\0"s})
    EXPECT_EQ(lines_of(bytes), (Strings{"a", "b"})) << printable(bytes);
}

TEST(Text, MakesOddSpacesAndSignsPlainButKeepsComments) {
  EXPECT_EQ(lines_of("1\u00A02\u200B ∧∨−\n# x ∨ y\n１＜２²"),
            (Strings{"1 2 ^v-", "# x ∨ y", "1<2²"}));
}

TEST(Text, ACharacterMayStraddleTwoReads) {
  for (std::size_t length = (1 << 16) - 3; length <= 1 << 16; ++length)
    EXPECT_EQ(lines_of(std::string(length, 'x') + "∧😀"), Strings{std::string(length, 'x') + "^😀"});
}

TEST(Text, AByteThatIsNotUtf8MattersOnlyInAPuzzle) {
  for (const char* title :
       {"R\xE4tsel\n", "# \xA9 me\n", "Caf\xE9 \x96 no. 3\n", "futoshiki caf\xE9\n"})
    EXPECT_EQ(parse(title + ". < .\n\n.   ."s).puzzle->to_text(),
              parse("0<0--0-0").puzzle->to_text());
  for (const std::string& text : {". <\xA0.\n\n.   ."s, "\xB7 \xB7\n\xB7 \xB7"s, "0<0\x96-0-0"s,
                                  "@2 \xB7 \xB7 T"s, "0\0<\0"s})
    EXPECT_THAT(refusal_of(text),
                testing::AllOf(HasSubstr("test:1: "), HasSubstr("save the file as UTF-8")));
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
  EXPECT_EQ(escape_latex("[a_1]\\ 5% é 中 α≤1÷"),
            R"({[}a\_1{]}\textbackslash{} 5\% é {[}U+4E2D{]} $\alpha$$\leq$1$\div$)");
  std::string json;
  append_json_string(json, "</\"\xE9");
  EXPECT_EQ(json, "\"\\u003c/\\u0022\uFFFD\"");
}

TEST(Random, IsSplitMix64) { EXPECT_EQ(Random(0).next(), 0xE220A8397B1DCDAF); }

}  // namespace
}  // namespace puzzlesat::test
