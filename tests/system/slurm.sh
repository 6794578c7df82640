#!/usr/bin/env bash
# A job array of two shards, on a real Slurm, records every run exactly once.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

puzzlesat generate futoshiki --size 5 --count 10 |
  timeout 300 "$source_dir/scripts/with-slurm.sh" puzzlesat compare - --out "my results" \
    --engines 'native,cmd:cadical -q {}' --repeat 2 --slurm 2 --sbatch='--wait --output=mine-%a.log'
puzzlesat report "my results"

cd "my results"
[[ $(wc -l < runs-1-of-2.jsonl) == 20 && $(wc -l < runs-2-of-2.jsonl) == 20 ]] || fail "the shards are uneven"
[[ $(grep ',solved,' runs.csv | cut -d, -f1,2,8 | sort -u | wc -l) == 40 ]] || fail "runs are missing"
[[ -s ../mine-1.log && -s ../mine-2.log ]] || fail "the user's sbatch options were not passed on"
cd ..
cat > study.toml << 'END'
[[instances]]
generate = "futoshiki"
size = [4, 5]
count = 5

[[engines]]
name = "sat"
seed = [1, 2]
END
timeout 300 "$source_dir/scripts/with-slurm.sh" puzzlesat study study.toml --out study --slurm 2 --sbatch=--wait
[[ $(cat study/runs-?-of-2.jsonl | wc -l) == 20 ]] || fail "the study's runs are not recorded once each"
[[ $(grep ',solved,' study/runs.csv | cut -d, -f1,27 | sort -u | wc -l) == 20 ]] || fail "the study lacks runs"
puzzlesat generate futoshiki --size 25 --givens 0.42 --signs 0.62 --flip 1 --seed 8 -o hard.txt
timeout 300 "$source_dir/scripts/with-slurm.sh" puzzlesat conquer hard.txt --cubes 3 --certify --out cubes \
  --slurm 50 --sbatch=--wait | grep -q '^unsolvable' || fail "the cubes were not all refuted"
[[ $(cat cubes/runs-?-of-3.jsonl | wc -l) == 3 ]] || fail "there is not one shard for each cube"
echo "Slurm: 3 passed, 0 failed"
