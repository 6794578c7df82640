"""Fails unless the slides of a PowerPoint file have each table and line of their Markdown."""
import html
import re
import sys
from pathlib import Path


def letters(text):
    return re.sub(r"[\W_]", "", text)


markdown, slides = (Path(name).read_text() for name in sys.argv[1:])
shown = letters(html.unescape("".join(re.findall(r"<a:t>([^<]*)", slides))))
markdown = re.sub(r"(?ms)\A---$.*?^---$|^(:+) notes$.*?^\1$", "", markdown)
tables = len(re.findall(r"(?m)^\|[-:|]+\|$", markdown))
assert slides.count("<a:tbl>") == tables >= 5, f"{slides.count('<a:tbl>')} of {tables} tables"
lost = []
for line in markdown.splitlines():
    words = re.sub(r"^ *\d+\. |\]\(.*?\)|\{.*?\}|<!--.*?-->|^:::.*", "", line)
    if letters(words) not in shown:
        lost.append(line)
assert not lost, "\n".join(["PowerPoint has lost:"] + lost)
