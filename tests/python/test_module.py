import doctest
import os
import pickle
import signal
import subprocess
import threading
import unittest

import puzzlesat


def model_from_cadical(formula):
    lines = [f"p cnf {formula.variables} {len(formula.clauses)}"]
    lines += [" ".join(map(str, clause + [0])) for clause in formula.clauses]
    output = subprocess.run(["cadical", "-q"], input="\n".join(lines), text=True,
                            capture_output=True).stdout
    return [int(word) for line in output.splitlines() if line.startswith("v")
            for word in line.split()[1:]]


class Module(unittest.TestCase):
    def test_the_manual(self):
        failed, attempted = doctest.testfile("docs/python.md", module_relative=False)
        self.assertEqual(failed, 0)
        self.assertGreater(attempted, 10)

    def test_heuristics_make_the_nodes_of_the_ladder(self):
        def fewest(domains):
            return min(domains, key=lambda cell: len(domains[cell]))

        for problem in puzzlesat.generate("futoshiki", size=5, count=5):
            own = problem.solve(engine="fc", choose=fewest, count=2)
            self.assertEqual(own.stats["nodes"], problem.solve("fc-mrv", count=2).stats["nodes"])
        blank = puzzlesat.parse("0-0--0-0")[0]
        falling = blank.solve(engine="fc", order=lambda domains, cell: reversed(domains[cell]))
        self.assertEqual(falling.solution, [[2, 1], [1, 2]])
        self.assertRaises(ValueError, blank.solve, engine="fc", order=lambda domains, cell: [1])
        self.assertRaises(ValueError, blank.solve, engine="fc", choose=lambda domains: (3, 3))
        self.assertRaises(ValueError, blank.solve, engine="native", choose=fewest)
        self.assertRaises(ZeroDivisionError, blank.solve, engine="fc", choose=lambda domains: 1 / 0)

    def test_many_results_come_in_order_and_can_be_pickled(self):
        problems = puzzlesat.generate("futoshiki", size=5, count=9) + puzzlesat.parse("0<0--0<0")
        results = puzzlesat.solve_all(problems, jobs=2, timeout=5)
        self.assertEqual([own.solution for own in results], [p.solve().solution for p in problems])
        for result in results:
            self.assertEqual(pickle.loads(pickle.dumps(result)).to_dict(), result.to_dict())
        self.assertEqual(results[-1].to_dict()["status"], "unsolvable")
        self.assertRaises(ValueError, puzzlesat.solve_all, problems, engine="none")

    def test_ctrl_c_stops_solve_all(self):
        problems = puzzlesat.generate("futoshiki", size=9, givens=0, signs=0, count=4)
        threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
        with self.assertRaises(KeyboardInterrupt):
            puzzlesat.solve_all(problems, jobs=2, count=None)

    def test_each_kind_goes_through_an_outside_solver_and_through_data(self):
        for kind, horizon in [("futoshiki", None), ("tipover", None), ("planks", 30)]:
            problem = puzzlesat.generate(kind, size=5)[0]
            formula = problem.encode(horizon=horizon)
            self.assertTrue(problem.check(formula.decode(model_from_cadical(formula))).valid)
            self.assertRaises(ValueError, formula.decode, [])
            self.assertEqual(str(puzzlesat.Problem.from_dict(problem.to_dict())), str(problem))
            self.assertEqual(pickle.loads(pickle.dumps(problem)).name, problem.name)
            self.assertIn("<svg", problem._repr_svg_())
            self.assertNotEqual(problem.solve()._repr_svg_(), problem._repr_svg_())

    def test_a_result_has_its_text_and_only_the_figures_that_were_measured(self):
        result = puzzlesat.parse("0<0--0-0")[0].solve(engine="native")
        self.assertEqual(result.text.strip(), "1<2--2-1")
        self.assertIsInstance(result.stats["nodes"], int)
        self.assertIsNone(result.stats["clauses"])

    def test_bad_input_is_a_value_error(self):
        problem = puzzlesat.parse("0-0--0-0")[0]
        for action in [lambda: puzzlesat.parse("0-0<-0"),
                       lambda: puzzlesat.load("no such file"),
                       lambda: puzzlesat.generate("futoshiki", size=4, colour=1),
                       lambda: puzzlesat.Problem.from_dict({"puzzle": "futoshiki"}),
                       lambda: problem.solve(engine="guess"),
                       lambda: problem.solve(count=0),
                       lambda: problem.encode("order+amo=none")]:
            self.assertRaises(ValueError, action)

    def test_a_wrong_engine_is_not_unknown(self):
        problem = puzzlesat.parse("0<0--0-0")[0]
        with self.assertRaises(puzzlesat.WrongEngine):
            problem.solve(engine="program:line:echo 2<1--1-2")

    def test_a_false_claim_is_a_wrong_engine(self):
        problem = puzzlesat.parse("0<0--0-0")[0]
        with self.assertRaisesRegex(puzzlesat.WrongEngine, "the puzzle has a solution"):
            problem.solve(engine="cmd:sh -c 'echo s UNSATISFIABLE'")
        self.assertEqual(problem.solve(count=None, engine="cadical").unconfirmed, "")
        self.assertRaises(ValueError, problem.solve, engine="native", encoding="direct")

    def test_ctrl_c_from_another_thread_stops_an_endless_count(self):
        problem = puzzlesat.generate("futoshiki", size=9, givens=0)[0]
        for engine in ["native", "sat", "auto"]:
            threading.Timer(0.1, os.kill, [os.getpid(), signal.SIGINT]).start()
            self.assertRaises(KeyboardInterrupt, problem.solve, engine=engine, count=None)
        self.assertEqual(problem.solve(count=None, timeout=0.05).status, "unknown")
        self.assertRaises(TimeoutError, problem.solutions, timeout=0.05)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    unittest.main()
