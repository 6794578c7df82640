#!/usr/bin/env bash
# Runs a command beside a one-node Slurm cluster of its own: scripts/with-slurm.sh COMMAND...
# Needs root. The daemons listen on every address, so all runs in a private network namespace.
set -euo pipefail

if [[ ${1:-} != --inside ]]; then exec unshare --net "$0" --inside "$@"; fi
shift
ip link set lo up
ip addr add 127.0.0.2/8 dev lo # Address lookup fails without a second address.

state=$(mktemp -d)
daemons=()
stop() {
  kill "${daemons[@]}" 2> /dev/null || true
  wait
  rm -rf "$state"
}
trap stop EXIT
chmod 755 "$state"
mkdir "$state/controller" "$state/node"
head -c 1024 /dev/urandom > "$state/munge.key"
chmod 600 "$state/munge.key"

host=$(hostname -s)
export SLURM_CONF=$state/slurm.conf
cat > "$SLURM_CONF" << END
ClusterName=puzzlesat
SlurmctldHost=$host(127.0.0.1)
SlurmUser=root
SlurmdUser=root
AuthInfo=socket=$state/munge.socket
StateSaveLocation=$state/controller
SlurmdSpoolDir=$state/node
SlurmctldPidFile=$state/slurmctld.pid
SlurmdPidFile=$state/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=$host NodeAddr=127.0.0.1 CPUs=2 RealMemory=4000 State=UNKNOWN
PartitionName=main Nodes=ALL Default=YES State=UP
END

# Arguments: what to wait for, then a command that succeeds when it is there.
wait_for() {
  for _ in {1..120}; do
    if "${@:2}"; then return; fi
    sleep 0.5
  done
  echo "$1 did not come up" >&2
  tail -n 20 "$state"/*.log >&2
  exit 1
}
node_is_idle() { [[ $(sinfo --noheader --format=%t 2> /dev/null) == idle ]]; }

munged --foreground --force --socket="$state/munge.socket" --key-file="$state/munge.key" \
  --pid-file="$state/munge.pid" --seed-file="$state/munge.seed" &> "$state/munged.log" &
daemons+=($!)
wait_for munged test -S "$state/munge.socket"
slurmctld -D &> "$state/slurmctld.log" &
daemons+=($!)
slurmd -D &> "$state/slurmd.log" &
daemons+=($!)
wait_for Slurm node_is_idle
"$@"
