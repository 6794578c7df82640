#!/usr/bin/env bash
# Opens the report, the player and the slides in headless Chromium, and uses them.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
  --disable-component-update --disable-sync --user-data-dir="$scratch/profile" --enable-logging=stderr
  '--window-size=1280,900')
((EUID != 0)) || flags+=(--no-sandbox) # Chromium will not start as root otherwise.

# Runs the function of browser.js with that name on a copy of the page.
try() {
  local name=$1 page=$2
  { cat "$page" && echo "<script>$(< "$source_dir/tests/system/browser.js") run($name);</script>"; } > "$page.test.html"
  timeout 120 chromium "${flags[@]}" --virtual-time-budget=5000 --dump-dom "file://$PWD/$page.test.html" > dom 2> log
  if grep ':CONSOLE' log; then fail "$name: the console is not empty"; fi
  grep -q '<body[^>]* data-result="passed"' dom || fail "$name did not run to its end"
}

puzzlesat generate futoshiki --size 4 --count 600 | puzzlesat compare - --engines fc,native --out results > /dev/null
try report results/report.html
for kind in futoshiki tipover planks; do
  puzzlesat generate "$kind" --size 6 | puzzlesat draw - --solution -o "$kind.html"
  try solutionPlayer "$kind.html"
done
for kind in futoshiki tipover; do
  puzzlesat generate "$kind" --size 5 -o "$kind.txt"
  puzzlesat explain "$kind.txt" -o why.html
  try solutionPlayer why.html
  puzzlesat trace "$kind.txt" --engine fc,mac -o search.html
  try twoPlayers search.html
done
puzzlesat talk --out slides
for test in deck deckByTouch deckRotated deckPrinted; do try "$test" slides/index.html; done

chromium "${flags[@]}" --print-to-pdf=slides.pdf "file://$PWD/slides/index.html" 2> log
pdftotext slides.pdf printed.txt
(($(grep -c '^<section' slides/index.html) == $(tr -cd '\f' < printed.txt | wc -c))) || fail "a slide is not one page"
grep -q 'Move 8 of 8' printed.txt || fail "the printed river has no list of moves"

(cd slides && pandoc --fail-if-warnings talk.md -o talk.pptx && pandoc talk.md -t beamer -o talk.pdf) ||
  fail "pandoc does not convert talk.md"
unzip -p slides/talk.pptx 'ppt/slides/*.xml' > powerpoint.xml
python3 "$source_dir/tests/system/powerpoint.py" slides/talk.md powerpoint.xml
echo "Browser: 14 passed, 0 failed"
