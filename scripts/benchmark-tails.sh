#!/usr/bin/env bash
# Times `native` on the sets where a few hard puzzles decide, with one search thread.
#   scripts/benchmark-tails.sh [SET...]    all sets, or those named; see the end of this file
# It works in the present folder. BASELINE may name another puzzlesat, such as an earlier release,
# which then runs in turn with this one. scripts/benchmark.sh calls this script.
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C

wanted=("$@")
programs=(puzzlesat ${BASELINE:+"$BASELINE"})
mkdir -p sets

is_wanted() { ((${#wanted[@]} == 0)) || [[ " ${wanted[*]} " == *" $1 "* ]]; }
generate() { puzzlesat generate "$@" --seed 31 --to json; }

# Arguments: a program, an engine, a set, and options. For each puzzle it prints 1 if decided, and the seconds.
times_of() {
  { "$1" solve --engine "$2" --json --jobs 1 "${@:3}" 2> /dev/null || (($? == 3)); } |
    sed -E 's/.*"status":"([a-z]+)".*"seconds":([0-9.e-]+),"stats".*/\1 \2/; s/^(solved|unsolvable)/1/; s/^[a-z]+/0/'
}

summary() {
  sort -g -k 2 | awk '{ decided += $1; total += $2; seconds[NR] = $2 }
    END { printf "%d,%d,%.3g,%.3g,%.3g\n", decided, NR, total / NR, seconds[int((NR + 1) / 2)], seconds[NR] }'
}

# Arguments: a name, the number of repetitions, a set, and options. The quickest repetition counts.
row() {
  local name=$1 repetitions=$2 index figures
  for ((; repetitions > 0; --repetitions)); do
    for index in "${!programs[@]}"; do
      figures=$(times_of "${programs[index]}" "${engine:-native}" "${@:3}" | summary)
      echo "$index,$figures"
    done
  done | sort -t , -k 1,1n -k 4,4g | sort -t , -k 1,1n -u |
    awk -F , -v name="$name" '{ if ($1 == 0) own = $4
      printf "%s,%s,%s,%s,%s,%s,%s,%.2f\n", name, $1 ? "baseline" : "this", $2, $3, $4, $5, $6, $4 / own }'
}

boards() {
  for family in "20 300" "30 300" "40 200" "60 120" "100 80"; do
    read -r side count <<< "$family"
    generate tipover --size "$side" --density 0.28 --count "$count"
  done > sets/boards.jsonl
  row boards 1 sets/boards.jsonl --timeout 1
  if [[ -n ${PUBLIC_SETS:-} ]]; then row tipover-tail 1 "$PUBLIC_SETS/tipover-tail.jsonl" --timeout 1; fi
  sed -n '5~5p' sets/boards.jsonl > sets/some-boards.jsonl
  row boards-optimal 1 sets/some-boards.jsonl --timeout 1 --optimal
  engine=sat row boards-sat 1 sets/some-boards.jsonl --timeout 1
}

large() {
  for family in "sudoku 36 0.5" "sudoku 49 0.45" "sudoku 64 0.45" "adjacent 44 0.35"; do
    read -r kind order givens <<< "$family"
    generate "$kind" --size "$order" --givens "$givens" --count 4
  done > sets/large-kinds.jsonl
  row large-kinds 1 sets/large-kinds.jsonl --timeout 1
  # Annealing is in vain on some of these, and must not hold up their refutation.
  generate sudoku --size 25 --givens 0.35 --unplanted --count 40 > sets/unplanted-sudoku.jsonl
  row unplanted-sudoku 1 sets/unplanted-sudoku.jsonl --timeout 1
}

peak() {
  generate sudoku --size 64 --givens 0.55 --count 8 > sets/peak-sudoku.jsonl
  row peak-sudoku 1 sets/peak-sudoku.jsonl --timeout 10
}

small() {
  generate sudoku --size 9 --difficulty hard --count 1000 > sets/hard-sudoku.jsonl
  row hard-sudoku 9 sets/hard-sudoku.jsonl --count 2
  generate futoshiki --size 9 --difficulty hard --count 300 > sets/hard-9.jsonl
  row hard-9 9 sets/hard-9.jsonl --count 2
  for order in 11 12 13 14; do
    generate futoshiki --size "$order" --difficulty hard --count 10
  done > sets/minimal.jsonl
  row minimal-11-to-14 3 sets/minimal.jsonl --count 2
  generate futoshiki --size 7 --givens 0.05 --signs 0.1 --count 3 > sets/loose.jsonl
  row count-a-million 3 sets/loose.jsonl --count 1000000
  [[ -n ${PUBLIC_SETS:-} ]] || return 0
  row unequal-9dr 21 "$PUBLIC_SETS/unequal-9dr.txt" --count 2
  row hardest-sudoku 9 "$PUBLIC_SETS/sudoku/hardest.txt" --count 2
}

# scripts/benchmark.sh makes this set.
refuted() {
  row refuted 1 sets/refuted.txt --timeout 30
  row refuted-certified 1 sets/refuted.txt --timeout 30 --certify --keep proofs
  rm -rf proofs
}

# Prints a label, and the seconds of a command.
timed() {
  local TIMEFORMAT=$1,%R
  { time "${@:2}" > /dev/null; } 2>&1
}

in_two_processes() {
  "$@" &
  "$@"
  wait "$!"
}

# Here a time is that of the whole process, and the last column is what two cores gain.
jobs_rows() {
  puzzlesat generate futoshiki --size 7 --difficulty medium --count 1000 --seed 31 --to unequal > sets/batch-part.txt
  for _ in {1..50}; do cat sets/batch-part.txt; done > sets/half-batch.txt
  cat sets/half-batch.txt sets/half-batch.txt > sets/batch.txt
  local index
  for _ in {1..9}; do
    for index in "${!programs[@]}"; do
      local solve=("${programs[index]}" solve --engine native --count 2 --json)
      timed "$index,one-job" "${solve[@]}" sets/batch.txt --jobs 1
      timed "$index,two-jobs" "${solve[@]}" sets/batch.txt --jobs 2
      timed "$index,two-processes" in_two_processes "${solve[@]}" sets/half-batch.txt --jobs 1
    done
  done | sort -t , -k 1,2 -k 3,3g | sort -t , -k 1,2 -u |
    awk -F , '{ if ($2 == "one-job") alone = $3
      printf "batch-%s,%s,,100000,%.3g,,,%.2f\n", $2, $1 ? "baseline" : "this", $3 / 100000, alone / $3 }'
}

echo "set,program,decided,puzzles,mean seconds,median seconds,longest seconds,ratio"
for name in boards large peak small refuted; do
  if is_wanted "$name"; then "$name"; fi
done
if is_wanted jobs; then jobs_rows; fi
