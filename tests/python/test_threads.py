"""The module beside Python's own threads, signals and memory."""
import subprocess
import sys
import threading
import time
import unittest

import puzzlesat

EMPTY = "import puzzlesat; empty = puzzlesat.generate('futoshiki', 9, givens=0)[0]\n"
INTERRUPT = "import os, threading; threading.Timer(0.3, os.kill, [os.getpid(), 2]).start()\n"


def run(script):
    return subprocess.run([sys.executable, "-c", EMPTY + script], capture_output=True, text=True,
                          timeout=8)


class Threads(unittest.TestCase):
    def test_python_exits_while_a_daemon_thread_solves(self):
        for call in ["empty.solve(count=None)", "[empty.solve() for _ in iter(int, 1)]"]:
            ran = run("import threading, time\n"
                      f"threading.Thread(target=lambda: {call}, daemon=True).start()\n"
                      "time.sleep(0.2)")
            self.assertEqual((ran.returncode, ran.stderr), (0, ""))

    def test_ctrl_c_stops_a_check(self):
        ran = run(INTERRUPT + "empty.check({'solution': empty.solve().solution, 'count': 10**15})")
        self.assertIn("KeyboardInterrupt", ran.stderr)

    def test_ctrl_c_stops_a_thread_pool(self):
        ran = run(INTERRUPT + "from concurrent.futures import ThreadPoolExecutor\n"
                  "with ThreadPoolExecutor(2) as pool:\n"
                  "    tasks = [pool.submit(empty.solve, count=None) for _ in range(6)]\n"
                  "    tasks[0].result()")
        self.assertIn("KeyboardInterrupt", ran.stderr)

    def test_a_host_that_ignores_its_children_gets_a_solvers_answer(self):
        ran = run("import signal; signal.signal(signal.SIGCHLD, signal.SIG_IGN)\n"
                  "print(empty.solve(engine='cadical', timeout=5).status)")
        self.assertEqual(ran.stdout, "solved\n")

    def test_the_hosts_objects_do_not_count_against_the_memory_limit(self):
        held = b"x" * (200 << 20)
        empty = puzzlesat.generate("futoshiki", 9, givens=0)[0]
        result = empty.solve(engine="native", count=300_000, memory=100)
        self.assertEqual((result.status, len(held)), ("solved", 200 << 20))

    def test_a_search_does_not_wait_for_a_busy_thread(self):
        # The other thread keeps the GIL for longer than the search may take.
        empty = puzzlesat.generate("futoshiki", 9, givens=0)[0]
        end = time.monotonic() + 2

        def spin():
            time.sleep(0.002)
            while time.monotonic() < end:
                pass

        results = []
        threads = [threading.Thread(target=spin), threading.Thread(target=lambda: results.append(
            empty.solve(engine="native", count=50_000, timeout=1.5)))]
        interval = sys.getswitchinterval()
        sys.setswitchinterval(5)
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        sys.setswitchinterval(interval)
        self.assertEqual(results[0].status, "solved")


if __name__ == "__main__":
    unittest.main()
