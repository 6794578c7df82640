#!/usr/bin/env bash
# Times the engines beside their peers, and prints the ratios.
#   scripts/benchmark.sh                    on sets generated here; results go to build/benchmark/
#   scripts/benchmark.sh [OPTIONS] FILE...  on any files; see build/puzzlesat-bench --help
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

"$root/scripts/setup.sh" test
"$root/scripts/build.sh" puzzlesat-bench
PATH=$root/build:$PATH
(($# == 0)) || exec puzzlesat-bench "$@"

mkdir -p "$root/build/benchmark/sets"
cd "$root/build/benchmark"
futoshiki() { puzzlesat generate futoshiki --to unequal --seed 7 --size "$@"; }
futoshiki 7 --difficulty medium --count 1000 > sets/medium-7.txt
futoshiki 7 --difficulty hard --count 200 > sets/hard-7.txt
futoshiki 9 --difficulty medium --count 200 > sets/medium-9.txt
futoshiki 9 --difficulty hard --count 40 > sets/hard-9.txt
for family in "16 0 0.8" "20 0 0.8" "20 0.05 0.6" "25 0.1 0.6" "25 0.3 0.4" "32 0.4 0.25"; do
  read -r order givens signs <<< "$family"
  futoshiki "$order" --givens "$givens" --signs "$signs" --count 3
done > sets/large.txt
futoshiki 14 --signs 0.85 --flip 1 --count 6 >> sets/large.txt
for side in 12 20 30; do
  puzzlesat generate tipover --seed 7 --size "$side" --density 0.28 --count 20
done > sets/tipover.txt

bench() { puzzlesat-bench --benchmark_min_time=0.05 --benchmark_display_aggregates_only=true "$@"; }
bench --csv=small.csv --benchmark_repetitions=15 sets/{medium,hard}-7.txt sets/{medium,hard}-9.txt
# Gecode would spend minutes at the limit here, and is far behind textbook SAT.
bench --csv=large.csv --benchmark_repetitions=3 --contenders=textbook-sat,native,sat,auto sets/large.txt
bench --csv=fewest-tips.csv --contenders=native --optimal --timeout=3 sets/tipover.txt
bench --csv=any-tips.csv --contenders=native,sat,auto --timeout=3 sets/tipover.txt
bench --csv=proof.csv --benchmark_repetitions=3 --pigeonhole=9

{
  puzzlesat --version
  grep -m 1 'model name' /proc/cpuinfo
  "${CXX:-c++}" --version | head -n 1
  date -u +%F
} > machine.txt
gnuplot "$root/scripts/benchmark.gp"
echo "The tables and the plot are in $PWD"
