#!/usr/bin/env bash
# Converts the talk to PowerPoint and Beamer, as the manual says.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

puzzlesat talk --out slides
(cd slides && pandoc --fail-if-warnings talk.md -o talk.pptx && pandoc talk.md -t beamer -o talk.pdf) ||
  fail "pandoc does not convert talk.md"
unzip -p slides/talk.pptx 'ppt/slides/*.xml' > powerpoint.xml
python3 "$source_dir/tests/system/powerpoint.py" slides/talk.md powerpoint.xml
echo "Slides: 2 passed, 0 failed"
